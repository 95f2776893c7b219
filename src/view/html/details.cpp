#include "view/html/details.hpp"

#include <fmt/core.h>

#include "format/read/read.hpp"
#include "support/text.hpp"
#include "view/html/document.hpp"
#include "view/html/explanation_json.hpp"
#include "view/html/outputs.hpp"
#include "view/text/hints.hpp"
#include "view/text/verdict.hpp"

namespace upsolve::view {
namespace {

std::string card_html(std::string_view title, std::string_view content) {
  return fmt::format("<section class=\"card\"><h2>{}</h2>{}</section>\n", title, content);
}

std::string outcome_html(const model::Report& report) {
  std::string more;
  if (report.verdict == model::Verdict::passed) {
    more = fmt::format(", {}. That is no proof.", grounds_of_pass(report));
  } else if (report.counterexample && !report.counterexample->ending.empty()) {
    more = fmt::format(" ({})", html_text(report.counterexample->ending));
  }
  std::string effort = html_text(report.problem);
  if (report.runs > 0) {
    effort += fmt::format(" · {} · {} · {} · {:.1f} s · seed {}", html_text(report.language),
                          counted(report.inputs, "input"), counted(report.runs, "run"),
                          report.seconds, report.seed);
  }
  return fmt::format("<p class=\"outcome\">{}{}</p><p class=\"aside\">{}</p>\n",
                     verdict_html(report.verdict), more, effort);
}

std::string diagnosis_html(const model::Diagnosis& diagnosis) {
  return fmt::format(
      "<section class=\"card diagnosis\"><h2>Diagnosis{}</h2><p>{}</p></section>\n",
      diagnosis.mistake ? fmt::format(" <code>{}</code>", html_text(*diagnosis.mistake)) : "",
      html_text(diagnosis.text));
}

std::string remarks_html(const model::Report& report) {
  std::string items;
  const auto remark = [&](std::string_view label, std::string_view text) {
    items += fmt::format("<li><b>{}:</b> {}</li>", label, html_text(text));
  };
  if (report.earlier_failure_fixed) remark("Progress", "the earlier failure is fixed.");
  if (report.verdict == model::Verdict::extra_output) {
    remark("Note", "the answers are there, but a judge accepts nothing beside them.");
  }
  for (const std::string& hint : hints_for(report)) remark("Hint", hint);
  for (const model::Adaptation& adaptation : report.adaptations) remark("Adapted", adaptation.text);
  if (report.drawn) remark("Drawn", *report.drawn);
  for (const std::string& warning : report.warnings) remark("Warning", warning);
  if (!report.sandbox) remark("Warning", "the program ran without a sandbox.");
  return items.empty() ? "" : fmt::format("<div class=card><ul class=remarks>{}</ul></div>", items);
}

/// Saved results may come from a user's problem that only shares its name with this one, so the
/// input must be legal here and have the expected answer.
std::optional<model::Explanation> explanation_that_fits(const model::Problem& problem,
                                                        const model::Counterexample& found) {
  try {
    model::Explanation explanation = problem.explain(format::read(problem.format, found.input));
    if (!found.expected || !judging::answer_within(explanation.answer, *found.expected)) return {};
    return explanation;
  } catch (const UserError&) {
    return {};
  }
}

}  // namespace

std::string verdict_html(model::Verdict verdict) {
  const Ink ink = ink_of(verdict);
  const std::string_view trouble = ink == Ink::red ? "fail" : "warn";
  return fmt::format("<span class=\"verdict {}\">{}</span>", ink == Ink::green ? "pass" : trouble,
                     in_words(verdict));
}

std::string Details::html(const model::Report& report) {
  std::string page = outcome_html(report);
  if (report.diagnosis) page += diagnosis_html(*report.diagnosis);
  page += remarks_html(report);
  if (report.message) page += card_html("The cause", text_html("", *report.message, room_.text));
  if (!report.counterexample) return page;

  const std::string id = explain(report);
  std::string input = text_html("Input", report.counterexample->input, room_.text);
  if (!id.empty()) {
    input = fmt::format(
        R"(<div class="pair drawn">{}<div class="still" data-explanation="{}"></div></div>)", input,
        id);
  }
  page += card_html("An input on which it fails",
                    input + outputs_html(report.verdict, *report.counterexample, room_.text));
  if (const auto& format = report.counterexample->format) {
    page += card_html("The format that allowed it", text_html("", *format, room_.text));
  }
  if (id.empty()) return page;
  return page + card_html("The right solution on this input",
                          fmt::format(R"(<div class="player" data-explanation="{}"></div>)", id));
}

std::string Details::explain(const model::Report& report) {
  const model::Problem* problem = find_problem_(report.problem);
  const auto& found = report.counterexample;
  if (problem == nullptr || !problem->explain || !found || found->input.size() > room_.text) {
    return "";
  }
  const auto [entry, is_new] = id_of_.try_emplace({report.problem, found->input});
  if (!is_new) return entry->second;

  const auto explanation = explanation_that_fits(*problem, *found);
  if (!explanation) return "";
  const std::string id = fmt::format("steps-{}", id_of_.size());
  const std::string element = html_data(id, packed(*explanation));
  if (data_.size() + element.size() > room_.explanations) return "";
  data_ += element;
  entry->second = id;
  return entry->second;
}

}  // namespace upsolve::view
