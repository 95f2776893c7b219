// Java. The runtime and the fast Scanner are appended to the source as classes of their own, so the
// program's lines keep their numbers. Java has no uninitialised memory to experiment with.
#include "diagnosis/embedded.hpp"
#include "diagnosis/languages/prober.hpp"
#include "run/build/artifact.hpp"

namespace upsolve::diagnosis {
namespace {

Variant with_java_runtime(std::string_view schema, std::span<const Edit> /*edits*/,
                          const run::Program& program) {
  const std::string& entry = program.artifact->command.words.back();
  const std::string runtime = replaced(embedded("languages/java_runtime.java"), "ENTRY", entry);
  return {.text = std::string(schema) + '\n' + runtime,
          .flags = {"-XDrawDiagnostics", "-Xmaxerrs", "2000", "-XDstringConcat=inline",
                    "-XDshould-stop.ifError=FLOW"},
          // Each run loads a huge main anew and is over in a moment. Verifying it and optimising
          // the library would cost more than the run, and by default it is never compiled at all.
          .run_flags = {"-XX:TieredStopAtLevel=1", "-XX:-DontCompileHugeMethods",
                        "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"},
          .entry = entry.substr(0, entry.rfind('.') + 1) + "Upsolve"};
}

/// Turns every int into a long. Indexes must stay int, so they are cast back.
std::optional<Variant> with_wider_java_integers(Code& code) {
  const auto cast_back = [&](TokenRange range) {
    code.rewrite(range.first).insert(0, "(int)(");
    code.rewrite(range.end).insert(0, ")");
  };
  bool has_ints = false;
  for (int at = 0; at < code.end(); ++at) {
    const TokenRange inner = code.inside(at);
    const bool gives_an_order = code.is_any(at + 1, "compare compareTo hashCode");
    if (code.is(at, "int") && !gives_an_order) {
      code.rewrite(at) = replaced(code.rewrite(at), "int", "long");
      code.rewrite(at) = replaced(code.rewrite(at), "(long)(", "(int)(");
      has_ints = true;
    } else if (code.is_any(at, "nextInt parseInt") && code.is(at - 1, ".") &&
               !mentions(code.source(), "int nextInt")) {
      code.rewrite(at) = code.is(at, "nextInt") ? "nextLong" : "parseLong";
      if (code.is(at - 2, "Integer"))
        code.rewrite(at - 2) = replaced(code.rewrite(at - 2), "Integer", "Long");
    } else if (code.is(at, "[") && inner.first < inner.end) {
      cast_back(inner);
    } else if (code.is(at, "(") && code.is_any(at - 1, "charAt substring repeat")) {
      for (const TokenRange argument : code.arguments(at)) cast_back(argument);
    }
  }
  return has_ints ? std::optional(Variant{code.edited()}) : std::nullopt;
}

std::optional<Variant> with_java_doubles(Code& code) {
  for (int at = 0; at < code.end(); ++at) {
    if (code.is(at, "float")) code.rewrite(at) = "double";
    if (code.is_any(at, "Float nextFloat parseFloat"))
      code.rewrite(at) = replaced(code.rewrite(at), "Float", "Double");
  }
  return code.is_edited() ? std::optional(Variant{code.edited()}) : std::nullopt;
}

std::optional<Variant> with_fast_java_streams(Code& code) {
  for (int at = 0; at < code.end(); ++at) {
    if (code.is(at, "Scanner") && code.is(at - 5, "import")) code.rewrite(at) = "*";
    if (code.is(at, "System") && code.is(at + 2, "out")) code.rewrite(at) = "UpsolveOutput";
  }
  return Variant{code.edited() + '\n' + std::string(embedded("languages/java_scanner.java"))};
}

}  // namespace

const Prober& java_prober() {
  static const Prober prober{
      .dialect = Prober::Dialect::java,
      .outline = outline_with_braces,
      .confusions = {"&& ||", "true false", "first last", "pollFirst pollLast", "addFirst addLast",
                     "peekFirst peekLast", "firstKey lastKey", "lower floor", "higher ceiling",
                     "print println", "indexOf lastIndexOf", "MAX_VALUE MIN_VALUE",
                     "toUpperCase toLowerCase", "nextInt nextLong", "next nextLine",
                     "equals contains startsWith endsWith", "<< >>", "getKey getValue"},
      .number_wrappers = {{"Math.abs($)", 7}, {"Math.max($, 0)", 5}},
      .other_wrappers = {{"$.toUpperCase()", 6}, {"$ + \" \"", 6}},
      .extremes = {"Math.max($, #)", "Math.min($, #)"},
      .negation = {"!($)", 3},
      .truths = {"true", "false"},
      .unused_body = "for(;;);",
      .print_a_text = "System.out.println(\"$\")",
      .sorts = {{"int[]", {"java.util.Arrays.sort($)", 6}},
                {"long[]", {"java.util.Arrays.sort($)", 6}},
                {"List<", {"$.sort(null)", 6}},
                {"ArrayList<", {"$.sort(null)", 6}}},
      .lengths = {{"String StringBuilder", "$.length()"}},
      .infinities = {"1000000000", "-1000000000"},
      .wide_integer = "long",
      .decimals = "String.format(\"%.#f\", (double)($))",
      .padded = "String.format(\"%#s\", $).replace(' ', '0')",
      .schema = {.probe = "Upsolve.at($)",
                 .chosen = "Upsolve.edit",
                 .step = "($)",
                 .all_steps = "Upsolve.use($)"},
      .with_runtime = with_java_runtime,
      .wider_integers = with_wider_java_integers,
      .exact_arithmetic = with_java_doubles,
      .fast_input_and_output = with_fast_java_streams};
  return prober;
}

}  // namespace upsolve::diagnosis
