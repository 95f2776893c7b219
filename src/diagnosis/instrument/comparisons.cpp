#include "diagnosis/instrument/comparisons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "diagnosis/embedded.hpp"
#include "diagnosis/instrument/instrumenter.hpp"
#include "run/build/artifact.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr double kSecondsForATracedRun = 0.2;

std::int64_t integer_in(std::string_view word) {
  std::int64_t number = 0;
  std::from_chars(word.begin(), word.end(), number);
  return number;
}

}  // namespace

std::optional<run::Program> with_comparison_hooks(const run::Program& program) {
  if (!is_listed(program.language, "c cpp") || !program.artifact->inputs) return std::nullopt;
  const run::File hooks{"upsolve_comparisons.c",
                        std::string(embedded("languages/c_comparisons.c"))};
  run::BuildInputs inputs = *program.artifact->inputs;
  inputs.copy.flags.insert(inputs.copy.flags.end(), {"-fsanitize-coverage=trace-cmp", hooks.name});
  inputs.copy.extra_files.push_back(hooks);
  run::Artifact artifact = *program.artifact;
  artifact.inputs = std::make_shared<const run::BuildInputs>(std::move(inputs));
  run::Program hooked = program;
  hooked.artifact = std::make_shared<const run::Artifact>(std::move(artifact));
  return hooked;
}

std::optional<run::Program> with_rewritten_comparisons(const run::Program& program,
                                                       const Deadline& deadline) {
  const std::string_view source = run::source_text(program);
  if (!is_listed(program.language, "python pypy") || source.empty()) return std::nullopt;
  const std::vector<unsigned char> bytes(source.begin(), source.end());
  const std::string text =
      fmt::format("{}\nrun_traced(bytes.fromhex('{:02x}'))\n",
                  embedded("languages/python_comparisons.py"), fmt::join(bytes, ""));
  return run::build_variant(program, {text}, deadline).program;
}

std::vector<check::Compared> comparisons_in_a_run(run::Runner& runner, const model::Input& input,
                                                  std::span<const std::int64_t> numbers,
                                                  const model::Limits& limits,
                                                  const Deadline& deadline) {
  std::vector<std::string> arguments = probe_arguments(0, Probe::nothing, kSecondsForATracedRun);
  for (const std::int64_t number : numbers) arguments.push_back(std::to_string(number));
  // The hooks read their arguments when a process starts.
  const run::Outcome outcome =
      is_listed(runner.program().language, "c cpp")
          ? runner.run(input.text(), limits, deadline, {.arguments = arguments})
          : runner.run_warm(input.text(), limits, deadline, arguments);
  std::vector<check::Compared> found;
  for (const std::string_view line : lines(outcome.errors)) {
    const std::vector<std::string_view> parts = words(following(line, "@compared "));
    if (parts.size() == 3)
      found.push_back({integer_in(parts[0]), integer_in(parts[1]), integer_in(parts[2])});
  }
  return found;
}

}  // namespace upsolve::diagnosis
