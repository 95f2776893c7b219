#include "view/data/json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

#include "support/translation.hpp"
#include "view/text/sentences.hpp"
#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

using Json = nlohmann::ordered_json;

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json counterexample_json(const model::Counterexample& found, const std::string& ending) {
  const bool nearly = found.near_miss != model::NearMiss::none;
  const std::optional<model::Tolerance>& tolerance = found.comparison.tolerance;
  Json all = {{"input", found.input},
              {"expected", or_null(found.expected)},
              {"actual", found.actual},
              {"stderr", found.errors},
              {"truncated", found.truncated},
              {"ending", ending},
              {"tolerance", tolerance ? Json(tolerance->absolute) : Json()},
              {"format", or_null(found.format)},
              {"compare", model::name(found.comparison.mode)},
              {"ignore_case", found.comparison.ignore_case},
              {"near_miss", nearly ? Json(model::name(found.near_miss)) : Json()},
              {"from_reference", found.from_reference},
              {"origin", found.origin ? Json(model::name(*found.origin)) : Json()},
              {"transcript", or_null(found.transcript)}};
  if (tolerance && !tolerance->is_one_number()) all["relative_tolerance"] = tolerance->relative;
  if (found.comparison.any_order != model::Comparison::AnyOrder::none)
    all["any_order"] = model::name(found.comparison.any_order);
  if (!found.assumed.empty()) all["assumed"] = found.assumed;
  return all;
}

Json edit_json(const std::optional<model::LineEdit>& edit) {
  return edit ? Json{{"line", edit->line}, {"from", edit->from}, {"to", edit->to}} : Json();
}

Json diagnosis_json(const model::Diagnosis& diagnosis, const Sentences& said) {
  Json all = {{"mistake", or_null(diagnosis.mistake)},
              {"text", said.diagnosis},
              {"lines", diagnosis.lines},
              {"edit", edit_json(diagnosis.edit)},
              {"grounds", diagnosis.grounds ? Json(said.grounds) : Json()},
              {"source", diagnosis.source.empty() ? Json() : Json(diagnosis.source)}};
  if (diagnosis.lacks_a_statement) all["missing_statement"] = true;
  if (diagnosis.second_edit) all["second_edit"] = edit_json(diagnosis.second_edit);
  if (const auto& right = diagnosis.nearest_right) {
    all["nearest_right"] = {{"input", right->input},
                            {"output", right->output},
                            {"lines_in_failure", right->lines_only_in_the_failure},
                            {"lines_here", right->lines_only_here}};
  }
  if (diagnosis.seconds > 0) all["seconds"] = std::round(diagnosis.seconds * 1000) / 1000;
  return all;
}

Json credit_json(const std::optional<model::Credit>& credit) {
  if (!credit) return {};
  return {{"name", credit->name},
          {"source", credit->source.empty() ? Json() : Json(credit->source)}};
}

/// saved_json.cpp reads these back.
struct ValueJson {
  Json operator()(const auto& scalar) const { return scalar; }
  Json operator()(const model::Place& place) const {
    return {{"file", place.file}, {"line", place.line}};
  }
  Json operator()(const model::Message& message) const {
    Json values = Json::array();
    for (const model::Value::variant& value : message.values)
      values.push_back(std::visit(*this, value));
    return {{"id", message.id}, {"values", values}};
  }
  Json operator()(const std::vector<model::Message>& list) const {
    Json all = Json::array();
    for (const model::Message& message : list) all.push_back((*this)(message));
    return all;
  }
};

