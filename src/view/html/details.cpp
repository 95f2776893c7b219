#include "view/html/details.hpp"

#include <fmt/core.h>

#include "support/text.hpp"
#include "view/html/document.hpp"
#include "view/html/explanation_json.hpp"
#include "view/html/outputs.hpp"
#include "view/text/hints.hpp"
#include "view/text/sentences.hpp"
#include "view/text/verdict.hpp"

namespace upsolve::view {
namespace {

std::string card_html(std::string_view title, std::string_view content) {
  return fmt::format("<section class=\"card\"><h2>{}</h2>{}</section>\n", title, content);
}

std::string outcome_html(const model::Report& report, const Sentences& said) {
  std::string more;
  if (report.verdict == model::Verdict::passed) {
    more = fmt::format(", {}. That is no proof.", grounds_of_pass(report));
  } else if (!said.ending.empty()) {
    more = fmt::format(" ({})", html_text(said.ending));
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

std::string diagnosis_html(const model::Diagnosis& diagnosis, std::string_view text) {
  return fmt::format(
      "<section class=\"card diagnosis\"><h2>Diagnosis{}</h2><p>{}</p></section>\n",
      diagnosis.mistake ? fmt::format(" <code>{}</code>", html_text(*diagnosis.mistake)) : "",
      html_text(text));
}

std::string remarks_html(const model::Report& report, const Sentences& said) {
  std::string items;
  const auto remark = [&](std::string_view label, std::string_view text) {
    items += fmt::format("<li><b>{}:</b> {}</li>", label, html_text(text));
  };
  if (report.earlier_failure_fixed) remark("Progress", "the earlier failure is fixed.");
  if (report.verdict == model::Verdict::extra_output) {
    remark("Note", "the answers are there, but a judge accepts nothing beside them.");
  }
  for (const std::string& hint : hints_for(report)) remark("Hint", hint);
  for (const std::string& adaptation : said.adaptations) remark("Adapted", adaptation);
  if (report.collection) remark("From", said.credit);
  if (report.parts) remark("Used", said.parts);
  for (const model::TestResult& test : report.tests)
    remark("Test", test.name + ": " + in_words(test));
  if (report.drawn) remark("Drawn", said.drawn);
  for (const std::string& warning : said.warnings) remark("Warning", warning);
  if (!report.sandbox) remark("Warning", "the program ran without a sandbox.");
  return items.empty() ? "" : fmt::format("<div class=card><ul class=remarks>{}</ul></div>", items);
}

}  // namespace

std::string verdict_html(model::Verdict verdict) {
  const Ink ink = ink_of(verdict);
  const std::string_view trouble = ink == Ink::red ? "fail" : "warn";
  return fmt::format("<span class=\"verdict {}\">{}</span>", ink == Ink::green ? "pass" : trouble,
                     in_words(verdict));
}

std::string Details::html(const model::Report& report) {
  const Sentences said(report);
  std::string page = outcome_html(report, said);
  if (report.diagnosis) page += diagnosis_html(*report.diagnosis, said.diagnosis);
  page += remarks_html(report, said);
  if (report.message) page += card_html("The cause", text_html("", said.message, limits_.text));
  if (const auto& run = report.run) {
    page += card_html(
        "The run", text_html("Input", run->input, limits_.text) + outputs_html(*run, limits_.text));
  }
  if (!report.counterexample) return page;

  const std::string id = explain(report);
  std::string input = text_html("Input", report.counterexample->input, limits_.text);
  if (!id.empty()) {
    input = fmt::format(
        R"(<div class="pair drawn">{}<div class="still" data-explanation="{}"></div></div>)", input,
        id);
  }
  page += card_html("An input on which it fails",
                    input + outputs_html(*report.counterexample, limits_.text));
  if (const auto& format = report.counterexample->format) {
    page += card_html("The format that allowed it", text_html("", *format, limits_.text));
  }
  if (id.empty()) return page;
  return page + card_html("The right solution on this input",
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
