#pragma once

#include <string>
#include <vector>

#include "model/message.hpp"

namespace upsolve::load {

/// The parts that a problem came to have.
struct PartsUsed {
  std::vector<model::Message> names;
  bool has_rules = false;  ///< A format, or validators.
  bool lacks_a_validator = false;
  bool takes_no_input = false;
  bool has_generators = false;
  bool has_answers = false;  ///< For any input: from a reference or an interactor.
  std::string url_to_fetch;  ///< As a word of the shell, where its statement would give a format.
};

/// "3 tests, the generator g.py. Add a --reference to …"
model::Message summary_of(const PartsUsed& used);

}  // namespace upsolve::load
