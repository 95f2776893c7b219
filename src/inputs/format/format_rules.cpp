#include "inputs/format/format_rules.hpp"

#include <algorithm>
#include <atomic>

#include "format/read/read.hpp"
#include "format/read/write.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::inputs {
namespace {

constexpr double kRequiredProgramSeconds = 4;

/// Measures the repeats whose number of passes no field gives.
void measure_free_repeats(const format::Block& block, const format::Input& input,
                          std::vector<model::Measurement>& found) {
  for (const format::Statement& statement : block) {
    const auto* repeat = std::get_if<format::Repeat>(&statement);
    if (repeat == nullptr) continue;
    if (repeat->count.most) {
      const format::Column& first = input.columns[repeat->first_field];
      found.push_back({"passes", true, repeat->count.static_bounds.low,
                       static_cast<std::int64_t>(first.occurrences())});
    }
    measure_free_repeats(repeat->body, input, found);
  }
}

model::InputSize measure(const format::Format& format, const format::Input& input) {
  model::InputSize size{.values = input.value_count()};
  for (const format::Field& field : format.fields) {
    const format::Column& column = input.columns[field.id];
    if (field.hidden) size.values -= column.size();
    format::Wide largest = 0;
    for (std::size_t at = 0; at < column.size(); ++at)
      largest = std::max(largest, format::magnitude(column[at]));
    size.largest_magnitude = std::max<std::uint64_t>(size.largest_magnitude, largest);

    if (field.length && field.length->most) {
      std::size_t longest = 0;
      for (std::size_t at = 0; at < column.occurrences(); ++at)
        longest = std::max(longest, column.slice(at).size());
      size.measurements.push_back({"len(" + field.name + ")", true, field.length->static_bounds.low,
                                   static_cast<std::int64_t>(longest)});
    } else if (field.notation == format::Notation::integer &&
               (field.sizes || !field.high.mentions(0, field.id))) {
      size.measurements.push_back(
          {field.name, field.sizes, field.static_bounds.nearest(0), format::saturated(largest)});
    }
  }
  measure_free_repeats(format.body, input, size.measurements);
  return size;
}

}  // namespace

RequiredProgram required_program(std::string name, ValidatorProgram validator) {
  const auto too_long = std::make_shared<std::atomic<std::size_t>>(SIZE_MAX);
  return [name = std::move(name), validator = std::move(validator), too_long](
             const std::string& text, const Deadline& deadline) -> std::optional<std::string> {
    if (text.size() < *too_long) {
      const run::Outcome outcome = validator.run(text, kRequiredProgramSeconds, deadline);
      if (validator.accepts(outcome)) return std::nullopt;
      if (outcome.ending == run::Ending::exited) {
        const auto said = lines(outcome.errors);
        return tr("the program {} ended with exit status {}{}", name, outcome.code,
                  said.empty() ? "" : " (" + valid_utf8(said.back().substr(0, 200)) + ")");
      }
      if (outcome.ending == run::Ending::signalled) {
        throw model::ProblemError(model::message("helper-failed", validator.program->name(),
                                                 run::how_it_ended(outcome),
                                                 model::mention_input(text)));
      }
      *too_long = text.size() / 2;
    }
    throw format::Undecided(
        tr("the program {} cannot judge an input of this size within its limits", name));
  };
}

std::optional<std::string> FormatRules::broken_guarantee(const format::Input& input,
                                                         const Deadline& deadline) const {
  for (const RequiredProgram& program : programs) {
    if (auto broken = program(format::write(format, input), deadline)) return broken;
  }
  return built_in != nullptr ? built_in->broken_guarantee(input) : std::nullopt;
}

model::Input FormatRules::written(format::Input input) const {
  std::string text = format::write(format, input);
  model::InputSize size = measure(format, input);
  return {std::move(text), std::move(size), std::move(input)};
}

}  // namespace upsolve::inputs
