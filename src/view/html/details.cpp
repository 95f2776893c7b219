#include "view/html/details.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/shell_quoting.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/html/document.hpp"
#include "view/html/explanation_json.hpp"
#include "view/html/outputs.hpp"
#include "view/html/remedies.hpp"
#include "view/terminal/located.hpp"
#include "view/text/columns.hpp"
#include "view/text/hints.hpp"
#include "view/text/sentences.hpp"
#include "view/text/verdict.hpp"
#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

constexpr int kLinesAroundAFault = 5;
constexpr std::size_t kColumnsOfALine = 300;

std::string card_html(std::string_view kind, std::string_view title, std::string_view content) {
  return fmt::format("<section class=\"card {}\"><h2>{}</h2>{}</section>\n", kind, title, content);
}

std::string outcome_html(const model::Report& report, const Sentences& said) {
  std::string more;
  if (report.verdict == model::Verdict::passed) {
    more = fmt::format(", {}.", grounds_of_pass(report));
    if (!report.tried_every_input) more += fmt::format(" {}", tr("That is no proof."));
  } else if (const std::string_view reason = reason_in_short(report); !reason.empty()) {
    more = fmt::format(", {}", reason);
  }
  if (!said.ending.empty()) more += fmt::format(" ({})", html_text(said.ending));
  std::string html = fmt::format("<p class=\"outcome\">{}{}</p>",
                                 verdict_html(report.verdict, report.judged == 0), more);
  if (report.earlier_failure_fixed) {
    html += fmt::format("<p class=\"fixed\"><b>{}</b> {}</p>\n", tr("Progress:"),
                        tr("the earlier failure is fixed."));
  }
  if (report.verdict == model::Verdict::inconclusive && report.message) {
    html += fmt::format("<p class=\"why\">{}</p>{}\n", html_text(said.message),
                        buttons_html(remedies_for(*report.message)));
  }
  return html;
}

/// A tab keeps its depth, since indentation carries meaning.
std::string code_line_html(std::string_view line) {
  std::string spaced;
  for (const char letter : line) spaced += letter == '\t' ? "    " : std::string(1, letter);
  return html_text(clipped(one_line(spaced), kColumnsOfALine));
}

/// The lines around those that are marked. Each has its number, which copying leaves out.
std::string source_html(const model::Diagnosis& diagnosis, std::size_t limit) {
  const std::vector<std::string_view> all = lines(diagnosis.source);
  const int context = diagnosis.source.size() <= limit ? kLinesAroundAFault : 2;
  std::string html;
  for (int number = 1, last_shown = 0; number <= std::ssize(all); ++number) {
    const auto is_near = [&](int marked) { return std::abs(marked - number) <= context; };
    if (std::ranges::none_of(diagnosis.lines, is_near)) continue;
    const int previous = std::exchange(last_shown, number);
    if (previous > 0 && number > previous + 1) html += "<span data-line=\"⋮\">\n</span>";
    html += fmt::format("<{0} data-line=\"{1}\"{3}>{2}\n</{0}>",
                        std::ranges::count(diagnosis.lines, number) > 0 ? "mark" : "span", number,
                        code_line_html(all[number - 1]),
                        number == diagnosis.lines.front() ? " class=\"likeliest\"" : "");
  }
  return html.empty() ? "" : fmt::format("<pre class=\"source\" tabindex=\"0\">{}</pre>", html);
}

/// "Line 3, line 8". The diagnosis names at least one.
std::string lines_in_words(const model::Diagnosis& diagnosis) {
  const int first = diagnosis.lines.front();
  std::string list = diagnosis.lacks_a_statement ? tr("Between lines {} and {}", first - 1, first)
                                                 : tr("Line {}", first);
  for (std::size_t at = 1; at < diagnosis.lines.size(); ++at)
    list = tr("{}, line {}", list, diagnosis.lines[at]);
  return list;
}

std::string edit_html(const std::optional<model::LineEdit>& edit) {
  if (!edit) return "";
  const auto side = [](std::string_view tag, std::string_view line) {
    return line.empty() ? "" : fmt::format("<{0}>{1}\n</{0}>", tag, code_line_html(line));
  };
  return fmt::format("<h3>{}</h3><pre class=\"edit\" tabindex=\"0\">{}{}</pre>",
                     what_it_does(*edit), side("del", edit->from), side("ins", edit->to));
}

