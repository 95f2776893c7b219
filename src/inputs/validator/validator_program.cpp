#include "inputs/validator/validator_program.hpp"

namespace upsolve::inputs {
namespace {

constexpr double kValidatorSeconds = 20;

}  // namespace

run::Outcome ValidatorProgram::run(const std::string& text, double seconds,
                                   const Deadline& deadline) const {
  return program->run_warm(text, seconds, deadline, false, arguments);
}

Validator all_of(std::vector<ValidatorProgram> programs) {
  return [programs = std::move(programs)](
             const std::string& text, const Deadline& deadline) -> std::optional<model::Message> {
    for (const ValidatorProgram& validator : programs) {
      const run::Outcome outcome = validator.run(text, kValidatorSeconds, deadline);
      if (validator.accepts(outcome)) continue;
      const model::Message& name = validator.program->name();
      return outcome.passed_a_limit()
                 ? model::message("validator-gave-out", name, run::how_it_ended(outcome))
                 : model::message("validator-rejects", name, run::how_it_ended(outcome));
    }
    return std::nullopt;
  };
}

Validator any_of(std::vector<Validator> validators) {
  return [validators = std::move(validators)](const std::string& text, const Deadline& deadline) {
    std::optional<model::Message> first;
    for (const Validator& validator : validators) {
      std::optional<model::Message> cause = validator(text, deadline);
      if (!cause) return cause;
      if (!first) first = std::move(cause);
    }
    return first;
  };
}

}  // namespace upsolve::inputs
