#include "view/terminal/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/shell_quoting.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/terminal/extra_output.hpp"
#include "view/terminal/located.hpp"
#include "view/terminal/side_by_side.hpp"
#include "view/text/columns.hpp"
#include "view/text/crash_cause.hpp"
#include "view/text/hints.hpp"
#include "view/text/sentences.hpp"
#include "view/text/verdict.hpp"

namespace upsolve::view {
namespace {

using model::Verdict;

/// How much of a text is shown: all of it up to `whole` lines, and otherwise its two ends.
struct Excerpt {
  std::size_t whole;
  std::size_t head;
  std::size_t tail;
  std::size_t columns;
  bool line_ends = false;  ///< A line that is too long loses its middle, not its end.
};

constexpr std::size_t kLeastVerdictWidth = 13;
constexpr std::size_t kColumnsOfProse = 78;
constexpr Excerpt kInputExcerpt{.whole = 17, .head = 6, .tail = 0, .columns = 78};
constexpr Excerpt kOutputExcerpt{.whole = 7, .head = 6, .tail = 0, .columns = 78};
constexpr Excerpt kDialogueExcerpt{.whole = 20, .head = 8, .tail = 11, .columns = 78};
constexpr Excerpt kFormatExcerpt{.whole = 16, .head = 4, .tail = 11, .columns = 98};
// Java names the exception at the start of a trace, and Python at the end.
constexpr Excerpt kErrorsExcerpt{
    .whole = 7, .head = 3, .tail = 3, .columns = 158, .line_ends = true};
// A compiler's first error is the one to fix.
constexpr Excerpt kMessageExcerpt{.whole = 20, .head = 19, .tail = 0, .columns = 318};

std::string line_within(std::string_view bytes, const Excerpt& excerpt) {
  const std::string line = one_line(bytes);
  const std::size_t columns = width(line);
  if (!excerpt.line_ends || columns <= excerpt.columns) return clipped(line, excerpt.columns);
  const std::size_t half = excerpt.columns / 2;
  return clipped(line, half) + clipped(line, half, columns - half);
}

std::string excerpt_of(std::string_view text, const Excerpt& excerpt, const Style& style) {
  const auto all = lines(text);
  const std::size_t hidden =
      all.size() > excerpt.whole ? all.size() - excerpt.head - excerpt.tail : 0;
  std::string shown;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (at < excerpt.head || at >= excerpt.head + hidden) {
      shown += "  " + line_within(all[at], excerpt) + '\n';
    } else if (at == excerpt.head) {
      const std::string note =
          "(" + tr_counted(static_cast<std::int64_t>(hidden), "more line") + ")";
      shown += "  " + style.paint(Ink::faint, note) + '\n';
    }
  }
  return shown;
}

std::string headline(const model::Report& report, const Sentences& said, const Style& style) {
  std::string detail;
  if (report.verdict == Verdict::passed) detail = ", " + grounds_of_pass(report);
  if (const std::string_view reason = reason_in_short(report); !reason.empty())
    detail = fmt::format(", {}", reason);
  if (!said.ending.empty()) detail += fmt::format(" ({})", one_line(said.ending));
  return fmt::format("{}: {}{}\n", style.paint(Ink::bold, one_line(report.solution)),
                     style.paint(ink_of(report.verdict), in_words(report.verdict)), detail);
}

/// Nothing is cut, since the advice comes last.
std::string wrapped(std::string_view sentences) {
  std::string text;
  for (const std::string_view line : lines(sentences))
    text += flowed(words(one_line(line)), " ", kColumnsOfProse, "  ");
  return text;
}

std::string effort(const model::Report& report) {
  return tr("{}, {}: {}, {}, {:.1f} s, seed {}", one_line(report.problem),
            one_line(report.language), tr_counted(report.inputs, "input"),
            tr_counted(report.runs, "run"), report.seconds, report.seed);
}

/// Both ends, and the exception if it stands between them, as above a deep Java trace.
std::string errors_excerpt(std::string_view errors, const std::string& exception,
                           const Style& style) {
  while (!errors.empty() && is_space(errors.back())) errors.remove_suffix(1);
  std::string shown = excerpt_of(errors, kErrorsExcerpt, style);
  const std::string cause = one_line(exception);
  const bool hidden =
      errors.find(exception) != errors.npos && shown.find(cause) == std::string::npos;
  if (!hidden) return shown;
  return shown + fmt::format("  {} {}\n", style.paint(Ink::bold, tr("The exception:")),
                             clipped(cause, kErrorsExcerpt.columns));
}

/// A transcript with a space after each mark.
std::string spaced(std::string_view transcript) {
  std::string text;
  for (const std::string_view line : lines(transcript)) {
    const bool marked = line.starts_with('<') || line.starts_with('>');
    text +=
        marked ? fmt::format("{} {}\n", line.front(), line.substr(1)) : fmt::format("{}\n", line);
  }
  return text.empty() ? std::string(tr("(nothing)")) : text;
}

/// No statement's bounds excuse a missing flush, or passing a limit on a tiny input.
bool format_may_be_at_fault(const model::Report& report, const model::Counterexample& found) {
  constexpr std::size_t kMostBytesOfATinyInput = 200;
  if (report.verdict == Verdict::inconclusive || found.near_miss != model::NearMiss::none)
    return false;
  if (report.diagnosis && report.diagnosis->mistake == "missing-flush") return false;
  return !model::passed_a_limit(report.verdict) || found.input.size() > kMostBytesOfATinyInput;
}

std::string evidence(const model::Report& report, const model::Counterexample& found,
                     const Sentences& said, const Style& style) {
  const std::string expected = found.expected_with_heading();
  const auto section = [&](std::string_view title, std::string_view text, const Excerpt& excerpt) {
    return fmt::format("\n  {}\n{}", style.paint(Ink::bold, title),
                       excerpt_of(text, excerpt, style));
  };
  std::string text = section(tr("Input"), found.input, kInputExcerpt);
  if (!said.call.empty()) text += "\n  " + one_line(said.call) + '\n';
  if (found.transcript) {
    text += section(tr("Dialogue: < from the interactor, > from the program"),
                    spaced(*found.transcript), kDialogueExcerpt);
  } else if (const auto& answer = found.difference.answer) {
    text += section(tr("Expected"), expected, kOutputExcerpt);
    text +=
        fmt::format("\n  {}\n{}", style.paint(Ink::bold, tr("Actual, with the extra text marked")),
                    extra_marked(found.actual, *answer, style));
  } else if (const auto spacing = visible_spacing(found)) {
    text += '\n' + side_by_side(*spacing, style);
  } else if (found.expected) {
    text += '\n' + side_by_side(expected, found.actual, found.difference.word, style);
  } else {
    text += section(tr("Actual"), found.actual.empty() ? tr("(nothing)") : found.actual,
                    kOutputExcerpt);
  }
  if (!words(found.errors).empty()) {
    text += fmt::format(
        "\n  {}\n{}",
        style.paint(Ink::bold, report.call ? tr("What it printed") : tr("Standard error")),
        errors_excerpt(found.errors, exception_of(report), style));
  }
  if (found.truncated)
    text +=
        fmt::format("  {}\n", tr("Only the first 64 KB of what the program printed were kept."));
  if (!found.assumed.empty())
    text += fmt::format("\n  {}\n", style.paint(Ink::bold, tr("Does the input keep to this?")));
  for (const std::string& sentence : found.assumed) text += wrapped("- " + one_line(sentence));
  if (found.format && format_may_be_at_fault(report, found)) {
    text += section(tr("The format that allowed it: does the statement promise more?"),
                    *found.format, kFormatExcerpt);
  }
  return text;
}

std::string test_lines(const std::vector<model::TestResult>& tests, const Style& style) {
  std::size_t name_width = 0;
  std::size_t verdict_width = kLeastVerdictWidth;
  for (const model::TestResult& test : tests) {
    name_width = std::max(name_width, width(one_line(test.name)));
    verdict_width = std::max(verdict_width, width(in_words(test)));
  }
  std::string text = tests.empty() ? "" : "\n";
  for (const model::TestResult& test : tests) {
    const bool settled = test.verdict && (test.judged || test.verdict != Verdict::passed);
    text += fmt::format("  {}  {}  {}\n", padded(one_line(test.name), name_width),
                        style.paint(settled ? ink_of(*test.verdict) : Ink::yellow,
                                    padded(in_words(test), verdict_width)),
                        tr("{:.2f} s", test.seconds));
  }
  return text;
}

std::string remarks(const model::Report& report, const Sentences& said, const FollowUp& follow_up,
                    const Style& style) {
  std::string text;
  const auto remark = [&](std::string_view label, Ink ink, std::string_view content) {
    text += fmt::format("{} {}\n", style.paint(ink, label), content);
  };
  if (report.earlier_failure_fixed)
    remark(tr("Progress:"), Ink::green, tr("the earlier failure is fixed."));
  if (const std::string_view note = note_on_verdict(report); !note.empty())
    remark(tr("Note:"), Ink::bold, note);
  for (const std::string& hint : hints_for(report)) remark(tr("Hint:"), Ink::bold, hint);
  if (!said.diagnosis.empty()) remark(tr("Diagnosis:"), Ink::bold, one_line(said.diagnosis));
  if (report.parts) remark(tr("Used:"), Ink::bold, one_line(said.parts));
  if (report.collection) remark(tr("From:"), Ink::bold, one_line(said.credit));
  if (report.drawn) remark(tr("Drawn:"), Ink::bold, one_line(said.drawn));
  for (const std::string& adaptation : said.adaptations) {
    remark(tr("Adapted:"), Ink::yellow, one_line(adaptation));
  }
  for (const std::string& warning : said.warnings)
    remark(tr("Warning:"), Ink::yellow, one_line(warning));
  if (!report.sandbox)
    remark(tr("Warning:"), Ink::yellow, tr("the program ran without a sandbox."));
  if (report.verdict == Verdict::inconclusive && report.run &&
      is_too_long_to_show(report.run->input))
    remark(tr("Whole input:"), Ink::bold, tr("--json prints it."));
  if (!report.counterexample) return text;

  if (report.parts && report.counterexample->origin == model::Origin::validator)
    remark(tr("Origin:"), Ink::bold, tr("upsolve made this input, and the validator accepts it."));
  if (report.parts && is_refuted(report) &&
      report.counterexample->origin == model::Origin::generator)
    remark(tr("Origin:"), Ink::bold,
           tr("a generator made the input that showed this failure first."));
  if (report.counterexample->origin == model::Origin::remembered) {
    remark(tr("Note:"), Ink::bold,
           tr("an input remembered from an earlier check found this, not the seed."));
  }
  if (is_too_long_to_show(report.counterexample->input)) {
    remark(tr("Whole input:"), Ink::bold,
           follow_up.saved_input ? shell_word(follow_up.saved_input->string())
                                 : std::string(tr("it could not be saved, but --json prints it.")));
  }
  remark(tr("Repeat:"), Ink::bold, shell_command(follow_up.command));
  return text;
}

}  // namespace

