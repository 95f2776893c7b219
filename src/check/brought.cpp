#include "check/brought.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "check/answer_text.hpp"
#include "check/assistant.hpp"
#include "format/read/read.hpp"
#include "format/read/write.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

namespace fs = std::filesystem;

constexpr double kAssistantSeconds = 10;
constexpr double kGuaranteeSeconds = 4;
constexpr double kSecondsToProbeSeeds = 0.5;
constexpr int kSeedsProbed = 8;
constexpr int kSeedsThatShowNoVariety = 200;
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

/// Reads NAME.ans, NAME.out or NAME.a, if there is one, as the answer of NAME.in.
void read_answer(fs::path path, model::GivenTest& test) {
  for (const char* extension : {".ans", ".out", ".a", ".ANS", ".OUT", ".A"}) {
    if (!fs::is_regular_file(path.replace_extension(extension))) continue;
    std::string saved = read_file(path, kMostTestBytes);
    if (saved.find('\0') != std::string::npos)
      throw UserError(path.string() + " is not UTF-8 text; save it as UTF-8");
    test.answer = as_it_looks(saved);
    if (test.answer != saved) test.answer_as_saved = std::move(saved);
    return;
  }
}

class ProgramGenerator : public model::Generator {
 public:
  ProgramGenerator(const model::Problem& problem, const fs::path& path, bool sandbox)
      : program_("the generator", path, {.sandbox = sandbox}),
        format_(problem.format),
        narrowed_(problem.unnarrowed.has_value()) {}

  std::optional<format::Input> generate(std::uint64_t seed, const Deadline& deadline) override {
    const bool is_constant = !varies_ && seeds_ >= kSeedsThatShowNoVariety;
    const std::string text = is_constant ? first_ : output_for(seed, deadline);
    if (seeds_ == 1) probe_seeds(seed, deadline);
    return admitted(format_, text,
                    program_.says(fmt::format("gave, with the seed {}, an input that", seed)),
                    narrowed_);
  }

  std::optional<std::string> seed_warning() const override {
    if (!repeats_) {
      return program_.says(
          "printed two different inputs for one seed, so --seed does not repeat this search; "
          "seed its random numbers with its first argument");
    }
    if (varies_ || seeds_ < 2) return std::nullopt;
    return program_.says(
        fmt::format("printed the same input for each of {} seeds; seed its random numbers with its "
                    "first argument",
                    seeds_));
  }

 private:
  std::string run(std::uint64_t seed, const Deadline& deadline) {
    run::Outcome outcome =
        program_.fresh("", kAssistantSeconds, deadline, {{std::to_string(seed)}});
    if (!outcome.succeeded()) {
      throw UserError(
          program_.says(fmt::format("{} with the seed {}", how_it_ended(outcome), seed)));
    }
    return std::move(outcome.output);
  }

  std::string output_for(std::uint64_t seed, const Deadline& deadline) {
    std::string text = run(seed, deadline);
    if (seeds_++ == 0) first_ = text;
    varies_ |= text != first_;
    return text;
  }

  /// Tries the first seed again, and others until the input changes, as far as that is quick.
  void probe_seeds(std::uint64_t first_seed, const Deadline& deadline) {
    const Deadline soon = deadline.within(kSecondsToProbeSeeds);
    try {
      repeats_ = run(first_seed, soon) == first_;
      while (!varies_ && seeds_ < kSeedsProbed) output_for(seeds_, soon);
    } catch (const Interrupted&) {
      deadline.enforce();
    }
  }

  Assistant program_;
  format::Format format_;
  bool narrowed_;
  std::string first_;
  int seeds_ = 0;
  bool varies_ = false;
  bool repeats_ = true;
};

}  // namespace

void add_guarantees(model::Problem& problem, const fs::path& folder, bool sandbox) {
  for (const std::string& name : problem.format.programs) {
    const auto program = std::make_shared<Assistant>("the program", folder / name,
                                                     run::BuildOptions{.sandbox = sandbox});
    const auto too_many = std::make_shared<std::atomic<std::size_t>>(SIZE_MAX);
    problem.required_programs.emplace_back(
        [program, too_many, format = problem.format](
            const format::Input& input, const Deadline& deadline) -> std::optional<std::string> {
          if (input.value_count() < *too_many) {
            const run::Outcome outcome =
                program->warm(format::write(format, input), kGuaranteeSeconds, deadline);
            if (outcome.succeeded()) return std::nullopt;
            if (outcome.ending == run::Ending::exited) return program->says(how_it_ended(outcome));
            if (outcome.ending == run::Ending::signalled)
              throw UserError(program->says(how_it_ended(outcome)));
            *too_many = input.value_count() / 2;
          }
          throw format::TooCostly(
              program->says("cannot judge an input of this size within its limits"));
        });
  }
}

void add_generator(model::Problem& problem, const fs::path& path, bool sandbox) {
  problem.generator = std::make_shared<ProgramGenerator>(problem, path, sandbox);
}

void add_tests(model::Problem& problem, const fs::path& folder) {
  if (!fs::is_directory(folder))
    throw UserError(folder.string() + " is not a folder; --tests takes one with .in files");
  std::vector<std::pair<std::uintmax_t, fs::path>> files;
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const fs::path extension = entry.path().extension();
    if ((extension != ".in" && extension != ".IN") || !entry.is_regular_file()) continue;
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
    if (const auto broken = problem.broken_rule(*input))
      throw UserError(fmt::format("{} is not legal: {}", path.string(), *broken));
    read_answer(path, problem.tests.emplace_back(model::GivenTest{path, std::move(*input)}));
  }
}

}  // namespace upsolve::check