/// Escaping all but ASCII keeps control characters off a terminal. A file's name may not be UTF-8.
std::string dumped_line(const Json& line) {
  return line.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string json_line(const model::Report& report) {
  const InLocale english(Locale::english);
  const Sentences said(report);
  const auto& found = report.counterexample;
  Json adaptations = Json::array();
  for (std::size_t at = 0; at < report.adaptations.size(); ++at) {
    adaptations.push_back({{"id", report.adaptations[at].id}, {"text", said.adaptations[at]}});
  }
  Json tests = Json::array();
  for (const model::TestResult& test : report.tests) {
    tests.push_back({{"name", test.name},
                     {"verdict", test.verdict ? Json(model::name(*test.verdict)) : Json()},
                     {"judged", test.judged},
                     {"seconds", std::round(test.seconds * 1000) / 1000}});
  }
  Json line = {
      {"version", kJsonVersion},
      {"problem", report.problem},
      {"solution", report.solution},
      {"language", report.language.empty() ? Json() : Json(report.language)},
      {"verdict", model::name(report.verdict)},
      {"inputs", report.inputs},
      {"runs", report.runs},
      {"seconds", std::round(report.seconds * 1000) / 1000},
      {"seed", report.seed},
      {"sandbox", report.sandbox},
      {"message", report.message ? Json(said.message) : Json()},
      {"counterexample", found ? counterexample_json(*found, said.ending) : Json()},
      {"diagnosis", report.diagnosis ? diagnosis_json(*report.diagnosis, said) : Json()},
      {"adaptations", adaptations},
      {"warnings", said.warnings},
      {"drawn", report.drawn ? Json(said.drawn) : Json()},
      {"earlier_failure_fixed", report.earlier_failure_fixed},
      {"judged", or_null(report.judged)},
      {"parts", report.parts ? Json(said.parts) : Json()},
      {"tests", tests},
      {"run", report.run ? counterexample_json(*report.run, "") : Json()},
      {"collection", credit_json(report.collection)},
      {"every_input", report.tried_every_input},
      {"reason", report.reason ? Json(model::name(*report.reason)) : Json()},
      {"guess", report.guess ? Json(said.guess) : Json()},
  };
  if (report.call)
    line["function"] = {{"name", report.call->function}, {"parameters", report.call->parameters}};
  if (!said.messages.empty()) line["messages"] = ValueJson{}(said.messages);
  return dumped_line(line);
}

std::string json_line(const model::Verification& verification) {
  const InLocale english(Locale::english);
  Json findings = Json::array();
  for (const model::Finding& finding : verification.findings) {
    findings.push_back(
        {{"id", finding.id}, {"text", in_words(finding.text)}, {"input", or_null(finding.input)}});
  }
  Json notes = Json::array();
  for (const model::Message& note : verification.notes) notes.push_back(in_words(note));
  return dumped_line({
      {"version", kJsonVersion},
      {"problem", verification.problem},
      {"ok", verification.ok()},
      {"findings", findings},
      {"notes", notes},
      {"checkable", verification.checkable},
      {"drawn", verification.drawn},
      {"exhausted", verification.exhausted},
      {"judged", verification.judged},
      {"seconds", std::round(verification.seconds * 1000) / 1000},
      {"collection", credit_json(verification.collection)},
  });
}

std::string json_line(const model::Description& problem,
                      const std::optional<model::Message>& parts) {
  const InLocale english(Locale::english);
  const auto text_or_null = [](const std::string& text) {
    return text.empty() ? Json() : Json(text);
  };
  Json examples = Json::array();
  for (const model::Description::Example& example : problem.examples)
    examples.push_back({{"input", example.input}, {"output", example.output}});
  return dumped_line({
      {"version", kJsonVersion},
      {"problem", problem.name},
      {"title", text_or_null(problem.title)},
      {"url", text_or_null(problem.url)},
      {"statement", text_or_null(problem.statement)},
      {"solution", text_or_null(problem.solution)},
      {"format", text_or_null(problem.format)},
      {"time_limit", problem.limits.base.seconds},
      {"memory_limit", problem.limits.base.megabytes},
      {"examples", examples},
      {"parts", parts ? Json(in_words(*parts)) : Json()},
      {"collection", credit_json(problem.collection)},
  });
}

std::string json_line(const model::ListedProblem& problem) {
  const bool is_built_in = problem.collection.name.empty();
  return dumped_line({{"version", kJsonVersion},
                      {"problem", problem.id},
                      {"title", problem.title},
                      {"collection", is_built_in ? Json() : credit_json(problem.collection)}});
}

std::string json_line_of_validation(const std::string& file,
                                    const std::optional<model::Message>& fault,
                                    const std::vector<std::string>& assumed) {
  const InLocale english(Locale::english);
  return dumped_line({{"version", kJsonVersion},
                      {"file", file},
                      {"legal", !fault},
                      {"cause", fault ? Json(in_words(*fault)) : Json()},
                      {"assumed", assumed}});
}

std::string json_line_of_error(const model::Message& cause) {
  const InLocale english(Locale::english);
  return dumped_line({{"version", kJsonVersion}, {"error", in_words(cause)}});
}

}  // namespace upsolve::view
