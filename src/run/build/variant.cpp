#include "run/build/variant.hpp"

#include <algorithm>

#include "run/build/artifact.hpp"
#include "run/build/compiler.hpp"

namespace upsolve::run {

std::string_view source_text(const Program& program) {
  const auto& inputs = program.artifact->inputs;
  return inputs ? std::string_view(inputs->copy.source.bytes) : "";
}

BuiltVariant build_variant(const Program& program, Variant variant, const Deadline& deadline,
                           WarmCompiler* warm) {
  Artifact artifact = *program.artifact;
  if (artifact.inputs) {
    // A variant knows its own text, so that it can be varied in turn.
    auto own = std::make_shared<BuildInputs>(*artifact.inputs);
    own->copy.source.bytes = variant.text;
    artifact.inputs = std::move(own);
  }
  if (artifact.language->modules.imports_in != nullptr) {
    // A script needs no build, and its modules stay beside it.
    std::ranges::find(artifact.files, artifact.copy_name, &File::name)->bytes =
        std::move(variant.text);
  } else {
    BuildInputs inputs = *artifact.inputs;
    inputs.flags.insert(inputs.flags.end(), variant.flags.begin(), variant.flags.end());
    for (File& source : variant.sources) {
      inputs.copy.flags.push_back(source.name);
      inputs.copy.extra_files.push_back(std::move(source));
    }
    inputs.options.deadline = deadline;
    try {
      Compiled compiled =
          Compiler(inputs.options, inputs.headers, inputs.flags).compile(inputs.copy, warm);
      if (!compiled.succeeded) return {.errors = std::move(compiled.errors)};
      artifact.files = std::move(compiled.files);
    } catch (const CompileError& error) {
      return {.errors = error.what()};
    }
  }
  std::vector<std::string>& command = artifact.command.words;
  command.insert(command.begin() + 1, variant.run_flags.begin(), variant.run_flags.end());
  if (!variant.entry.empty()) command.back() = variant.entry;
  return {Program{.language = program.language,
                  .artifact = std::make_shared<const Artifact>(std::move(artifact)),
                  .working_files = program.working_files,
                  .function = program.function}};
}

}  // namespace upsolve::run
