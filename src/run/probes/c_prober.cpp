#include "run/build/artifact.hpp"
#include "run/embedded.hpp"
#include "run/probes/prober.hpp"
#include "run/probes/rewriter.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

File c_runtime() { return {"upsolve_runtime.c", std::string(embedded("probes/c_runtime.c"))}; }

/// The declarations come after the first includes, so that a precompiled header still serves.
Variant with_c_probes(std::string text, const Program& program) {
  const std::size_t start = Tokens(text, program.artifact->language->syntax).offset(0);
  text.insert(start,
              "extern unsigned upsolve_edit, upsolve_reports; unsigned upsolve_at(unsigned); ");
  return {.text = std::move(text),
          // The last three keep each error to one line, which names the place in the source.
          .flags = {"-O0", "-ftrivial-auto-var-init=pattern", "-fmax-errors=0",
                    "-fcompare-debug-second", "-ftrack-macro-expansion=0",
                    "-fno-diagnostics-show-caret"},
          .sources = {c_runtime()}};
}

/// Calls `change` for each token, those of macros included.
std::optional<Variant> rewritten(const Tokens& tokens, const auto& change) {
  Rewriter rewriter(tokens);
  const int end = tokens.macro_values().empty() ? tokens.end() : tokens.macro_values().back().end;
  for (int at = 0; at < end; ++at) change(rewriter, at);
  return rewriter.has_changes() ? std::optional(Variant{rewriter.text()}) : std::nullopt;
}

/// Gives each conversion of a format that ends in one of `letters` another length.
std::string with_length(std::string format, std::string_view letters, std::string_view length) {
  for (std::size_t at = format.find('%'); at != format.npos; at = format.find('%', at + 1)) {
    const std::size_t start = format.find_first_not_of("0123456789.+- ", at + 1);
    at = format.find_first_not_of("lL", start);
    if (at == format.npos) break;
    if (letters.find(format[at]) != letters.npos) format.replace(start, at - start, length);
  }
  return format;
}

std::optional<Variant> with_wider_c_integers(const Tokens& tokens) {
  bool has_ints = false;
  std::optional<Variant> made = rewritten(tokens, [&](Rewriter& rewriter, int at) {
    const std::string_view text = tokens[at].text;
    const bool is_of_main = tokens.is(at + 1, "main") || tokens.is(at - 2, "main");
    if (tokens.is(at, "int") && !tokens.is(at - 1, "long short") && !is_of_main) {
      rewriter[at] =
          tokens.is(at + 1, "(") && !tokens.is(at - 1, "<") ? "(long long)" : "long long";
      has_ints = true;
    } else if (tokens.is_number(at) && text.find_first_not_of("0123456789'") == text.npos) {
      rewriter[at] += "LL";
    } else if (tokens.is(at, "abs")) {
      rewriter[at] = "llabs";
    } else if (tokens[at].is_literal() && mentions(text, "%")) {
      rewriter[at] = with_length(rewriter[at], "diu", "ll");
    }
  });
  return has_ints ? made : std::nullopt;
}

std::optional<Variant> with_wider_c_reals(const Tokens& tokens) {
  bool has_reals = false;
  std::optional<Variant> made = rewritten(tokens, [&](Rewriter& rewriter, int at) {
    const std::string_view text = tokens[at].text;
    if (tokens.is(at, "float double") && !tokens.is(at - 1, "long")) {
      rewriter[at] = tokens.is(at + 1, "(") ? "(long double)" : "long double";
      has_reals = true;
    } else if (tokens.is(at, "sqrt cbrt pow log log2 log10 exp hypot ceil floor round") &&
               tokens.is(at + 1, "(") && !tokens.is_name(at - 1)) {
      rewriter[at] += 'l';
      has_reals = true;
    } else if (tokens.is_number(at) && text.find_first_not_of("0123456789.e-") == text.npos &&
               text.find_first_of(".e") != text.npos) {
      rewriter[at] += 'L';
    } else if (tokens[at].is_literal() && mentions(text, "%")) {
      rewriter[at] = with_length(rewriter[at], "feg", "L");
    }
  });
  return has_reals ? made : std::nullopt;
}

std::optional<Variant> with_fast_streams(const Tokens& tokens) {
  if (!mentions(tokens.source(), "cin") && !mentions(tokens.source(), "cout")) return std::nullopt;
  return rewritten(tokens, [&](Rewriter& rewriter, int at) {
    if (tokens.is(at, "endl")) {
      rewriter[at] = "'\\n'";
      if (tokens.is(at - 1, "::")) rewriter[at - 1] = rewriter[at - 2] = "";
    } else if (tokens.is(at, "main") && tokens.is(tokens.closing(at + 1) + 1, "{")) {
      rewriter[tokens.closing(at + 1) + 1] +=
          " std::ios::sync_with_stdio(false); std::cin.tie(nullptr);";
    }
  });
}

std::optional<Variant> c_copy_for(Experiment experiment, const Tokens& tokens) {
  const auto filled = [&](const std::string& locals, const std::string& heap) {
    return Variant{.text = std::string(tokens.source()),
                   .flags = {"-ftrivial-auto-var-init=" + locals, "-DUPSOLVE_FILL=" + heap,
                             "-Wl,--wrap=malloc"},
                   .sources = {c_runtime()}};
  };
  switch (experiment) {
    case Experiment::wider_integers: return with_wider_c_integers(tokens);
    case Experiment::exact_arithmetic: return with_wider_c_reals(tokens);
    case Experiment::fast_input_and_output: return with_fast_streams(tokens);
    case Experiment::memory_of_zeros: return filled("zero", "0");
    default: return filled("pattern", "90");
  }
}

}  // namespace

const Prober& c_prober() {
  static const Prober prober{
      .outline = outline_with_braces,
      .confusions = {"&& ||", "and or", "min max", "true false", "break continue", "first second",
                     "front back", "push_back push_front", "pop_back pop_front", "ceil floor round",
                     "lower_bound upper_bound", "min_element max_element", "begin rbegin",
                     "INT_MAX INT_MIN LLONG_MAX", "toupper tolower", "greater less"},
      .number_wrappers = {{"(($) < 0 ? -($) : ($))", 5}, {"(($) > 0 ? ($) : 0)", 6}},
      .extremes = {"(($) > # ? ($) : #)", "(($) < # ? ($) : #)"},
      .negation = {"!($)", 3},
      .truths = {"1", "0"},
      .last_statement = "return 0",
      .wide_integer = "long long",
      .switching = Switching{.probe = "(!upsolve_reports || upsolve_at($))",
                             .edit = "upsolve_edit",
                             .step = {"(void)($)"},
                             .all_steps = {"($)"},
                             .complete = with_c_probes},
      .copy_for = c_copy_for};
  return prober;
}

}  // namespace upsolve::run
