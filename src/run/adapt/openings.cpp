#include "run/adapt/openings.hpp"

#include <algorithm>

namespace upsolve::run {
namespace {

bool is_writing_mode(const Token& token) {
  return token.text == "out" ||
         (token.is_literal() && token.text.find_first_of("wax") == 1 &&
          token.text.find_first_not_of("wxabte+\"'") == std::string_view::npos);
}

}  // namespace

std::vector<int> few_places(const Code& code, std::string_view phrase) {
  std::vector<int> places = code.find(phrase);
  if (places.size() > kMostOpenings) places.clear();
  return places;
}

std::vector<Opening> calls_of(const Code& code, const Phrases& openers, bool writes,
                              std::size_t path_argument) {
  std::vector<Opening> openings;
  for (const std::string_view opener : openers) {
    for (const int at : few_places(code, opener)) {
      const std::vector<TokenRange> arguments = code.arguments(code.after(at, opener) - 1);
      if (path_argument >= arguments.size()) continue;
      const TokenRange path = arguments[path_argument];
      openings.push_back(
          {at, path, writes, assigned_variable(code, at), {path.end, arguments.back().end}});
    }
  }
  return openings;
}

bool has_writing_mode(const Code& code, TokenRange range) {
  for (int at = range.first; at < range.end; ++at) {
    if (is_writing_mode(code[at])) return true;
  }
  return false;
}

std::string_view assigned_variable(const Code& code, int at) {
  if (const int after = code.closing(at + 1) + 1; code.is(after, "as")) return code[after + 1].text;
  for (const int first = code.line_of(at).first; at > first && !code.is(at, ";"); --at) {
    if (code.is(at, "=")) return code[at - 1].text;
  }
  return "";
}

bool is_never_called(const Code& code, int name) {
  const Phrases called_by_runtime{"main", "run"};
  return std::ranges::count(called_by_runtime, code[name].text) == 0 &&
         code.find(code[name].text).size() == 1;
}

bool is_conditional_by_braces(const Code& code, int at) {
  // A try does not count, since a compiler may demand one around every opening.
  const Phrases keywords{"if", "else", "catch", "?"};
  bool in_header = true;
  for (int depth = 0; at >= 0; --at) {
    const std::string_view text = code[at].text;
    if (text == "}") ++depth;
    if (text == "}" || text == ";") in_header = false;
    if (text == "{") in_header = depth == 0;
    if (text == "{" && depth > 0) --depth;
    if (in_header && std::ranges::count(keywords, text) > 0) return true;
    if (in_header && text == "void" && code.is(at + 2, "(") && !code.is(at - 1, ")") &&
        is_never_called(code, at + 1))
      return true;
  }
  return false;
}

}  // namespace upsolve::run
