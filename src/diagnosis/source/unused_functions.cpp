// Contest programs often carry a library of which they call little. A function is taken to be used
// if its name appears in code that is itself used, which errs on the side of keeping it.
#include <algorithm>
#include <map>

#include "diagnosis/source/outline.hpp"

namespace upsolve::diagnosis {
namespace {

/// The language or its library calls functions of these names.
constexpr std::string_view kCalledImplicitly = "main begin end swap get toString equals hashCode";

std::vector<Function> unused_functions(const Code& code, const Outline& outline) {
  std::multimap<std::string_view, Function> unused;
  std::vector<TokenRange> to_read;
  int read = 0;
  for (const Function& function : outline.functions) {
    const std::string_view name = code[function.name].text;
    if (name.starts_with("__") || is_listed(name, kCalledImplicitly)) continue;
    unused.emplace(name, function);
    to_read.push_back({read, function.name});
    read = function.body.end;
  }
  to_read.push_back({read, code.size()});
  while (!to_read.empty()) {
    const TokenRange range = to_read.back();
    to_read.pop_back();
    for (int at = range.first; at < range.end; ++at) {
      const std::string_view text = code[at].text;
      // An f-string of Python holds code, and so may a text that is given to eval.
      auto [next, end] = code[at].is_literal() ? std::pair(unused.begin(), unused.end())
                                               : unused.equal_range(text);
      while (next != end) {
        const bool is_named = text.find(next->first) != text.npos;
        if (is_named) to_read.push_back({next->second.name + 1, next->second.body.end});
        next = is_named ? unused.erase(next) : std::next(next);
      }
    }
  }
  std::vector<Function> found;
  for (const auto& [name, function] : unused) found.push_back(function);
  return found;
}

}  // namespace

std::string without_unused_functions(const Code& code, const Outline& outline,
                                     std::string_view stub) {
  std::string text(code.source());
  for (const Function& function : unused_functions(code, outline)) {
    const std::string_view body = code.text(function.body);
    // A directive of the preprocessor reaches beyond the body that holds it.
    const bool has_a_directive =
        !code.is(function.body.first, "def") && body.find('#') != body.npos;
    if (has_a_directive || std::min(body.find('\n'), body.size()) < stub.size()) continue;
    char* const start = &text[code.offset(function.body.first)];
    std::replace_if(
        start, start + body.size(), [](char letter) { return letter != '\n'; }, ' ');
    std::ranges::copy(stub, start);
  }
  return text;
}

}  // namespace upsolve::diagnosis
