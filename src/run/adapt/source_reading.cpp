#include "run/adapt/source_reading.hpp"

#include <algorithm>

#include "run/adapt/code.hpp"
#include "run/build/sources.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

/// What a file may call outside its functions, and still neither read nor print.
constexpr std::string_view kQuietCalls =
    "setrecursionlimit range len int float list dict set tuple pow in defaultdict deque Counter "
    "cache lru_cache functools staticmethod classmethod property dataclass Array Map Set BigInt "
    "fill function";

std::optional<WorkingCopy> as_written(const Source& source) {
  if (std::error_code missing; !is_regular_file(source.path, missing)) return std::nullopt;
  try {
    const Language* language = sources_of(source).language;
    if (language == nullptr) return std::nullopt;
    const std::string bytes = read_file(source.path, kLargestSourceBytes);
    std::string text(without_byte_order_mark(from_utf16(bytes).value_or(bytes)));
    std::ranges::replace(text, '\r', '\n');
    return WorkingCopy{.language = language, .source = {"", std::move(text)}};
  } catch (const UserError&) {
    return std::nullopt;  // The build says what is wrong with it.
  }
}

bool is_a_loud_call(const Code& code, int at) {
  const Token& callee = code[at];
  return code.is(at + 1, "(") && !is_listed(callee.text, kQuietCalls) &&
         !is_listed(code[at - 1].text, "class function") &&
         (callee.kind == Token::Kind::word || callee.text == ")" || callee.text == "]");
}

/// The first token after the body of a Python function.
int end_of_function(const Code& code, int start) {
  int at = start + 1;
  while (at < code.size() && code[at].column > code[start].column)
    at = code.is(at, "(") ? code.closing(at) + 1 : at + 1;
  return at;
}

bool python_runs(const Code& code) {
  for (int at = 0; at < code.size(); ++at) {
    while (code.is(at, "def")) at = end_of_function(code, at);
    const bool decorates = code.is(at, "@") && !is_listed(code[at + 1].text, kQuietCalls);
    if (decorates || code.is(at, "print") || is_a_loud_call(code, at)) return true;
  }
  return false;
}

bool javascript_runs(const Code& code) {
  const Phrases streams = {"console", "process", "require", "import", "print", "eval", "Function"};
  if (code.find("solution").size() == 1 && !code.holds({0, code.size()}, streams)) return false;
  for (int at = 0; at < code.size(); ++at) {
    if (code.is(at, "import") || is_a_loud_call(code, at)) return true;
    const bool opens_a_body = code.is(at - 1, ") {") || code.is(at - 2, "= > {") ||
                              (code.is(at - 2, "class") && code.is(at, "{") && !code.has("static"));
    if (opens_a_body) at = code.closing(at);
  }
  return false;
}

/// A macro or one of the author's own headers may also supply main.
bool may_have_main(const WorkingCopy& copy) {
  const std::vector<Token> tokens = tokens_of(copy.source.bytes, copy.language->syntax);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view text = tokens[at].text;
    const std::string_view before = at == 0 ? "" : tokens[at - 1].text;
    if (text == "main" || text == "_start" || (text == "#" && before == "#")) return true;
    if (before == "include" && tokens[at].is_literal() && text != "\"bits/stdc++.h\"") return true;
  }
  return false;
}

}  // namespace

std::string comments_in(const Source& source) {
  const std::optional<WorkingCopy> copy = as_written(source);
  if (!copy) return "";
  const std::string_view text = copy->source.bytes;
  std::string comments;
  const char* from = text.begin();
  for (const Token& token : tokens_of(text, copy->language->syntax)) {
    const bool is_a_docstring =
        token.column == 0 && (token.text.starts_with(R"(""")") || token.text.starts_with("'''"));
    if (is_a_docstring) continue;
    comments.append(from, token.text.begin());
    from = token.text.end();
  }
  return comments.append(from, text.end());
}

bool is_only_a_function(const Source& source) {
  const std::optional<WorkingCopy> copy = as_written(source);
  if (!copy) return false;
  const Code code(*copy);
  if (!code.has("class Solution") && !code.has("struct Solution") && !code.has("solution (") &&
      !code.has("solution = (") && !code.has("solution = function"))
    return false;
  const std::string_view language = copy->language->id;
  if (is_listed(language, "python pypy")) return !python_runs(code);
  if (language == "javascript") return !javascript_runs(code);
  return is_listed(language, "c cpp java kotlin") && !may_have_main(*copy);
}

}  // namespace upsolve::run
