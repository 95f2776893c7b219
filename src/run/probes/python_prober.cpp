#include <fmt/format.h>

#include <cctype>

#include "run/embedded.hpp"
#include "run/probes/prober.hpp"
#include "run/probes/rewriter.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

std::string bytes_literal(std::string_view bytes) {
  std::string literal = "b'";
  for (const unsigned char byte : bytes)
    literal += std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte))
                                       : fmt::format("\\x{:02x}", byte);
  return literal + '\'';
}

/// The warm worker loads the usual modules that a script names, so this one names the program's.
std::string runtime_for(std::string_view source) {
  std::string names;
  for (const std::string_view name :
       words("array bisect collections copy dataclasses decimal fractions functools heapq io "
             "itertools math operator random re string threading typing")) {
    if (mentions(source, name)) names += fmt::format("{}, ", name);
  }
  return fmt::format("{}\nlambda: [{}]\n", embedded("probes/python_runtime.py"), names);
}

Variant with_python_edits(std::string_view source, std::span<const Edit> edits) {
  std::string list;
  for (const Edit& edit : edits)
    list +=
        fmt::format("({}, {}, {}),\n", edit.offset, edit.length, bytes_literal(edit.replacement));
  return {
      fmt::format("{}run_probed({}, ({}))\n", runtime_for(source), bytes_literal(source), list)};
}

std::optional<Variant> python_copy_for(Experiment experiment, const Tokens& tokens) {
  const std::string_view source = tokens.source();
  const auto uses = [&](std::string_view words) {
    for (int at = 0; at < tokens.end(); ++at) {
      if (tokens.is(at, words) ||
          (tokens.is_number(at) && tokens[at].text.find_first_of(".e") != source.npos))
        return true;
    }
    return false;
  };
  if (experiment == Experiment::exact_arithmetic && uses("/ /= sqrt pow float"))
    return Variant{fmt::format("{}run_exactly({})\n", runtime_for(source), bytes_literal(source))};
  if (experiment != Experiment::fast_input_and_output) return std::nullopt;
  return Variant{fmt::format(R"(import sys
read, write = sys.stdin.readline, sys.stdout.write
def print(*values, sep=" ", end="\n", file=None, flush=False):
    if file in (None, sys.stdout):
        write((str(values[0]) if len(values) == 1 else sep.join(map(str, values))) + end)
exec({}, {{"__name__": "__main__", "print": print, "input": lambda *_: read().rstrip("\n")}})
)",
                             bytes_literal(source))};
}

}  // namespace

const Prober& python_prober() {
  static const Prober prober{.outline = outline_of_python,
                             .confusions = {"and or",
                                            "min max",
                                            "True False",
                                            "break continue",
                                            "any all",
                                            "/ // %",
                                            "/= //=",
                                            "* **",
                                            "^ **",
                                            "ceil floor round",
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
                             .number_wrappers = {{"abs($)", 5}, {"max($, 0)", 6}, {"int($)", 6}},
                             .other_wrappers = {{"*$", 5},
                                                {"list($)", 6},
                                                {"sorted($)", 6},
                                                {"set($)", 7},
                                                {"sorted(set($))", 7},
                                                {"$.upper()", 6},
                                                {"$.split()", 7},
                                                {"$[::-1]", 7}},
                             .extremes = {"max($, #)", "min($, #)"},
                             .negation = {"not $", 3},
                             .truths = {"True", "False"},
                             .empty_statement = "pass",
                             .last_statement = "exit()",
                             .decimals = "'%.#f' % ($)",
                             .padded = "str($).zfill(#)",
                             .with_edits = with_python_edits,
                             .copy_for = python_copy_for};
  return prober;
}

}  // namespace upsolve::run
