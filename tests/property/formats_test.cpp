// Takes random formats through all that the commands do with one. UPSOLVE_FORMATS sets how many,
// and UPSOLVE_FIRST_SEED the seed of the first.

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <functional>
#include <map>
#include <stdexcept>

#include "check/check.hpp"
#include "export/package.hpp"
#include "format/generate/mutate.hpp"
#include "format/generate/order.hpp"
#include "format/generate/smallest.hpp"
#include "format/read/read.hpp"
#include "format/read/write.hpp"
#include "inputs/format/format_source.hpp"
#include "judging/checkers.hpp"
#include "judging/oracles.hpp"
#include "property/random_format.hpp"
#include "support/stopwatch.hpp"
#include "view/text/sentences.hpp"

namespace upsolve::property {
namespace {

constexpr std::uint64_t kUsualFormats = 100;
constexpr std::uint64_t kGeneratedInputs = 4;
constexpr int kUsualCases = 8;
constexpr std::uint64_t kFormatsForAWholeExport = 200;
constexpr int kShrinkingSteps = 1000;
constexpr std::size_t kMostShrunkValues = 2000;

void expect(bool holds, const std::string& otherwise) {
  if (!holds) throw std::logic_error(otherwise);
}

format::Input strictly_read(const format::Format& format, const std::string& text) {
  try {
    return format::read_strictly(format, text);
  } catch (const format::InputError& error) {
    throw std::logic_error(fmt::format("{}, in:\n{:.2000}", error.what(), text));
  }
}

/// The text of an input, which must read back as the same input.
std::string legal_text(const format::Format& format, const format::Input& input) {
  std::string text = format::write(format, input);
  if (strictly_read(format, text) == input) return text;
  throw std::logic_error(fmt::format("this reads back as another input:\n{:.2000}", text));
}

/// Its oracle answers as `wc -c` does, and validates each input that it is asked about.
check::Problem byte_counting_problem(const format::Format& format) {
  return {.description = {.name = "random.format", .format = format.source},
          .inputs = inputs::format_source({format}),
          .oracle = judging::solver_oracle([&format](const model::Input& input) {
            return fmt::format("{}\n", legal_text(format, input.structure<format::Input>()).size());
          }),
          .checker = judging::comparing_checker({})};
}

void check_against_itself(const check::Problem& problem, std::uint64_t seed, int cases) {
  const model::Report report =
      check::check(problem, {.command = "wc -c"},
                   {.seed = seed, .budget = std::nullopt, .inputs = cases, .sandbox = false});
  expect(report.verdict == model::Verdict::passed && report.inputs > 0,
         fmt::format("the check says {} after {} inputs: {}", model::name(report.verdict),
                     report.inputs, view::Sentences(report).message));
}

/// Against a failure that a third of all inputs show, so that every pass gets its turn.
void shrink_legally(const check::Problem& problem, const format::Format& format,
                    const format::Input& start) {
  if (start.value_count() > kMostShrunkValues) return;
  const model::Input input = problem.inputs->admit(format::write(format, start), {}).input.value();
  const auto fails = [&](const model::Input& candidate) {
    legal_text(format, candidate.structure<format::Input>());
    return candidate.hash() % 3 == input.hash() % 3;
  };
  int steps = 0;
  const model::Input smallest =
      problem.inputs->shrink(input, {fails, [&] { return ++steps > kShrinkingSteps; }});
  expect(fails(smallest), "shrinking lost the failure");
  expect(weigh(format, smallest.structure<format::Input>()) <= weigh(format, start),
         "shrinking made the input larger");
}

void export_legally(const check::Problem& problem, const format::Format& format, std::uint64_t seed,
                    int cases) {
  const packaging::TestSet tests = packaging::choose_tests(problem, seed, cases);
  const packaging::Files folder = packaging::oj_files(tests);
  expect(folder.contains("sample-001.in") && folder.contains("secret-001.in"),
         "a kind of test is missing");
  for (const auto& [path, text] : folder) {
    if (!path.ends_with(".in")) continue;
    strictly_read(format, text);
    expect(folder.at(path.substr(0, path.size() - 2) + "out") == fmt::format("{}\n", text.size()),
           path + " has another input's answer");
  }
  expect(packaging::domjudge_files(problem, {}, tests).contains("problem.html"),
         "the statement is missing");
}

/// The seconds that each stage has taken, over all formats.
std::map<std::string, double> seconds_in;

void timed(const std::string& stage, const std::function<void()>& action) {
  const Stopwatch watch;
  action();
  seconds_in[stage] += watch.seconds();
}

/// False if gen refuses the format. Throws on any fault.
bool take_through_everything(const std::string& source, std::uint64_t seed) {
  const format::Format format = format::parse(source);
  const check::Problem problem = byte_counting_problem(format);
  std::vector<format::Input> inputs;
  timed("gen", [&] {
    try {
      while (inputs.size() < kGeneratedInputs)
        inputs.push_back(problem.inputs->generate(seed, inputs.size()).structure<format::Input>());
    } catch (const format::FormatError& error) {
      expect(std::string_view(error.what()).starts_with("found no input"), error.what());
    }
  });
  if (inputs.empty()) return false;
  Random random(seed);
  for (const format::Input& input : inputs) {
    legal_text(format, input);
    if (const auto changed = format::mutate(format, input, random)) legal_text(format, *changed);
  }
  timed("shrink", [&] {
    shrink_legally(problem, format, std::ranges::max(inputs, {}, &format::Input::value_count));
  });
  // A search takes long to conclude that no input is left, so most stop before that.
  const bool whole = seed % kFormatsForAWholeExport == 0;
  const int known = static_cast<int>(format::smallest_inputs(format, kUsualCases).size());
  const int cases = whole ? kUsualCases : std::max(known, 1);
  timed("check", [&] { check_against_itself(problem, seed, cases); });
  timed("export",
        [&] { export_legally(problem, format, seed, whole ? packaging::kCasesWeighed : cases); });
  return true;
}

std::uint64_t setting(const char* name, std::uint64_t usual) {
  const char* text = std::getenv(name);
  return text == nullptr ? usual : std::stoull(text);
}

std::string under_way;  // The seed and the format, for a run that dies.

void tell_what_was_under_way(int signal) {
  std::ignore = ::write(STDERR_FILENO, under_way.data(), under_way.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

TEST(RandomFormats, GoThroughGenValidateShrinkCheckAndExport) {
  const std::uint64_t first = setting("UPSOLVE_FIRST_SEED", 1);
  const std::uint64_t count = setting("UPSOLVE_FORMATS", kUsualFormats);
  for (const int signal : {SIGFPE, SIGSEGV, SIGABRT, SIGTERM})
    std::signal(signal, tell_what_was_under_way);
  std::uint64_t refused = 0;
  std::pair<double, std::string> slowest;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    const std::string source = random_format(seed);
    under_way = fmt::format("seed {}:\n{}", seed, source);
    const Stopwatch watch;
    try {
      if (!take_through_everything(source, seed)) ++refused;
    } catch (const std::exception& error) {
      ADD_FAILURE() << under_way << error.what();
    }
    slowest = std::max(slowest, {watch.seconds(), under_way});
  }
  fmt::print("{} formats, of which gen refused {}. The slowest took {:.2f} s, with {}", count,
             refused, slowest.first, slowest.second);
  for (const auto& [stage, seconds] : seconds_in) fmt::print("{}: {:.1f} s\n", stage, seconds);
  // A draw that refused everything would otherwise pass.
  EXPECT_LE(refused, count / 4 + 3);
}

}  // namespace
}  // namespace upsolve::property

// With these, a sanitizer's finding ends in the handler that names the format.
// NOLINTBEGIN(clang-diagnostic-reserved-identifier, readability-identifier-naming)
extern "C" const char* __asan_default_options() { return "abort_on_error=1"; }
extern "C" const char* __ubsan_default_options() { return "abort_on_error=1:print_stacktrace=1"; }
// NOLINTEND(clang-diagnostic-reserved-identifier, readability-identifier-naming)
