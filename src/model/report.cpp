#include "model/report.hpp"

#include <array>

#include "support/enum_names.hpp"

namespace upsolve::model {
namespace {

constexpr std::array<std::string_view, 11> kVerdictNames = {
    "passed",     "wrong-answer",        "extra-output", "runtime-error",
    "time-limit", "memory-limit",        "output-limit", "compile-error",
    "not-run",    "undefined-behaviour", "inconclusive"};
constexpr std::array<std::string_view, 8> kReasonNames = {
    "no-answers",          "too-few-inputs", "largest-not-run", "near-the-limit",
    "references-disagree", "partial-score",  "needs-a-checker", "unread-guarantee"};
constexpr std::array<std::string_view, 5> kOriginNames = {"test", "generator", "format",
                                                          "validator", "remembered"};

}  // namespace

std::string_view name(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

std::optional<Verdict> verdict_named(std::string_view spelling) {
  return enumerator_named<Verdict>(kVerdictNames, spelling);
}

std::string_view name(Reason reason) { return kReasonNames.at(static_cast<std::size_t>(reason)); }

std::optional<Reason> reason_named(std::string_view spelling) {
  return enumerator_named<Reason>(kReasonNames, spelling);
}

std::string_view name(Origin origin) { return kOriginNames.at(static_cast<std::size_t>(origin)); }

std::optional<Origin> origin_named(std::string_view spelling) {
  return enumerator_named<Origin>(kOriginNames, spelling);
}

std::string Counterexample::expected_with_heading() const {
  return (difference.heading ? *difference.heading + '\n' : "") + expected.value_or("");
}

}  // namespace upsolve::model
