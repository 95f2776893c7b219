#include "statement/functions/value.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "statement/regex.hpp"
#include "support/text.hpp"

namespace upsolve::statement::functions {
namespace {

constexpr int kDeepestList = 8;

std::string unescaped(std::string_view written) {
  std::string text;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const bool is_escaped = written[at] == '\\' && at + 1 < written.size();
    const char letter = written[is_escaped ? ++at : at];
    text += is_escaped && letter == 'n' ? '\n' : is_escaped && letter == 't' ? '\t' : letter;
  }
  return text;
}

std::optional<Value> take_nested(re2::StringPiece& text, int depth) {
  static const RE2 quoted(R"re(\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|[“”]([^“”"]*)[“”"]))re");
  static const RE2 number(R"(\s*(-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?))");
  static const RE2 word(R"((?i)\s*(true|false|null)\b)");
  static const RE2 opening(R"(\s*\[)");
  static const RE2 closing(R"(\s*,?\s*\])");
  static const RE2 comma(R"(\s*,)");
  std::string found;
  if (std::string single, curly; RE2::Consume(&text, quoted, &found, &single, &curly))
    return Value{Value::Kind::string, unescaped(found + single + curly)};
  if (RE2::Consume(&text, number, &found)) return Value{Value::Kind::number, found};
  if (RE2::Consume(&text, word, &found)) {
    found = in_lower_case(found);
    return Value{found == "null" ? Value::Kind::null : Value::Kind::boolean, found};
  }
  if (depth == kDeepestList || !RE2::Consume(&text, opening)) return std::nullopt;
  Value list{Value::Kind::list};
  while (!RE2::Consume(&text, closing)) {
    if (!list.items.empty() && !RE2::Consume(&text, comma)) return std::nullopt;
    std::optional<Value> item = take_nested(text, depth + 1);
    if (!item) return std::nullopt;
    list.items.push_back(std::move(*item));
  }
  return list;
}

}  // namespace

std::optional<Value> take_value(std::string_view& text) {
  re2::StringPiece rest = for_re2(text);
  std::optional<Value> value = take_nested(rest, 0);
  if (value) text = {rest.data(), rest.size()};
  return value;
}

std::string as_json(const Value& value) {
  std::string json;
  if (value.kind == Value::Kind::list) {
    for (const Value& item : value.items) json += (json.empty() ? "" : ",") + as_json(item);
    return "[" + json + "]";
  }
  if (value.kind != Value::Kind::string) return value.text;
  for (const char byte : value.text) {
    if (byte == '"' || byte == '\\') json += '\\';
    json += byte == '\n'                             ? "\\n"
            : static_cast<unsigned char>(byte) < ' ' ? fmt::format("\\u{:04x}", int{byte})
                                                     : std::string{byte};
  }
  return '"' + json + '"';
}

}  // namespace upsolve::statement::functions
