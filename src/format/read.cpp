#include "format/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "format/position.hpp"
#include "format/scanner.hpp"
#include "format/walk.hpp"
#include "format/write.hpp"
#include "support/text.hpp"

namespace upsolve::format {
namespace {

constexpr std::int64_t kMostEmptyLists = 5'000'000;  // They cost memory, but no bytes of input.

InputError error_at(std::string_view text, std::string_view place, std::string_view message) {
  return InputError(
      fmt::format("{}: {}", position(text, place.data() - text.data()).describe(), message));
}

std::string shortened(std::string_view word) {
  return word.size() <= 30 ? printable(word) : printable(word.substr(0, 24)) + "…";
}

/// "0..5 (0..h)": the bounds, and where they come from if that is not plain.
std::string describe_bounds(const Field& field, Interval bounds) {
  std::string text = fmt::format("{}..{}", bounds.low, bounds.high);
  for (std::size_t id = 0; id < field.id; ++id) {
    if (field.low.mentions(id) || field.high.mentions(id)) {
      return fmt::format("{} ({}..{})", text, field.low.text, field.high.text);
    }
  }
  return text;
}

/// One value of an input.
struct Place {
  std::size_t field;
  std::size_t at;
};

class Reader : public Walk {
 public:
  Reader(const Format& format, std::string_view text)
      : Walk(format), text_(text), scanner_(text, true), word_(text.substr(0, 0)) {}

  Input read() {
    try {
      walk(scope.format().body);
    } catch (const EvaluationError& error) {
      throw error_at(text_, word_, error.what());
    }
    if (word_ = scanner_.next(); !word_.empty()) {
      refuse_other_encodings();
      throw error_at(text_, word_,
                     fmt::format("\"{}\" is left over: the input ends with {}", shortened(word_),
                                 last_field_));
    }
    return std::move(scope.input());
  }

 private:
  void fill(const Field& field, std::int64_t length, Column& column) override {
    if (length == 0) {
      if (++empty_lists_ < kMostEmptyLists) return;
      throw error_at(text_, word_, fmt::format("{} is empty too many times", field.name));
    }
    const Interval bounds = scope.bounds(field);
    last_field_ = field.name;
    for (std::int64_t index = 0; index < length; ++index) {
      word_ = scanner_.next();
      if (blamed_ && blamed_->field == field.id && blamed_->at == column.size()) {
        throw error_at(text_, word_, complaint_);
      }
      const bool plus = word_.starts_with('+') && !word_.starts_with("+-");
      std::int64_t value = 0;
      const auto [end, fault] = std::from_chars(word_.begin() + (plus ? 1 : 0), word_.end(), value);
      const bool whole = end == word_.end() && fault != std::errc::invalid_argument;
      if (!whole || fault != std::errc() || !bounds.contains(value)) {
        refuse(field, index, bounds, whole);
      }
      column.push_back(value);
    }
  }

  void pass(const Repeat& repeat) override {
    const char* before = word_.end();
    walk(repeat.body);
    if (word_.end() == before && ++empty_lists_ >= kMostEmptyLists) {
      throw error_at(text_, word_, fmt::format("{} passes hold nothing", repeat.count.text));
    }
  }

  [[noreturn]] void refuse(const Field& field, std::int64_t index, Interval bounds, bool whole) {
    refuse_other_encodings();
    std::string name = field.name;
    if (field.grid) name += fmt::format("[{}]", repeats.back().pass);
    if (field.length) name += fmt::format("[{}]", index);
    const std::string range = describe_bounds(field, bounds);
    if (word_.empty()) {
      throw error_at(text_, word_,
                     fmt::format("the input ends before {}, which must be {}", name, range));
    }
    if (whole) {
      throw error_at(text_, word_,
                     fmt::format("{} is {}, but must be {}", name, shortened(word_), range));
    }
    const bool first = scope.input().value_count() == 0;
    throw error_at(
        text_, word_,
        fmt::format("{} is \"{}\", but must be a whole number in {}{}", name, shortened(word_),
                    range, first ? "; remove any title above the data" : ""));
  }

  void refuse_other_encodings() const {
    if (valid_utf8(word_) != word_ || word_.find('\0') != std::string_view::npos) {
      throw error_at(text_, word_, "these bytes are not UTF-8 text; save the file as UTF-8");
    }
  }

  void unmet(const Require& require) override {
    std::vector<std::string> facts;
    std::optional<Place> latest;
    gather_facts(require.condition, facts, latest);
    const std::string complaint =
        fmt::format("{}{}the format requires {}", fmt::join(facts, " and "),
                    facts.empty() ? "" : ", but ", require.condition.text);
    if (!latest) throw error_at(text_, word_, complaint);
    // No positions are kept, so a second reading finds the value to blame.
    Reader again(scope.format(), text_);
    again.blamed_ = latest;
    again.complaint_ = complaint;
    again.read();
  }

  /// States the values in the failing part of a condition, and finds the last one read.
  void gather_facts(const Expression& part, std::vector<std::string>& facts,
                    std::optional<Place>& latest) const {
    if (part.operation == Operation::field) {
      const Slice slice = scope.select(part);
      if (slice.size() > 0 && (!latest || latest->field <= part.field)) {
        latest = Place{part.field, slice.begin};
      }
    }
    const bool named = part.operation == Operation::field || part.operation >= Operation::count;
    if (named && part.rank == 0) {
      const std::string fact = fmt::format("{} is {}", part.text, scope.evaluate(part));
      if (std::ranges::find(facts, fact) == facts.end()) facts.push_back(fact);
    }
    for (const Expression& operand : part.operands) {
      const bool conjunct = part.operation == Operation::all_of;
      if (conjunct && scope.evaluate(operand) != 0) continue;
      gather_facts(operand, facts, latest);
      if (conjunct) break;
    }
  }

  std::string_view text_;
  Scanner scanner_;
  std::string_view word_;  ///< The last one read.
  std::string_view last_field_;
  std::int64_t empty_lists_ = 0;
  std::optional<Place> blamed_;
  std::string complaint_;
};

std::string describe_start(std::string_view text) {
  if (text.empty()) return "the end of the file";
  if (text.starts_with('\n')) return "a line break";
  if (text.starts_with('\r')) return "a carriage return (a Windows line end)";
  if (text.starts_with(' ')) return "a space";
  if (text.starts_with('\t')) return "a tab";
  if (text.starts_with("\uFEFF")) return "a byte-order mark";
  if (text.starts_with("\u00A0") || text.starts_with("\u202F")) return "a no-break space";
  return fmt::format("\"{}\"", shortened(text.substr(0, text.find_first_of(" \t\r\n"))));
}

}  // namespace

Input read(const Format& format, std::string_view text) { return Reader(format, text).read(); }

Input read_strictly(const Format& format, std::string_view text) {
  Input input = read(format, text);
  const std::string exact = write(format, input);
  if (exact == text) return input;
  const std::size_t same = std::ranges::mismatch(exact, text).in1 - exact.begin();
  throw error_at(
      text, text.substr(same),
      fmt::format("found {}, but the exact layout has {}", describe_start(text.substr(same)),
                  describe_start(std::string_view(exact).substr(same))));
}

bool is_legal(const Format& format, const Input& input) {
  try {
    return read(format, write(format, input)) == input;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace upsolve::format
