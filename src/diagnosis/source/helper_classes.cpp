// A class that does not hold the solution is mostly a template that its author has used many times.
// In ConDefects, one of its lines is the faulty one 25 to 60 times less often than another line.
#include "diagnosis/source/outline.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::string_view kNamesOfASolution = "main solve solution run Main Solution Solver";

/// Empty where the keyword starts no definition, as in `template <class T>` or `struct node* next`.
TokenRange body_of_a_class(const Code& code, int keyword, bool is_python) {
  if (!code.is_name(keyword + 1) || code.is_any(keyword - 1, ". < ,")) return {};
  if (!is_python) return code.inside(code.first_of({keyword, code.end()}, "{ ; = )"));
  int end = keyword + 1;
  while (end < code.end() && code[end].column > code[keyword].column) end = code.past(end);
  return {keyword + 1, end};
}

bool holds_the_solution(const Code& code, int keyword, TokenRange body) {
  if (code.is_any(keyword + 1, kNamesOfASolution)) return true;
  for (int at = body.first; at < body.end; at = code.past(at)) {
    if (code.is_any(at, kNamesOfASolution) && code.is(at + 1, "(")) return true;
  }
  return false;
}

}  // namespace

std::set<int> lines_of_helper_classes(const Code& code, bool is_python) {
  std::set<int> found;
  for (int at = 0; at < code.end(); ++at) {
    if (!code.is_any(at, "class struct")) continue;
    const TokenRange body = body_of_a_class(code, at, is_python);
    if (body.first >= body.end || holds_the_solution(code, at, body)) continue;
    for (at = body.first; at < body.end - 1; ++at) found.insert(code[at].line);
    found.insert(code[at].line);
  }
  return found;
}

}  // namespace upsolve::diagnosis
