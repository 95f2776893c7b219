// Whether a problem's solutions are functions, and with what signature. A statement or a format
// decides that. Without one, the sources do.

#include <algorithm>

#include "format/model/format.hpp"
#include "judging/json_values.hpp"
#include "load/gather_parts.hpp"
#include "problems/problems.hpp"
#include "run/adapt/source_reading.hpp"
#include "support/files.hpp"

namespace upsolve::load {
namespace {

/// One source may state the types that another leaves out.
void add_missing_types(model::Signature& signature, const model::Signature& other) {
  if (signature.parameters.size() != other.parameters.size()) return;
  const auto fill = [](model::ValueType& type, const model::ValueType& stated) {
    if (type.kind == model::ValueType::Kind::unknown) type = stated;
  };
  for (std::size_t at = 0; at < signature.parameters.size(); ++at)
    fill(signature.parameters[at].type, other.parameters[at].type);
  fill(signature.result, other.result);
}

/// None where there is no format file, or one whose fault is reported when it is loaded.
std::optional<bool> format_is_of_arguments(const Parts& parts) {
  try {
    if (parts.format)
      return !format::parse(read_file(*parts.format, kMostFormatBytes)).arguments.empty();
  } catch (const UserError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

std::optional<model::Signature> signature_in_the_sources(const GatheredParts& parts,
                                                         const ProblemRequest& request) {
  std::vector<std::optional<model::Signature>> all;
  all.reserve(parts.references.size() + 1);
  for (const ProgramPart& reference : parts.references)
    all.push_back(run::signature_of(reference.source));
  all.push_back(request.function);
  std::erase(all, std::nullopt);
  if (all.empty()) return std::nullopt;
  for (const std::optional<model::Signature>& other : all) add_missing_types(*all.front(), *other);
  return all.front();
}

void settle_the_function(GatheredParts& parts, const ProblemRequest& request) {
  const bool is_a_judges_own = problems::find(request.name) != nullptr || parts.is_package ||
                               parts.rules.comparison.mode == model::Comparison::Mode::baekjoon;
  const std::optional<bool> by_the_format = format_is_of_arguments(parts);
  if (by_the_format ? !*by_the_format
                    : is_a_judges_own || parts.interactor || parts.statement_is_for_programs)
    return parts.function.reset();
  if (by_the_format && !parts.function) parts.function.emplace();
  if (!parts.function) return;

  model::Comparison& comparison = parts.rules.comparison;
  if (comparison.mode == model::Comparison::Mode::automatic)
    comparison.mode = model::Comparison::Mode::values;
  if (!comparison.tolerance && parts.function->result.kind == model::ValueType::Kind::real)
    comparison.tolerance = judging::kToleranceOfAResult;
  for (auto* solutions : {&parts.references, &parts.rejected})
    for (ProgramPart& solution : *solutions) solution.source.function = parts.function;
}

}  // namespace upsolve::load
