#include "drawer/attempt/reader.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "drawer/attempt/attempt.hpp"

namespace upsolve::drawer {
namespace {

bool is_blank(char letter) {
  return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/// With no sign, and no zero in front of other digits.
bool is_plain_natural(std::string_view digits) {
  return !digits.empty() && digits.find_first_not_of("0123456789") == digits.npos &&
         (digits.size() == 1 || digits.front() != '0');
}

class Reader : public Stream {
 public:
  explicit Reader(std::string_view text) : text_(text) {}

  std::int64_t integer(int field, std::int64_t low, std::int64_t high) override {
    const std::string_view token = take(Extent::token);
    std::int64_t value = 0;
    if (!is_plain_natural(token.substr(token.starts_with('-') ? 1 : 0)) || token == "-0" ||
        std::from_chars(token.begin(), token.end(), value).ec != std::errc()) {
      refuse(field, token, "an integer");
    }
    if (value < low || value > high)
      refuse(field, token, std::to_string(low) + ".." + std::to_string(high));
    keep(field, token, {.value = value, .low = low, .high = high});
    return value;
  }

  double real(int field, const RealBounds& bounds) override {
    const std::string_view token = take(Extent::token);
    const std::string_view digits = token.substr(token.starts_with('-') ? 1 : 0);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    const std::string_view fraction = digits.substr(std::min(point + 1, digits.size()));
    const int count = static_cast<int>(fraction.size());
    if (!is_plain_natural(digits.substr(0, point)) || digits.ends_with('.') ||
        fraction.find_first_not_of("0123456789") != fraction.npos) {
      refuse(field, token, "a real number");
    }
    if (count < bounds.fewest_decimals || count > bounds.most_decimals)
      refuse(field, token, "written with another number of decimals");
    const double value = std::strtod(std::string(token).c_str(), nullptr);
    if (value < bounds.low || value > bounds.high)
      refuse(field, token, std::to_string(bounds.low) + ".." + std::to_string(bounds.high));
    int& seen = record().fields[field].decimals;
    seen = std::max(seen, count);
    const int decimals = bounds.decimals(seen);
    keep(field, token,
         {.value = scaled(value, decimals),
          .low = scaled(bounds.low, decimals),
          .high = scaled(bounds.high, decimals)});
    return value;
  }

  std::string word(int field, const Pattern& pattern, Extent extent) override {
    const std::string_view token = take(extent);
    if ((token.empty() && extent != Extent::line) || !pattern.matches(token))
      refuse(field, token, "like " + pattern.source());
    keep(field, token,
         {.value = std::ssize(token), .low = pattern.shortest(), .high = pattern.longest()});
    return std::string(token);
  }

  void separator(char expected) override {
    if (skips(expected)) return;
    stop(expected == '\n' ? "the line should end"
                          : std::string("there should be \"") + expected + '"');
  }
  bool skips_line_end() override { return skips('\n'); }

  bool is_at_end(bool after_blanks) override {
    while (after_blanks && at_ < text_.size() && is_blank(text_[at_])) skips(text_[at_]);
    return at_ == text_.size();
  }

  void end() override {
    if (at_ < text_.size()) stop("the input should end");
    record().has_ended = record().read_the_end = true;
  }

  void check_failed(const std::string& message) override { reject(Fault::check, message); }

 private:
  bool skips(char expected) {
    if (at_ == text_.size() || text_[at_] != expected) return false;
    ++at_;
    starts_line_ |= expected == '\n';
    return true;
  }

  std::string_view take(Extent extent) {
    const std::size_t start = at_;
    const auto ends_it = [&](char letter) {
      if (extent == Extent::letter) return at_ > start;
      return extent == Extent::line ? letter == '\n' || letter == '\r' : is_blank(letter);
    };
    while (at_ < text_.size() && !ends_it(text_[at_])) ++at_;
    return text_.substr(start, at_ - start);
  }

  void keep(int field, std::string_view token, Choice choice) {
    choice.field = field;
    choice.starts_line = std::exchange(starts_line_, false);
    choice.at = token.data() - text_.data();
    choice.length = token.size();
    Record& done = record();
    if (done.choice_count < kMostChoices) done.choices[done.choice_count++] = choice;
  }

  [[noreturn]] void refuse(int field, std::string_view token, const std::string& wanted) const {
    const std::string name = record().fields[field].name.data();
    stop((name.empty() ? "a value" : name) + " is " +
         (token.empty() ? "missing" : '"' + std::string(token.substr(0, 40)) + '"') +
         ", but must be " + wanted);
  }

  [[noreturn]] void stop(const std::string& cause) const {
    const auto line = 1 + std::ranges::count(text_.substr(0, at_), '\n');
    reject(Fault::check, "line " + std::to_string(line) + ": " + cause);
  }

  std::string_view text_;
  std::size_t at_ = 0;
  bool starts_line_ = true;
};

}  // namespace

bool read_text(std::string_view text) {
  Reader reader(text);
  return attempt(reader, kMostChoices);
}

}  // namespace upsolve::drawer
