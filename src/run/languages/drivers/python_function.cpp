// Functions in Python. Types come from annotations, or from the docstring of LeetCode's older
// template.
#include <algorithm>

#include "run/embedded.hpp"
#include "run/functions/driver.hpp"
#include "run/languages/drivers/drivers.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

/// What a file may call outside its functions, and still neither read nor print.
constexpr std::string_view kQuietPythonCalls =
    "setrecursionlimit range len int float list dict set tuple pow in defaultdict deque Counter "
    "cache lru_cache functools staticmethod classmethod property dataclass";

/// The first token after the statement that starts here, with the block that it opens.
int end_of_block(const Code& code, int start) {
  int at = start + 1;
  while (at < code.size() && code[at].column > code[start].column) at = code.past(at);
  return at;
}

/// Whether it calls something outside its functions, and has a way to tell what came of that.
bool python_runs(const Code& code) {
  if (!code.holds({0, code.size()}, {"print", "stdout", "write", "input", "stdin", "open", "exit",
                                     "exec", "eval", "argv", "__name__"}))
    return false;
  for (int at = 0; at < code.size(); ++at) {
    while (code.is(at, "def")) at = end_of_block(code, at);
    const bool decorates = code.is(at, "@") && !code.is_any(at + 1, kQuietPythonCalls);
    const bool calls = code.is(at + 1, "(") && (code.is_name(at) || code.is_any(at, ") ]")) &&
                       !code.is_any(at, kQuietPythonCalls) && !code.is(at - 1, "class");
    if (decorates || calls || code.is(at, "print")) return true;
  }
  return false;
}

/// A leftover `input = sys.stdin.readline` reads nothing.
bool python_reads_input(const Code& code) {
  return code.has("input (") || code.has("open ( 0") || code.has("read ( 0") ||
         code.has("fileinput") || std::ranges::any_of(code.find("stdin"), [&](int at) {
           return !code.is(at - 4, "input = sys .") && !code.is(at - 1, "import");
         });
}

bool python_returns_a_value(const Code& code, TokenRange body) {
  for (int at = body.first; at < body.end; ++at) {
    while (code.is(at, "def")) at = end_of_block(code, at);
    const bool is_bare = code[at + 1].line != code[at].line ||
                         (code.is(at + 1, "None") && code[at + 2].line != code[at].line);
    if (at < body.end && code.is_any(at, "return yield") && !is_bare) return true;
  }
  return false;
}

void add_python_parameters(const Code& code, TokenRange list, Definition& one) {
  for (const TokenRange range : code.split(list, ",")) {
    if (code.is_any(range.first, "* **")) {
      one.takes_more = code.is(range.first, "*") && range.end > range.first + 1;
      return;
    }
    if (!code.is_name(range.first)) continue;
    const int end = code.first_of(range, "=");
    const bool is_annotated = code.is(range.first + 1, ":") && range.first + 2 < end;
    one.parameters.push_back({std::string(code[range.first].text),
                              std::string(is_annotated ? code.text({range.first + 2, end}) : ""),
                              end < range.end});
  }
}

Definition python_definition(const Code& code, int def, bool is_method) {
  const int end = end_of_block(code, def);
  const int after = code.past(def + 2);
  const int colon = code.first_of({after, end}, ":");
  Definition one{.name = std::string(code[def + 1].text),
                 .body = {colon + 1, end},
                 .is_method = is_method,
                 .is_public = !code[def + 1].text.starts_with('_'),
                 .returns_a_value = python_returns_a_value(code, {colon + 1, end})};
  add_python_parameters(code, code.inside(def + 2), one);
  if (is_method && !code.is(def - 1, "staticmethod") && !one.parameters.empty())
    one.parameters.erase(one.parameters.begin());

  const std::string_view docstring = code[colon + 1].is_literal() ? code[colon + 1].text : "";
  for (Definition::Parameter& parameter : one.parameters) {
    if (parameter.type.empty())
      parameter.type = following(docstring, ":type " + parameter.name + ':');
  }
  one.result = code.is(after, "->") && after + 1 < colon
                   ? code.text({after + 1, colon})
                   : up_to(following(docstring, ":rtype:"), "Do not return");
  return one;
}

/// A later definition of a name takes the place of an earlier one.
void define(Definition one, Definitions& found) {
  std::erase_if(found.all, [&](const Definition& earlier) {
    return earlier.name == one.name && earlier.is_method == one.is_method;
  });
  found.all.push_back(std::move(one));
}

void read_python_class(const Code& code, int start, Definitions& found) {
  const int end = end_of_block(code, start);
  const bool is_solution = code.is(start + 1, "Solution");
  if (is_solution) {
    std::erase_if(found.all, [](const Definition& earlier) { return earlier.is_method; });
    found.has_solution_class = true;
    found.design_class.clear();
  }
  int methods = 0;
  for (int at = start + 1; at < end; ++at) {
    if (!code.is_any(at, "def class")) continue;
    if (code.is(at, "def")) {
      Definition method = python_definition(code, at, true);
      const bool needs_values =
          !std::ranges::all_of(method.parameters, &Definition::Parameter::has_default);
      if (is_solution ? method.name == "__init__" && needs_values
                      : ++methods > 1 && !found.has_solution_class)
        found.design_class = code[start + 1].text;
      if (is_solution && !method.name.ends_with("__")) define(std::move(method), found);
    }
    at = end_of_block(code, at) - 1;
  }
}

Definitions read_python_definitions(const Code& code) {
  Definitions found{.has_entry_point = python_runs(code), .reads_input = python_reads_input(code)};
  for (int at = 0; at < code.size(); at = code.past(at)) {
    if (code[at].column != 0) continue;
    if (code.is(at, "class")) read_python_class(code, at, found);
    if (code.is(at, "def")) define(python_definition(code, at, false), found);
    if (code.is(at, "solution = lambda")) {
      Definition one{.name = "solution"};
      add_python_parameters(code, {at + 3, code.first_of({at, code.size()}, ":")}, one);
      define(std::move(one), found);
    }
  }
  return found;
}

void add_python_driver(WorkingCopy& copy, const Function& /*function*/,
                       const BuildOptions& /*options*/) {
  copy.entry = std::string(kDriverName) + ".py";
  copy.extra_files.push_back(
      {copy.entry, std::string(embedded("languages/drivers/python_driver.py"))});
}

}  // namespace

FunctionRules python_functions() { return {read_python_definitions, add_python_driver}; }

}  // namespace upsolve::run
