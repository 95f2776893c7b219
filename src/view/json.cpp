#include "view/json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace upsolve::view {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kJsonVersion = 1;

Json as_json(const std::string& text) { return text; }

Json as_json(const model::Counterexample& found);
Json as_json(const model::Diagnosis& diagnosis);

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? as_json(*value) : Json();
}

Json as_json(const model::Counterexample& found) {
  return {{"input", found.input},
          {"expected", or_null(found.expected)},
          {"actual", found.actual},
          {"stderr", found.errors},
          {"truncated", found.truncated}};
}

Json as_json(const model::Diagnosis& diagnosis) {
  return {{"mistake", or_null(diagnosis.mistake)}, {"text", diagnosis.text}};
}

}  // namespace

std::string json_line(const model::Report& report) {
  Json adaptations = Json::array();
  for (const model::Adaptation& adaptation : report.adaptations) {
    adaptations.push_back({{"id", adaptation.id}, {"text", adaptation.text}});
  }
  const Json line = {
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
      {"message", or_null(report.message)},
      {"counterexample", or_null(report.counterexample)},
      {"diagnosis", or_null(report.diagnosis)},
      {"adaptations", adaptations},
      {"warnings", report.warnings},
  };
  // ASCII alone cannot steer a terminal, and a file's name need not be UTF-8.
  return line.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n';
}

}  // namespace upsolve::view