std::string diagnosis_html(const model::Diagnosis& diagnosis, const Sentences& said,
                           const FollowUp& follow_up, std::size_t limit) {
  std::string html =
      said.diagnosis.empty() ? "" : fmt::format("<p>{}</p>", html_text(said.diagnosis));
  if (!diagnosis.lines.empty()) {
    html += fmt::format("<p><b>{}.</b> {}</p>{}", lines_in_words(diagnosis),
                        html_text(said.grounds), source_html(diagnosis, limit));
  }
  html += edit_html(diagnosis.edit) + edit_html(diagnosis.second_edit);
  if (diagnosis.hides_an_edit && !follow_up.command.empty())
    html += aside_html(tr("Add --reveal to the command to see the change."));
  if (const auto& right = diagnosis.nearest_right) {
    html += text_html(tr("The nearest input on which it is right"), right->input, limit);
    for (const std::string& sentence : how_the_runs_differ(*right))
      html += fmt::format("<p>{}</p>", html_text(sentence));
  }
  return fmt::format(
      "<section class=\"card diagnosis\"><h2>{}{}</h2>{}</section>\n", tr("Diagnosis"),
      diagnosis.mistake ? fmt::format(" <code>{}</code>", html_text(*diagnosis.mistake)) : "",
      html);
}

std::string remark_html(std::string_view label, std::string_view text,
                        const Remedies& remedies = {}) {
  return fmt::format("<li><b>{}</b> {}{}</li>", label, html_text(text), buttons_html(remedies));
}

/// What a learner should read beside the verdict.
std::string remarks_html(const model::Report& report, const Sentences& said) {
  std::string items;
  if (const std::string_view note = note_on_verdict(report); !note.empty())
    items += remark_html(tr("Note:"), note);
  const Remedies comparing =
      may_be_compared_otherwise(report) ? Remedies{"checker", "settings"} : Remedies();
  for (const std::string& hint : hints_for(report))
    items += remark_html(tr("Hint:"), hint, comparing);
  for (const std::string& adaptation : said.adaptations)
    items += remark_html(tr("Adapted:"), adaptation);
  for (std::size_t at = 0; const model::Message& warning : report.warnings) {
    const std::string& text = said.warnings[at++];
    if (!is_about_a_collections_files(report, warning))
      items += remark_html(tr("Warning:"), text, remedies_for(warning));
  }
  if (!report.sandbox)
    items += remark_html(tr("Warning:"), tr("the program ran without a sandbox."));
  for (const model::TestResult& test : report.tests)
    items += remark_html(tr("Test:"), test.name + ": " + in_words(test));
  const auto* advice = report.parts && !said.advice.empty()
                           ? std::get_if<model::Message>(&report.parts->values.back())
                           : nullptr;
  if (advice != nullptr && report.verdict != model::Verdict::inconclusive)
    items += remark_html(tr("Next:"), said.advice, remedies_for(*advice));
  if (report.collection) items += remark_html(tr("From:"), said.credit);
  return items.empty() ? "" : fmt::format("<div class=card><ul class=remarks>{}</ul></div>", items);
}

/// How the check went. It is folded away, as the terminal keeps it for --verbose.
std::string bookkeeping_html(const model::Report& report, const Sentences& said,
                             std::size_t limit) {
  std::string effort = html_text(report.problem);
  if (report.runs > 0) {
    effort += " · " + tr("{} · {} · {} · {:.1f} s · seed {}", html_text(report.language),
                         tr_counted(report.inputs, "input"), tr_counted(report.runs, "run"),
                         report.seconds, report.seed);
  }
  std::string items;
  for (const std::string& doubt : doubts_about_the_reference(report))
    items += remark_html(tr("Hint:"), doubt);
  if (report.parts) items += remark_html(tr("Used:"), said.parts);
  if (report.drawn) items += remark_html(tr("Drawn:"), said.drawn);
  for (std::size_t at = 0; at < report.warnings.size(); ++at) {
    if (is_about_a_collections_files(report, report.warnings[at]))
      items += remark_html(tr("Warning:"), said.warnings[at]);
  }
  std::string format;
  if (const auto& found = report.counterexample) {
    if (report.parts && found->origin == model::Origin::validator)
      items +=
          remark_html(tr("Origin:"), tr("upsolve made this input, and the validator accepts it."));
    if (report.parts && is_refuted(report) && found->origin == model::Origin::generator)
      items += remark_html(tr("Origin:"),
                           tr("a generator made the input that showed this failure first."));
    if (found->origin == model::Origin::remembered)
      items += remark_html(
          tr("Note:"), tr("an input remembered from an earlier check found this, not the seed."));
    if (found->format && is_refuted(report))
      format = text_html(tr("The format that allowed it"), *found->format, limit);
  }
  return fmt::format(
      "<details class=\"card bookkeeping\"><summary>{}</summary>"
      "<p class=\"aside\">{}</p><ul class=remarks>{}</ul>{}</details>\n",
      tr("About this check"), effort, items, format);
}

/// Only a checker objects to an output in words, or accepts one with other words than the answer's.
bool shows_a_checker(const model::Report& report, const model::Counterexample& found) {
  if (!found.expected) return false;
  if (model::rejects_the_output(report.verdict)) return found.ending.has_value();
  if (report.reason == model::Reason::partial_score) return true;
  const bool is_accepted = report.verdict == model::Verdict::passed ||
                           report.verdict == model::Verdict::undefined_behaviour ||
                           report.reason == model::Reason::near_the_limit;
  const bool is_strict = !found.comparison.tolerance && !found.comparison.ignore_case;
  const std::string expected = found.expected_with_heading();
  return is_accepted && is_strict && !found.truncated && words(expected) != words(found.actual);
}

