#include "format/read/json.hpp"

#include <charconv>

#include "format/read/messages.hpp"
#include "format/read/reader.hpp"
#include "format/read/scanner.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

class JsonScanner {
 public:
  explicit JsonScanner(std::string_view text) : text_(text), scanner_(text, false) {}

  std::vector<JsonValue> scan() {
    while (!open_.empty() || !Scanner(scanner_).next(kMarks).empty()) {
      const bool has_opened = add_value();
      bool has_closed = false;
      for (; !open_.empty() && !scanner_.take(']').empty(); open_.pop_back()) {
        values_[open_.back()].span = values_.size() - open_.back();
        has_closed = true;
      }
      if (open_.empty() || (has_opened && !has_closed)) continue;
      if (scanner_.take(',').empty())
        refuse(tr("\"{}\" or \"{}\"", ',', ']'), scanner_.next(kMarks));
    }
    return std::move(values_);
  }

 private:
  static constexpr std::string_view kMarks = "[],";

  /// Returns whether the value opens a list.
  bool add_value() {
    JsonValue value{scanner_.take('[')};
    if (value.text.empty()) value.text = scanner_.take('"');
    if (value.is_string()) finish_string(value);
    if (value.text.empty()) value.text = scanner_.next(kMarks);
    if (value.text.empty() || value.text.starts_with(',') || value.text.starts_with(']'))
      refuse(open_.empty() ? tr("each argument on a line of its own") : tr("a value"), value.text);
    if (!value.is_string() && !scanner_.take('=').empty())
      throw error_at(text_, value.text,
                     tr("give just the values, one on each line, without names"));
    if (!open_.empty() && !value.is_null()) ++values_[open_.back()].size;
    if (value.is_list()) open_.push_back(values_.size());
    values_.push_back(value);
    return value.is_list();
  }

  void finish_string(JsonValue& value) {
    std::string_view rest = text_.substr(scanner_.offset());
    for (; !rest.starts_with('"'); ++value.size) {
      if (rest.empty() || rest.starts_with('\n'))
        throw error_at(text_, value.text, tr("this string has no closing quote"));
      take_json_character(rest);
    }
    value.text = {value.text.data(), rest.data() + 1};
    scanner_.skip_to(text_.size() - rest.size() + 1);
  }

  [[noreturn]] void refuse(std::string_view wanted, std::string_view found) const {
    throw error_at(text_, found,
                   tr("expected {}, but {}", wanted,
                      found.empty() ? std::string(tr("the input ends"))
                                    : tr("found \"{}\"", shortened(found))));
  }

  std::string_view text_;
  Scanner scanner_;
  std::vector<JsonValue> values_;
  std::vector<std::size_t> open_;  ///< The lists that are not yet closed, outermost first.
};

}  // namespace

std::vector<JsonValue> json_values(std::string_view text) { return JsonScanner(text).scan(); }

char take_json_character(std::string_view& inside) {
  constexpr std::size_t kWidthOfACode = 6;  // As in \u0041.
  const std::string_view start = inside;
  const bool escaped = start.size() > 1 && start[0] == '\\';
  inside.remove_prefix(escaped ? 2 : 1);
  if (!escaped) return start[0];
  if (start[1] == '"' || start[1] == '\\' || start[1] == '/') return start[1];
  if (start[1] != 'u' || start.size() < kWidthOfACode) return '\0';
  unsigned code = 0;
  const char* const end = start.data() + kWidthOfACode;
  if (std::from_chars(inside.data(), end, code, 16).ptr != end) return '\0';
  inside = start.substr(kWidthOfACode);
  return code <= '~' ? static_cast<char>(code) : '\0';
}

}  // namespace upsolve::format
