// The validator run forwards: each read parses the next value of a given text, by testlib's own
// rules. The values go into the record as choices, so any legal text can become a tape and be
// edited.
#include "reverse_validator/attempt/reader.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <optional>
#include <utility>

#include "reverse_validator/attempt/attempt.hpp"

namespace upsolve::reverse_validator {
namespace {

bool is_blank(char letter) {
  return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/// Whether the text is digits alone, with no zero in front of other digits.
bool is_plain_natural(std::string_view digits) {
  return !digits.empty() && digits.find_first_not_of("0123456789") == digits.npos &&
         (digits.size() == 1 || digits.front() != '0');
}

/// The value that testlib's readDouble gives: it takes what scanf does, but no hexadecimal, inf or
/// nan.
std::optional<double> any_real(std::string_view token) {
  double value = 0;
  char rest = 0;
  if (token.find_first_not_of("0123456789.eE+-") != token.npos ||
      std::sscanf(std::string(token).c_str(), "%lf%c", &value, &rest) != 1) {
    return std::nullopt;
  }
  return value;
}

/// Whether readStrictDouble takes the token: a point needs digits on both sides, and 0 has no
/// minus.
bool is_a_strict_real(std::string_view token, double value) {
  constexpr std::size_t kLongest = 1000;
  const std::string_view digits = token.substr(value < 0 ? 1 : 0);
  return token.size() <= kLongest && is_plain_natural(digits.substr(0, digits.find('.'))) &&
         digits.find_first_not_of("0123456789.") == digits.npos && !digits.ends_with('.') &&
         std::isfinite(value);
}

class Reader : public Stream {
 public:
  explicit Reader(std::string_view text) : text_(text) {}

  Wide integer(int field, IntegerBounds bounds) override {
    const std::string_view token = take(Extent::token);
    const std::string_view digits = token.substr(token.starts_with('-') ? 1 : 0);
    std::uint64_t magnitude = 0;
    if (!is_plain_natural(digits) || token == "-0" ||
        std::from_chars(digits.begin(), digits.end(), magnitude).ec != std::errc()) {
      refuse(field, token, "an integer");
    }
    const Wide value = token.starts_with('-') ? -Wide{magnitude} : Wide{magnitude};
    if (value < bounds.low || value > bounds.high)
      refuse(field, token, digits_of(bounds.low) + ".." + digits_of(bounds.high));
    keep(field, token,
         {.value = bounds.folded(value),
          .low = bounds.folded(bounds.low),
          .high = bounds.folded(bounds.high)});
    return value;
  }

  double real(int field, const RealBounds& bounds) override {
    const std::string_view token = take(Extent::token);
    const std::optional<double> read = any_real(token);
    if (!read || (bounds.is_strict && !is_a_strict_real(token, *read)))
      refuse(field, token, "a real number");
    const double value = *read;
    const std::string_view mantissa = token.substr(0, token.find_first_of("eE"));
    const std::size_t point = mantissa.find('.');
    const int count = point == mantissa.npos ? 0 : static_cast<int>(mantissa.size() - point - 1);
    if (count < bounds.fewest_decimals || count > bounds.most_decimals)
      refuse(field, token, "written with another number of decimals");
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

}  // namespace upsolve::reverse_validator