std::string_view title_of_counterexample(model::Verdict verdict) {
  if (verdict == model::Verdict::inconclusive) return tr("The input in question");
  return verdict == model::Verdict::undefined_behaviour ? tr("An input that shows it")
                                                        : tr("An input on which it fails");
}

std::string call_html(const Sentences& said) {
  return said.call.empty()
             ? ""
             : fmt::format("<p class=\"follow-up\"><code>{}</code></p>", html_text(said.call));
}

/// On the local page a brute force is written in a hurry, and is one press away.
std::string doubt_html(const model::Report& report) {
  if (!is_on_the_page() || doubts_about_the_reference(report).empty()) return "";
  return fmt::format("<p class=\"aside doubt\">{}{}</p>",
                     tr("Is the expected output wrong, or are both right?"),
                     buttons_html({"reference", "checker"}));
}

std::string follow_up_html(const FollowUp& follow_up, bool input_is_cut) {
  const auto line = [](std::string_view label, std::string_view command) {
    return fmt::format("<p class=\"follow-up\"><b>{}</b> <code>{}</code></p>", label,
                       html_text(command));
  };
  std::string html;
  if (input_is_cut && !is_on_the_page()) {
    html = follow_up.saved_input
               ? line(tr("Whole input:"), shell_word(follow_up.saved_input->string()))
               : aside_html(tr("The results of check --json hold the whole input."));
  }
  return follow_up.command.empty() ? html
                                   : html + line(tr("Repeat:"), shell_command(follow_up.command));
}

}  // namespace

std::string verdict_html(model::Verdict verdict, bool judged_nothing) {
  const Ink ink =
      judged_nothing && verdict == model::Verdict::passed ? Ink::yellow : ink_of(verdict);
  const std::string_view trouble = ink == Ink::red ? "fail" : "warn";
  return fmt::format("<span class=\"verdict {}\">{}</span>", ink == Ink::green ? "pass" : trouble,
                     in_words(verdict));
}

std::string guesses_html(std::span<const model::Report> reports) {
  std::string html;
  for (const std::string& guess : guesses_in(reports))
    html += fmt::format("<p class=\"guess\">{}</p>\n", html_text(guess));
  return html;
}

std::string Details::html(const model::Report& report, const FollowUp& follow_up) {
  const Sentences said(report);
  std::string page = guesses_html({&report, 1}) + outcome_html(report, said);
  if (report.diagnosis) page += diagnosis_html(*report.diagnosis, said, follow_up, limits_.text);
  if (report.message && report.verdict != model::Verdict::inconclusive) {
    page += card_html(
        "cause", tr("The cause"),
        text_html("", said.message, limits_.text) + buttons_html(remedies_for(*report.message)));
  }
  if (const auto& run = report.run) {
    page += card_html("run", tr("The run"),
                      text_html(tr("Input"), run->input, limits_.text) + call_html(said) +
                          outputs_html(*run, limits_.text, shows_a_checker(report, *run)));
  }
  const std::string ending =
      remarks_html(report, said) + bookkeeping_html(report, said, limits_.text);
  if (!report.counterexample) return page + ending;

  const model::Counterexample& found = *report.counterexample;
  const std::string id = explain(report);
  std::string input = text_html(tr("Input"), found.input, limits_.text);
  if (!id.empty()) {
    input = fmt::format(
        R"(<div class="pair drawn">{}<div class="still" data-explanation="{}"></div></div>)", input,
        id);
  }
  if (!found.assumed.empty()) {
    input += fmt::format("<h3>{}</h3>", tr("Does the input keep to this?"));
    for (const std::string& sentence : found.assumed)
      input += fmt::format("<p class=\"why\">{}</p>", html_text(sentence));
  }
  page += card_html(
      "run", title_of_counterexample(report.verdict),
      input + call_html(said) + outputs_html(found, limits_.text, shows_a_checker(report, found)) +
          doubt_html(report) + follow_up_html(follow_up, found.input.size() > limits_.text));
  page += ending;
  if (id.empty()) return page;
  return page + card_html("steps", tr("The right solution on this input"),
                          fmt::format(R"(<div class="player" data-explanation="{}"></div>)", id));
}

std::string Details::explain(const model::Report& report) {
  const auto& found = report.counterexample;
  if (!found || found->input.size() > limits_.text) return "";
  const auto [entry, is_new] = id_of_.try_emplace({report.problem, found->input});
  if (!is_new) return entry->second;

  const auto explanation = lookup_.explanation(report);
  if (!explanation) return "";
  const std::string id = fmt::format("steps-{}", id_of_.size());
  const std::string element = html_data(id, packed(*explanation));
  if (data_.size() + element.size() > limits_.explanations) return "";
  data_ += element;
  entry->second = id;
  return entry->second;
}

}  // namespace upsolve::view
