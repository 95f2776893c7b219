#include <memory>
#include <utility>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "format/infer/infer.hpp"

namespace upsolve::cli {
namespace {

struct InitArguments {
  std::vector<std::string> samples;
  OutputArguments out{.usage = "--out PATH"};
};

Status run_init(InitArguments arguments) {
  if (arguments.samples.empty()) arguments.samples.emplace_back("-");
  const OutputFile out(arguments.out, arguments.samples);
  std::vector<format::Sample> samples;
  for (std::size_t bytes = 0; const std::string& path : arguments.samples) {
    InputFile file = read_input_file(path);
    bytes += file.text.size();
    samples.push_back({std::move(file.name), std::string(file.text)});
    if (bytes > format::kMostSampleBytes) break;  // These are refused, so the rest need no reading.
  }
  const std::string draft = format::draft_for_editing(samples);
  if (out.wanted()) {
    out.write(draft);
  } else {
    print(draft);
  }
  return Status::done;
}

}  // namespace

Command init_command() {
  const auto arguments = std::make_shared<InitArguments>();
  return {
      .name = "init",
      .summary = "Draft a format from sample inputs",
      .examples = {"upsolve init sample.in", "upsolve init 1.in 2.in --out pairs.format"},
      .options =
          {
              {"SAMPLE", "Inputs of one problem (default: standard input)", &arguments->samples},
              {arguments->out.usage, "Write the draft to PATH", &arguments->out.path},
              {"--force", "Let --out replace an existing file", &arguments->out.force},
          },
      .run = [arguments] { return run_init(*arguments); },
  };
}

}  // namespace upsolve::cli
