#include "run/functions/driver.hpp"

#include <fmt/format.h>

#include "run/build/artifact.hpp"
#include "run/functions/types.hpp"
#include "run/languages/newer.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {

bool names_a_driver(std::string_view text) {
  return mentions(text, kDriverName) || mentions(text, kDriverClass);
}

std::vector<std::string> driver_environment(const Function& function, std::string_view copy_name) {
  const model::Signature& signature = function.signature;
  std::string call =
      fmt::format("UPSOLVE_FUNCTION={} {} {}", function.definition.is_method ? "Solution" : "-",
                  signature.name, spelled(signature.result));
  for (const model::Parameter& parameter : signature.parameters)
    call += ' ' + spelled(parameter.type);
  return {call, fmt::format("UPSOLVE_SOURCE={}", copy_name)};
}

std::optional<model::Message> argument_fault(const model::Signature& function,
                                             const Outcome& outcome) {
  using model::message;
  if (!outcome.exited_with(1)) return std::nullopt;
  const std::vector<std::string_view> said =
      words(following(outcome.errors, "\n@upsolve-arguments "));
  if (said.size() != 2) return std::nullopt;
  const int number = number_at(said[1]);
  if (said[0] == "count") return message("argument-count", function.parameters.size(), number);
  if (number < 1 || number > std::ssize(function.parameters)) return std::nullopt;
  const auto& [name, type] = function.parameters[number - 1];
  if (said[0] == "range") return message("argument-out-of-range", number, name, spelled(type));
  return type == model::ValueType()
             ? message("argument-not-json", number, name)
             : message("argument-of-another-type", number, name, spelled(type));
}

void require_arguments(const Program& program, std::string_view input, const Outcome& outcome) {
  if (!outcome.argument_fault || !program.function) return;
  throw model::ProblemError(model::message("not-the-arguments", program.function->name,
                                           program.artifact->source.filename().string(),
                                           model::mention_input(input), *outcome.argument_fault));
}

std::string without_driver_frames(std::string_view errors) {
  if (!mentions(errors, kDriverName)) return std::string(errors);
  std::string text;
  for (const std::string_view line : lines(errors)) {
    // A sanitizer may find the fault only when the driver reads what the function has returned.
    if (!mentions(line, kDriverName)) {
      text.append(line).push_back('\n');
    } else if (const auto found = from_last(line, ": runtime error: "); !found.empty()) {
      text += fmt::format("the result{}\n", found);
    }
  }
  return text;
}

}  // namespace upsolve::run
