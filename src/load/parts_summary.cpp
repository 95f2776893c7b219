#include "load/parts_summary.hpp"

namespace upsolve::load {

model::Message summary_of(const PartsUsed& used) {
  using model::message;
  const bool makes_inputs = used.has_rules || used.has_generators || used.takes_no_input;
  if (!used.has_answers) {
    return makes_inputs ? message("add-a-reference", used.names)
                        : message("add-a-reference-and-a-generator", used.names);
  }
  if (used.has_rules || used.takes_no_input) return message("parts-are-complete", used.names);
  if (used.lacks_a_validator) return message("mind-the-validator", used.names);
  return makes_inputs ? message("add-a-validator", used.names)
                      : message("add-a-generator", used.names);
}

}  // namespace upsolve::load
