// Python. Every build is python_runtime.py with the program in a bytes literal. The runtime makes
// the chosen edit and compiles the result, so a mutant with a syntax error spoils no other.
#include <fmt/format.h>

#include <cctype>

#include "diagnosis/embedded.hpp"
#include "diagnosis/languages/prober.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

std::string bytes_literal(std::string_view bytes) {
  std::string literal = "b'";
  for (const unsigned char byte : bytes)
    literal += std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte))
                                       : fmt::format("\\x{:02x}", byte);
  return literal + '\'';
}

/// The warm worker preloads the usual modules that a script names. It cannot see into the bytes
/// literal, so the program's modules are named again in a lambda that is never called.
std::string runtime_for(std::string_view source) {
  std::string names;
  for (const std::string_view name :
       words("array bisect collections copy dataclasses decimal fractions functools heapq io "
             "itertools math operator random re string threading typing")) {
    if (mentions(source, name)) names += fmt::format("{}, ", name);
  }
  return fmt::format("{}\nlambda: [{}]\n", embedded("languages/python_runtime.py"), names);
}

Variant with_python_runtime(std::string_view source, std::span<const Edit> edits,
                            const run::Program& /*program*/) {
  std::string list;
  for (const Edit& edit : edits)
    list +=
        fmt::format("({}, {}, {}),\n", edit.offset, edit.length, bytes_literal(edit.replacement));
  return {fmt::format("{}run_instrumented({}, ({}))\n", runtime_for(source), bytes_literal(source),
                      list)};
}

std::optional<Variant> with_fractions(Code& code) {
  const std::string_view source = code.source();
  for (int at = 0; at < code.end(); ++at) {
    const bool is_a_real = code.is_number(at) && code[at].text.find_first_of(".e") != source.npos;
    if (is_a_real || code.is_any(at, "/ /= sqrt pow float"))
      return Variant{
          fmt::format("{}run_exactly({})\n", runtime_for(source), bytes_literal(source))};
  }
  return std::nullopt;
}

std::optional<Variant> with_fast_python_streams(Code& code) {
  return Variant{fmt::format(R"(import sys
read, write = sys.stdin.readline, sys.stdout.write
def print(*values, sep=" ", end="\n", file=None, flush=False):
    if file in (None, sys.stdout):
        write((str(values[0]) if len(values) == 1 else sep.join(map(str, values))) + end)
def input(prompt=""):
    if prompt:
        write(str(prompt))
    line = read()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.rstrip("\n")
exec({}, {{"__name__": "__main__", "print": print, "input": input}})
)",
                             bytes_literal(code.source()))};
}

}  // namespace

const Prober& python_prober() {
  static const Prober prober{
      .dialect = Prober::Dialect::python,
      .outline = outline_of_python,
      .confusions = {"and or",
                     "True False",
                     "any all",
                     "/ // %",
                     "/= //=",
                     "* **",
                     "^ **",
                     "bisect_left bisect_right bisect",
                     "pop popleft",
                     "append appendleft extend",
                     "upper lower",
                     "find rfind",
                     "index rindex count",
                     "permutations combinations product",
                     "sum len",
                     "list set sorted",
                     "int float",
                     "remove discard",
                     "keys values",
                     "startswith endswith",
                     "isupper islower isalpha isdigit",
                     "sort reverse",
                     "<< >>"},
      .number_wrappers = {{"abs($)", 7}, {"max($, 0)", 5}, {"int($)", 7}},
      .other_wrappers = {{"*$", 5},
                         {"list($)", 6},
                         {"sorted($)", 6},
                         {"set($)", 7},
                         {"sorted(set($))", 7},
                         {"$.upper()", 6},
                         {"$.split()", 7},
                         {"$[::-1]", 7},
                         {"$[1:]", 8},
                         {"$[:-1]", 8},
                         {"len($)", 8},
                         {"''.join($)", 8}},
      .extremes = {"max($, #)", "min($, #)"},
      .negation = {"not $", 3},
      .truths = {"True", "False"},
      .empty_statement = "pass",
      .unused_body = "pass",
      .print_a_text = "print(\"$\")",
      .sorts = {{"container", {"$.sort()", 6}}, {"container", {"$.sort(reverse=True)", 8}}},
      .lengths = {{"container", "len($)"}},
      .infinities = {"10**18", "-10**18"},
      .decimals = "'%.#f' % ($)",
      .padded = "str($).zfill(#)",
      .with_runtime = with_python_runtime,
      .exact_arithmetic = with_fractions,
      .fast_input_and_output = with_fast_python_streams};
  return prober;
}

}  // namespace upsolve::diagnosis
