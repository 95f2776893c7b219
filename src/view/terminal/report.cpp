#include "view/terminal/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/terminal/excerpt.hpp"
#include "view/terminal/extra_output.hpp"
#include "view/terminal/side_by_side.hpp"
#include "view/text/columns.hpp"
#include "view/text/crash_cause.hpp"
#include "view/text/sentences.hpp"
#include "view/text/verdict.hpp"

namespace upsolve::view {
namespace {

using model::Verdict;

constexpr std::size_t kLeastVerdictWidth = 13;
constexpr Excerpt kOutputExcerpt{.whole = 7, .head = 6, .tail = 0, .columns = 78};
constexpr Excerpt kDialogueExcerpt{.whole = 20, .head = 8, .tail = 11, .columns = 78};
constexpr Excerpt kFormatExcerpt{.whole = 16, .head = 4, .tail = 11, .columns = 98};
// Java names the exception at the start of a trace, and Python at the end.
constexpr Excerpt kErrorsExcerpt{
    .whole = 7, .head = 3, .tail = 3, .columns = 158, .line_ends = true};
// A compiler's first error is the one to fix.
constexpr Excerpt kMessageExcerpt{.whole = 20, .head = 19, .tail = 0, .columns = 318};

std::string headline(const model::Report& report, const Sentences& said, const Style& style) {
  std::string detail;
  if (report.verdict == Verdict::passed) detail = ", " + grounds_of_pass(report);
  if (const std::string_view reason = reason_in_short(report); !reason.empty())
    detail = fmt::format(", {}", reason);
  if (!said.ending.empty()) detail += fmt::format(" ({})", one_line(said.ending));
  return fmt::format("{}: {}{}\n", style.paint(Ink::bold, one_line(report.solution)),
                     style.paint(ink_of(report.verdict), in_words(report.verdict)), detail);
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
  std::string text = fmt::format("\n  {}\n{}", style.paint(Ink::bold, tr("Input")),
                                 input_lines(found.input, style));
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
  if (style.verbose && found.format && format_may_be_at_fault(report, found)) {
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

}  // namespace

std::string terminal_verdict(const model::Report& report, const Style& style) {
  const Sentences said(report);
  const bool is_inconclusive = report.verdict == Verdict::inconclusive;
  std::string text = report.guess ? one_line(said.guess) + '\n' : "";
  text += headline(report, said, style);
  if (is_inconclusive) text += wrapped(said.message);
  if (style.verbose && report.runs > 0) text += style.paint(Ink::faint, effort(report)) + '\n';
  const std::string place = report.solution + ':';
  Excerpt of_a_message = kMessageExcerpt;
  of_a_message.place = place;
  if (!is_inconclusive) text += excerpt_of(said.message, of_a_message, style);
  text += test_lines(report.tests, style);
  if (const auto& shown = report.counterexample ? report.counterexample : report.run)
    text += evidence(report, *shown, said, style);
  if (report.counterexample || report.run || !report.tests.empty()) text += '\n';
  return text;
}

std::string terminal_report(const model::Report& report, const FollowUp& follow_up,
                            const Style& style) {
  return terminal_verdict(report, style) + terminal_remarks(report, follow_up, style);
}

}  // namespace upsolve::view
