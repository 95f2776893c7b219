#include "run/build/artifact.hpp"
#include "run/embedded.hpp"
#include "run/probes/prober.hpp"
#include "run/probes/rewriter.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

Variant with_java_probes(std::string text, const Program& program) {
  const std::string& entry = program.artifact->command.words.back();
  text += '\n' + replaced(std::string(embedded("probes/java_runtime.java")), "ENTRY", entry);
  return {.text = std::move(text),
          .flags = {"-XDrawDiagnostics", "-Xmaxerrs", "2000", "-XDstringConcat=inline",
                    "-XDshould-stop.ifError=FLOW"},
          .entry = entry.substr(0, entry.rfind('.') + 1) + "Upsolve"};
}

/// Indexes must stay int, so they are cast back.
std::optional<Variant> with_wider_java_integers(const Tokens& tokens) {
  Rewriter rewriter(tokens);
  const auto cast_back = [&](TokenRange range) {
    rewriter[range.first].insert(0, "(int)(");
    rewriter[range.end].insert(0, ")");
  };
  bool has_ints = false;
  for (int at = 0; at < tokens.end(); ++at) {
    const TokenRange inner{at + 1, tokens.closing(at)};
    const bool gives_an_order = tokens.is(at + 1, "compare compareTo hashCode");
    if (tokens.is(at, "int") && !gives_an_order) {
      rewriter[at] = replaced(rewriter[at], "int", "long");
      rewriter[at] = replaced(rewriter[at], "(long)(", "(int)(");
      has_ints = true;
    } else if (tokens.is(at, "nextInt parseInt") && tokens.is(at - 1, ".") &&
               !mentions(tokens.source(), "int nextInt")) {
      rewriter[at] = tokens.is(at, "nextInt") ? "nextLong" : "parseLong";
      if (tokens.is(at - 2, "Integer"))
        rewriter[at - 2] = replaced(rewriter[at - 2], "Integer", "Long");
    } else if (tokens.is(at, "[") && inner.first < inner.end) {
      cast_back(inner);
    } else if (tokens.is(at, "(") && tokens.is(at - 1, "charAt substring repeat")) {
      for (const TokenRange argument : tokens.split(inner, ",")) cast_back(argument);
    }
  }
  return has_ints ? std::optional(Variant{rewriter.text()}) : std::nullopt;
}

std::optional<Variant> with_java_doubles(const Tokens& tokens) {
  Rewriter rewriter(tokens);
  for (int at = 0; at < tokens.end(); ++at) {
    if (tokens.is(at, "float")) rewriter[at] = "double";
    if (tokens.is(at, "Float nextFloat parseFloat"))
      rewriter[at] = replaced(rewriter[at], "Float", "Double");
  }
  return rewriter.has_changes() ? std::optional(Variant{rewriter.text()}) : std::nullopt;
}

std::optional<Variant> with_fast_java_streams(const Tokens& tokens) {
  Rewriter rewriter(tokens);
  for (int at = 0; at < tokens.end(); ++at) {
    if (tokens.is(at, "Scanner") && tokens.is(at - 5, "import")) rewriter[at] = "*";
    if (tokens.is(at, "System") && tokens.is(at + 2, "out")) rewriter[at] = "UpsolveOutput";
  }
  return Variant{rewriter.text() + '\n' + std::string(embedded("probes/java_scanner.java"))};
}

std::optional<Variant> java_copy_for(Experiment experiment, const Tokens& tokens) {
  switch (experiment) {
    case Experiment::wider_integers: return with_wider_java_integers(tokens);
    case Experiment::exact_arithmetic: return with_java_doubles(tokens);
    case Experiment::fast_input_and_output: return with_fast_java_streams(tokens);
    default: return std::nullopt;
  }
}

}  // namespace

const Prober& java_prober() {
  static const Prober prober{
      .outline = outline_with_braces,
      .confusions = {"&& ||",
                     "min max",
                     "true false",
                     "break continue",
                     "ceil floor round",
                     "first last",
                     "pollFirst pollLast",
                     "addFirst addLast",
                     "peekFirst peekLast",
                     "firstKey lastKey",
                     "lower floor",
                     "higher ceiling",
                     "print println",
                     "indexOf lastIndexOf",
                     "MAX_VALUE MIN_VALUE",
                     "toUpperCase toLowerCase",
                     "nextInt nextLong",
                     "next nextLine",
                     "equals contains startsWith endsWith",
                     "<< >>",
                     "getKey getValue"},
      .number_wrappers = {{"Math.abs($)", 5}, {"Math.max($, 0)", 6}},
      .other_wrappers = {{"$.toUpperCase()", 6}, {"(long)($)", 6}, {"$ + \" \"", 6}},
      .extremes = {"Math.max($, #)", "Math.min($, #)"},
      .negation = {"!($)", 3},
      .truths = {"true", "false"},
      .last_statement = "return",
      .wide_integer = "long",
      .decimals = "String.format(\"%.#f\", (double)($))",
      .padded = "String.format(\"%#s\", $).replace(' ', '0')",
      .switching = Switching{.probe = "Upsolve.at($)",
                             .edit = "Upsolve.edit",
                             .step = {"($)"},
                             .all_steps = {"Upsolve.use($)"},
                             .casts_values = true,
                             .complete = with_java_probes},
      .copy_for = java_copy_for};
  return prober;
}

}  // namespace upsolve::run
