#include "model/report.hpp"

#include <algorithm>
#include <array>

namespace upsolve::model {
namespace {

constexpr std::array<std::string_view, 9> kVerdictNames = {
    "passed",       "wrong-answer", "extra-output",  "runtime-error", "time-limit",
    "memory-limit", "output-limit", "compile-error", "not-run"};

}  // namespace

std::string_view name(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

std::optional<Verdict> verdict_named(std::string_view spelling) {
  const auto* found = std::ranges::find(kVerdictNames, spelling);
  if (found == kVerdictNames.end()) return std::nullopt;
  return static_cast<Verdict>(found - kVerdictNames.begin());
}

}  // namespace upsolve::model
