#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "inputs/validator/validator_source.hpp"
#include "run/helper_program.hpp"

namespace upsolve::inputs {

/// A program that reads an input, and says by its exit status whether that is legal.
struct ValidatorProgram {
  std::shared_ptr<run::HelperProgram> program;
  std::vector<std::string> arguments;
  int legal_status = 0;

  run::Outcome run(const std::string& text, double seconds, const Deadline& deadline) const;
  bool accepts(const run::Outcome& outcome) const {
    return outcome.ending == run::Ending::exited && outcome.code == legal_status;
  }
};

/// An input must pass every one. Validators often reject by a failed assertion, so a crash rejects
/// too. Where one runs out of time or memory, the input is neither legal nor illegal, and the
/// result's cause is "validator-gave-out".
Validator all_of(std::vector<ValidatorProgram> programs);

/// An input must pass one of them. The cause is the first one's, and there must be one.
Validator any_of(std::vector<Validator> validators);

}  // namespace upsolve::inputs