bool is_too_long_to_show(std::string_view input) {
  const auto all = lines(input);
  return all.size() > kInputExcerpt.whole || std::ranges::any_of(all, [](std::string_view line) {
           return width(one_line(line)) > kInputExcerpt.columns;
         });
}

std::string terminal_verdict(const model::Report& report, const Style& style) {
  const Sentences said(report);
  const bool is_inconclusive = report.verdict == Verdict::inconclusive;
  std::string text = report.guess ? one_line(said.guess) + '\n' : "";
  text += headline(report, said, style);
  if (is_inconclusive) text += wrapped(said.message);
  if (report.runs > 0) text += style.paint(Ink::faint, effort(report)) + '\n';
  if (!is_inconclusive) text += excerpt_of(said.message, kMessageExcerpt, style);
  text += test_lines(report.tests, style);
  if (const auto& shown = report.counterexample ? report.counterexample : report.run)
    text += evidence(report, *shown, said, style);
  if (report.counterexample || report.run || !report.tests.empty()) text += '\n';
  return text;
}

std::string terminal_remarks(const model::Report& report, const FollowUp& follow_up,
                             const Style& style) {
  const Sentences said(report);
  return (report.diagnosis ? located_lines(*report.diagnosis, said.grounds, style) : "") +
         remarks(report, said, follow_up, style);
}

std::string terminal_report(const model::Report& report, const FollowUp& follow_up,
                            const Style& style) {
  return terminal_verdict(report, style) + terminal_remarks(report, follow_up, style);
}

}  // namespace upsolve::view
