#include "check/brought.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "check/assistant.hpp"
#include "format/read.hpp"
#include "format/write.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

namespace fs = std::filesystem;

constexpr double kAssistantSeconds = 10;
constexpr double kGuaranteeSeconds = 4;
constexpr int kAlwaysChecked = 20;
constexpr std::size_t kMostTestBytes = 64 << 20;
constexpr std::size_t kMostBytesInAllTests = 512 << 20;

/// None for an input that is to be passed over.
std::optional<format::Input> admitted(const format::Format& format, std::string_view text,
                                      std::string_view origin, bool narrowed) {
  try {
    return format::read(format, text);
  } catch (const format::InputError& error) {
    if (narrowed) return std::nullopt;
    throw UserError(fmt::format("{} does not meet the format: {}", origin, error.what()));
  }
}

std::optional<std::string> answer_beside(fs::path path) {
  for (const char* extension : {".ans", ".out"}) {
    if (!fs::is_regular_file(path.replace_extension(extension))) continue;
    const std::string answer = read_file(path, kMostTestBytes);
    if (answer.find('\0') != std::string::npos)
      throw UserError(path.string() + " is not UTF-8 text; save it as UTF-8");
    return answer.substr(answer.starts_with("\uFEFF") ? 3 : 0);
  }
  return std::nullopt;
}

}  // namespace

void add_checker(model::Problem& problem, const fs::path& path, bool sandbox) {
  const auto checker = std::make_shared<Assistant>(
      "the checker", path, run::BuildOptions{.sandbox = sandbox, .given_files = true});
  const auto calls = std::make_shared<std::atomic<int>>(0);
  problem.checker = [checker, calls](
                        const std::string& input, const std::string& output,
                        const std::optional<std::string>& answer) -> std::optional<std::string> {
    const auto objection = [&](const std::string& judged) -> std::optional<std::string> {
      const run::Outcome outcome =
          checker->fresh("", kAssistantSeconds,
                         {{"input", "output", "answer"},
                          {{"input", input}, {"output", judged}, {"answer", answer.value_or("")}}});
      if (outcome.succeeded()) return std::nullopt;
      if (outcome.ending != run::Ending::exited || outcome.code > 2) {
        throw UserError(checker->says(
            fmt::format("{} on {}; it must exit with 0 to accept, and 1 or 2 to reject",
                        how_it_ended(outcome), describe_input(input))));
      }
      const auto said = lines(outcome.errors.empty() ? outcome.output : outcome.errors);
      return valid_utf8(said.empty() ? "rejected" : said.back().substr(0, 200));
    };
    // Once it has shown that it works, an output that is the answer needs no run of it.
    if (output == answer && ++*calls > kAlwaysChecked) return std::nullopt;
    std::optional<std::string> verdict = objection(output);
    if (const auto own = verdict && answer ? objection(*answer) : std::nullopt) {
      throw UserError(checker->says(
          fmt::format("rejects the right answer too on {} ({}); mend it, or the reference",
                      describe_input(input), *own)));
    }
    return verdict;
  };
}

void add_guarantees(model::Problem& problem, const fs::path& folder, bool sandbox) {
  for (const std::string& name : problem.format.programs) {
    const auto program = std::make_shared<Assistant>("the program", folder / name,
                                                     run::BuildOptions{.sandbox = sandbox});
    const auto too_many = std::make_shared<std::atomic<std::size_t>>(SIZE_MAX);
    problem.broken_guarantee = [program, too_many, format = problem.format,
                                earlier = problem.broken_guarantee](
                                   const format::Input& input) -> std::optional<std::string> {
      if (std::optional<std::string> broken = earlier(input)) return broken;
      if (input.value_count() < *too_many) {
        const run::Outcome outcome = program->warm(format::write(format, input), kGuaranteeSeconds);
        if (outcome.succeeded()) return std::nullopt;
        if (outcome.ending == run::Ending::exited) return program->says(how_it_ended(outcome));
        if (outcome.ending == run::Ending::signalled)
          throw UserError(program->says(how_it_ended(outcome)));
        *too_many = input.value_count() / 2;
      }
      return program->says("cannot judge an input of this size");
    };
  }
}

void add_generator(model::Problem& problem, const fs::path& path, bool sandbox) {
  const auto generator =
      std::make_shared<Assistant>("the generator", path, run::BuildOptions{.sandbox = sandbox});
  problem.generator = [generator, narrowed = problem.unnarrowed.has_value(),
                       format = problem.format](std::uint64_t seed) {
    const run::Outcome outcome = generator->fresh("", kAssistantSeconds, {{std::to_string(seed)}});
    if (!outcome.succeeded())
      throw UserError(
          generator->says(fmt::format("{} with the seed {}", how_it_ended(outcome), seed)));
    return admitted(format, outcome.output,
                    generator->says(fmt::format("gave, with the seed {}, an input that", seed)),
                    narrowed);
  };
}

void add_tests(model::Problem& problem, const fs::path& folder) {
  if (!fs::is_directory(folder))
    throw UserError(folder.string() + " is not a folder; --tests takes one with .in files");
  std::vector<std::pair<std::uintmax_t, fs::path>> files;
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".in" || !entry.is_regular_file()) continue;
    bytes += files.emplace_back(entry.file_size(), entry.path()).first;
  }
  if (files.empty()) throw UserError(folder.string() + " holds no .in file");
  if (bytes > kMostBytesInAllTests)
    throw UserError(fmt::format("the tests in {} exceed the limit of {} MB", folder.string(),
                                kMostBytesInAllTests >> 20));
  std::ranges::sort(files);
  for (const auto& [size, path] : files) {
    std::optional<format::Input> input = admitted(problem.format, read_file(path, kMostTestBytes),
                                                  path.string(), problem.unnarrowed.has_value());
    if (!input) continue;
    if (const auto broken = problem.broken_guarantee(*input))
      throw UserError(fmt::format("{} is not legal: {}", path.string(), *broken));
    problem.tests.push_back({path.string(), std::move(*input), answer_beside(path)});
  }
}

}  // namespace upsolve::check
