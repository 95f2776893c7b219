// C and C++. The experiments rewrite types, literals and printf formats token by token, in macros
// too. A rewrite that does not compile only means that its experiment shows nothing.
#include "diagnosis/embedded.hpp"
#include "diagnosis/languages/prober.hpp"
#include "run/build/artifact.hpp"

namespace upsolve::diagnosis {
namespace {

run::File c_runtime() {
  return {"upsolve_runtime.c", std::string(embedded("languages/c_runtime.c"))};
}

/// The declarations come after the first includes, so that a precompiled header still serves.
Variant with_c_runtime(std::string_view schema, std::span<const Edit> /*edits*/,
                       const run::Program& program) {
  std::string text(schema);
  const std::size_t start = Code(text, program.artifact->language->syntax).offset(0);
  text.insert(start,
              "extern unsigned upsolve_edit, upsolve_reports; unsigned upsolve_at(unsigned); ");
  return {.text = std::move(text),
          // The last three keep each error to one line, which names the place in the source.
          .flags = {"-O0", "-g0", "-w", "-ftrivial-auto-var-init=pattern", "-fmax-errors=0",
                    "-fcompare-debug-second", "-ftrack-macro-expansion=0",
                    "-fno-diagnostics-show-caret"},
          .sources = {c_runtime()}};
}

/// Sets the length modifier of each printf conversion that ends in one of `letters`, so that "%d"
/// becomes "%lld".
std::string with_length(std::string format, std::string_view letters, std::string_view length) {
  for (std::size_t at = format.find('%'); at != format.npos; at = format.find('%', at + 1)) {
    const std::size_t start = format.find_first_not_of("0123456789.+- ", at + 1);
    at = format.find_first_not_of("lL", start);
    if (at == format.npos) break;
    if (letters.find(format[at]) != letters.npos) format.replace(start, at - start, length);
  }
  return format;
}

std::optional<Variant> with_wider_c_integers(Code& code) {
  bool has_ints = false;
  for (int at = 0; at < code.size(); ++at) {
    const std::string_view text = code[at].text;
    const bool is_of_main = code.is(at + 1, "main") || code.is(at - 2, "main");
    if (code.is(at, "int") && !code.is_any(at - 1, "long short") && !is_of_main) {
      code.rewrite(at) =
          code.is(at + 1, "(") && !code.is(at - 1, "<") ? "(long long)" : "long long";
      has_ints = true;
    } else if (code.is_number(at) && text.find_first_not_of("0123456789'") == text.npos) {
      code.rewrite(at) += "LL";
    } else if (code.is(at, "abs")) {
      code.rewrite(at) = "llabs";
    } else if (code[at].is_literal() && mentions(text, "%")) {
      code.rewrite(at) = with_length(code.rewrite(at), "diu", "ll");
    }
  }
  return has_ints ? std::optional(Variant{code.edited()}) : std::nullopt;
}

std::optional<Variant> with_wider_c_reals(Code& code) {
  bool has_reals = false;
  for (int at = 0; at < code.size(); ++at) {
    const std::string_view text = code[at].text;
    if (code.is_any(at, "float double") && !code.is(at - 1, "long")) {
      code.rewrite(at) = code.is(at + 1, "(") ? "(long double)" : "long double";
      has_reals = true;
    } else if (code.is_any(at, "sqrt cbrt pow log log2 log10 exp hypot ceil floor round") &&
               code.is(at + 1, "(") && !code.is_name(at - 1)) {
      code.rewrite(at) += 'l';
      has_reals = true;
    } else if (code.is_number(at) && text.find_first_not_of("0123456789.e-") == text.npos &&
               text.find_first_of(".e") != text.npos) {
      code.rewrite(at) += 'L';
    } else if (code[at].is_literal() && mentions(text, "%")) {
      code.rewrite(at) = with_length(code.rewrite(at), "feg", "L");
    }
  }
  return has_reals ? std::optional(Variant{code.edited()}) : std::nullopt;
}

std::optional<Variant> with_fast_streams(Code& code) {
  if (!mentions(code.source(), "cin") && !mentions(code.source(), "cout")) return std::nullopt;
  for (int at = 0; at < code.size(); ++at) {
    if (code.is(at, "endl")) {
      code.rewrite(at) = "'\\n'";
      if (code.is(at - 1, "::")) code.rewrite(at - 1) = code.rewrite(at - 2) = "";
    } else if (code.is(at, "main") && code.is(code.past(at + 1), "{")) {
      code.rewrite(code.past(at + 1)) +=
          " std::ios::sync_with_stdio(false); std::cin.tie(nullptr);";
    }
  }
  return code.is_edited() ? std::optional(Variant{code.edited()}) : std::nullopt;
}

/// `locals` is the compiler's name for a fill, and `byte` fills the blocks that malloc gives.
std::optional<Variant> with_filled_memory(const Code& code, const std::string& locals, int byte) {
  return Variant{.text = std::string(code.source()),
                 .flags = {"-ftrivial-auto-var-init=" + locals,
                           "-DUPSOLVE_FILL=" + std::to_string(byte), "-Wl,--wrap=malloc"},
                 .sources = {c_runtime()}};
}

}  // namespace

const Prober& c_prober() {
  static const Prober prober{
      .dialect = Prober::Dialect::c,
      .outline = outline_with_braces,
      .confusions = {"&& ||", "and or", "true false", "first second", "front back",
                     "push_back push_front", "pop_back pop_front", "lower_bound upper_bound",
                     "min_element max_element", "begin rbegin", "INT_MAX INT_MIN LLONG_MAX",
                     "toupper tolower", "greater less"},
      .number_wrappers = {{"(($) < 0 ? -($) : ($))", 7}, {"(($) > 0 ? ($) : 0)", 6}},
      .extremes = {"(($) > # ? ($) : #)", "(($) < # ? ($) : #)"},
      .negation = {"!($)", 3},
      .truths = {"1", "0"},
      .print_a_text = "puts(\"$\")",
      .sorts = {{"vector<", {"sort($.begin(), $.end())", 5}},
                {"vector<", {"sort($.rbegin(), $.rend())", 7}},
                {"string", {"sort($.begin(), $.end())", 8}}},
      .lengths = {{"string vector<int> vector<ll> vector<longlong>", "$.size()"}},
      .infinities = {"1000000000", "-1000000000"},
      .wide_integer = "long long",
      .schema = {.probe = "(!upsolve_reports || upsolve_at($))",
                 .chosen = "upsolve_edit",
                 .step = "(void)($)",
                 .all_steps = "($)"},
      .with_runtime = with_c_runtime,
      .wider_integers = with_wider_c_integers,
      .exact_arithmetic = with_wider_c_reals,
      .fast_input_and_output = with_fast_streams,
      .memory_of_zeros = [](Code& code) { return with_filled_memory(code, "zero", 0); },
      .memory_of_garbage = [](Code& code) { return with_filled_memory(code, "pattern", 90); }};
  return prober;
}

}  // namespace upsolve::diagnosis
