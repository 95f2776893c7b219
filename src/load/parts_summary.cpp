#include "load/parts_summary.hpp"

#include <optional>

namespace upsolve::load {
namespace {

using model::message;

std::optional<model::Message> what_to_add(const PartsUsed& used) {
  if (!used.url_to_fetch.empty()) return message("statement-can-be-fetched", used.url_to_fetch);
  const bool makes_inputs = used.has_rules || used.has_generators || used.takes_no_input;
  if (!used.has_answers)
    return makes_inputs ? message("add-a-reference") : message("add-a-statement-and-a-reference");
  if (used.has_rules || used.takes_no_input) return std::nullopt;
  if (used.lacks_a_validator) return message("mind-the-validator");
  return makes_inputs ? message("add-what-shrinks") : message("add-what-makes-inputs");
}

}  // namespace

model::Message summary_of(const PartsUsed& used) {
  const std::optional<model::Message> advice = what_to_add(used);
  return advice ? message("parts-and-advice", used.names, *advice)
                : message("parts-are-complete", used.names);
}

}  // namespace upsolve::load
