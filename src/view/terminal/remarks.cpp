// The part of a report that follows the counterexample. A learner gets the diagnosis and one next
// step; which parts were used and what was drawn is for --verbose.

#include <fmt/format.h>

#include "support/shell_quoting.hpp"
#include "support/translation.hpp"
#include "view/terminal/excerpt.hpp"
#include "view/terminal/located.hpp"
#include "view/terminal/report.hpp"
#include "view/text/columns.hpp"
#include "view/text/hints.hpp"
#include "view/text/sentences.hpp"
#include "view/text/verdict.hpp"

namespace upsolve::view {
namespace {

using model::Verdict;

/// Empty where the report has already said what to do.
std::string next_step(const model::Report& report, const Sentences& said) {
  if (report.diagnosis && report.diagnosis->hides_an_edit && is_refuted(report))
    return std::string(tr("look at that place, or add --reveal to see the change."));
  if (report.verdict == Verdict::passed) return said.advice;
  if (!is_refuted(report) || !report.counterexample || !hints_for(report).empty()) return "";
  if (is_too_long_to_show(report.counterexample->input)) return said.advice;
  if (report.diagnosis && report.diagnosis->edit) return "";
  return std::string(tr("work this input through by hand; --verbose shows where it came from."));
}

class Remarks {
 public:
  Remarks(const model::Report& report, const Sentences& said, const FollowUp& follow_up,
          const Style& style)
      : report_(report), said_(said), follow_up_(follow_up), style_(style) {}

  std::string text() && {
    add_findings();
    if (style_.verbose) add_bookkeeping();
    if (report_.collection) add(tr("From:"), one_line(said_.credit));
    add_warnings();
    add_the_whole_input();
    if (style_.verbose && report_.counterexample) {
      add(tr("Repeat:"), shell_command(follow_up_.command));
    } else if (const std::string step = next_step(report_, said_);
               !step.empty() && !style_.verbose) {
      add(tr("Next:"), one_line(step));
    }
    return std::move(text_);
  }

 private:
  void add(std::string_view label, std::string_view content, Ink ink = Ink::bold) {
    text_ += fmt::format("{} {}\n", style_.paint(ink, label), content);
  }

  void add_findings() {
    if (report_.earlier_failure_fixed)
      add(tr("Progress:"), tr("the earlier failure is fixed."), Ink::green);
    if (const std::string_view note = note_on_verdict(report_); !note.empty())
      add(tr("Note:"), note);
    for (const std::string& hint : hints_for(report_)) add(tr("Hint:"), hint);
    if (!said_.diagnosis.empty()) add(tr("Diagnosis:"), one_line(said_.diagnosis));
    if (!report_.diagnosis || !report_.diagnosis->nearest_right) return;
    const model::RightInput& right = *report_.diagnosis->nearest_right;
    text_ += fmt::format("\n  {}\n{}",
                         style_.paint(Ink::bold, tr("The nearest input on which it is right")),
                         input_lines(right.input, style_));
    for (const std::string& sentence : how_the_runs_differ(right)) text_ += wrapped(sentence);
    text_ += '\n';
  }

  void add_bookkeeping() {
    for (const std::string& doubt : doubts_about_the_reference(report_)) add(tr("Hint:"), doubt);
    if (report_.parts) add(tr("Used:"), one_line(said_.parts));
    if (report_.drawn) add(tr("Drawn:"), one_line(said_.drawn));
    if (!report_.counterexample) return;
    const std::optional<model::Origin> origin = report_.counterexample->origin;
    if (report_.parts && origin == model::Origin::validator)
      add(tr("Origin:"), tr("upsolve made this input, and the validator accepts it."));
    if (report_.parts && is_refuted(report_) && origin == model::Origin::generator)
      add(tr("Origin:"), tr("a generator made the input that showed this failure first."));
    if (origin == model::Origin::remembered)
      add(tr("Note:"), tr("an input remembered from an earlier check found this, not the seed."));
  }

  void add_warnings() {
    for (const std::string& adaptation : said_.adaptations)
      add(tr("Adapted:"), one_line(adaptation), Ink::yellow);
    for (std::size_t at = 0; at < said_.warnings.size(); ++at) {
      if (style_.verbose || !is_about_a_collections_files(report_, report_.warnings[at]))
        add(tr("Warning:"), one_line(said_.warnings[at]), Ink::yellow);
    }
    if (!report_.sandbox)
      add(tr("Warning:"), tr("the program ran without a sandbox."), Ink::yellow);
  }

  void add_the_whole_input() {
    if (report_.verdict == Verdict::inconclusive && report_.run &&
        is_too_long_to_show(report_.run->input))
      add(tr("Whole input:"), tr("--json prints it."));
    if (!report_.counterexample || !is_too_long_to_show(report_.counterexample->input)) return;
    add(tr("Whole input:"), follow_up_.saved_input
                                ? shell_word(follow_up_.saved_input->string())
                                : std::string(tr("it could not be saved, but --json prints it.")));
  }

  const model::Report& report_;
  const Sentences& said_;
  const FollowUp& follow_up_;
  const Style& style_;
  std::string text_;
};

}  // namespace

std::string terminal_remarks(const model::Report& report, const FollowUp& follow_up,
                             const Style& style) {
  const Sentences said(report);
  return (report.diagnosis ? located_lines(*report.diagnosis, report.solution, said.grounds, style)
                           : "") +
         Remarks(report, said, follow_up, style).text();
}

}  // namespace upsolve::view
