// A judge runs every test on every submission, so the set is a short digest of a search: its
// opening, which holds each kind of input once, and then only the inputs that add something.

#include "export/test_set.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "check/series.hpp"
#include "format/read/write.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::packaging {
namespace {

constexpr int kOpeningTests = 50;
constexpr int kMostLargestTests = 16;
constexpr int kMostCasesForMistakes = 5000;
constexpr std::size_t kMostValuesModelled = 3000;  // The models are plain, and slow beyond this.
constexpr std::size_t kMostSetBytes = std::size_t{64} << 20;
constexpr std::size_t kWordsInATellingSample = 5;

/// The variants of the listed mistakes that every test so far would accept.
class Survivors {
 public:
  explicit Survivors(const model::Problem& problem) {
    for (const model::Mistake& mistake : problem.mistakes) {
      for (const model::Variant& variant : mistake.variants) left_.push_back({&mistake, &variant});
    }
  }

  /// Drops those that fail the case, and says whether there were any.
  bool strike(const check::Case& test) {
    if (test.input.value_count() > kMostValuesModelled) return false;
    return std::erase_if(left_, [&](const Survivor& survivor) {
             using Kind = model::Prediction::Kind;
             const auto [kind, output] = (*survivor.variant)(test.input);
             return kind == Kind::prints ? words(output) != words(test.expected)
                                         : kind != Kind::right;
           }) > 0;
  }

  bool empty() const { return left_.empty(); }

  std::set<std::string> mistakes() const {
    std::set<std::string> ids;
    for (const Survivor& survivor : left_) ids.insert(survivor.mistake->id);
    return ids;
  }

 private:
  struct Survivor {
    const model::Mistake* mistake;
    const model::Variant* variant;
  };
  std::vector<Survivor> left_;
};

/// The tests that were kept: no input twice, and within the limit on bytes.
class Keeper {
 public:
  explicit Keeper(const model::Problem& problem) : problem_(problem) {}

  /// Without `answer`, the reference gives one in a fresh process: a warm run decides nothing.
  bool keep(const format::Input& input, std::optional<std::string> answer) {
    if (hashes_.contains(input.hash())) return true;
    std::string text = format::write(problem_.format, input);
    if (!answer) {
      answer = problem_.reference ? problem_.reference->answer(input, Effort::confirm)
                                  : problem_.methods.front().answer(input);
    }
    if (!answer) return false;
    if (!answer->empty() && !answer->ends_with('\n')) *answer += '\n';
    const std::size_t bytes = text.size() + answer->size();
    if (bytes_ + bytes > kMostSetBytes) {
      ++too_large_;
      return false;
    }
    bytes_ += bytes;
    hashes_.insert(input.hash());
    const bool example = std::ranges::count(problem_.examples, text) > 0;
    (example ? set_.samples : set_.secrets).push_back({std::move(text), std::move(*answer)});
    return true;
  }

  void note(std::string sentence) { set_.notes.push_back(std::move(sentence)); }

  TestSet finish() && {
    if (set_.samples.empty() && set_.secrets.empty()) {
      throw UserError("found no legal input with an answer; try the problem with `upsolve gen`");
    }
    if (set_.samples.empty()) promote_a_sample();
    if (set_.secrets.empty()) set_.secrets = set_.samples;  // A package needs both kinds.
    if (too_large_ > 0) {
      note(fmt::format("left out {} to keep the set within {} MB",
                       counted(too_large_, "large test"), kMostSetBytes >> 20));
    }
    return std::move(set_);
  }

 private:
  using Effort = model::Reference::Effort;

  /// The shortest test that is long enough to show the layout.
  void promote_a_sample() {
    const auto sample = std::ranges::min_element(set_.secrets, {}, [](const TestCase& test) {
      return std::pair(words(test.input).size() < kWordsInATellingSample, test.input.size());
    });
    set_.samples.push_back(std::move(*sample));
    set_.secrets.erase(sample);
  }

  const model::Problem& problem_;
  TestSet set_;
  std::set<std::uint64_t> hashes_;
  std::size_t bytes_ = 0;
  std::int64_t too_large_ = 0;
};

}  // namespace

TestSet choose_tests(const model::Problem& problem, std::uint64_t seed, int cases) {
  Keeper keeper(problem);
  Survivors survivors(problem);
  check::Series series(problem, seed);
  int largest_tests = 0;
  bool missed_largest = false;
  std::size_t most_values = 0;
  for (int place = 0; place < (survivors.empty() ? cases : kMostCasesForMistakes); ++place) {
    std::optional<check::Case> next = series.next();
    if (!next) break;
    using enum model::Reference::Effort;
    check::consult(problem, *next, next->generated ? insist : within_reach, {});
    missed_largest |= next->timed && !next->answered;
    if (!next->answered) continue;
    const bool refutes = survivors.strike(*next);
    const bool largest = next->timed && largest_tests < kMostLargestTests;
    const bool grows = next->input.value_count() > most_values;
    if (place >= kOpeningTests && !refutes && !largest && !grows) continue;
    if (!keeper.keep(next->input,
                     problem.is_users() ? std::nullopt : std::optional(next->expected)))
      continue;
    if (largest) ++largest_tests;
    most_values = std::max(most_values, next->input.value_count());
  }
  for (const model::GivenTest& test : problem.tests) {
    if (!keeper.keep(test.input, test.answer)) keeper.note("left out the test " + test.name);
  }

  if (missed_largest) {
    keeper.note(fmt::format(
        "the reference did not reach the largest sizes, so a slow program may pass: the largest "
        "drawn test has {}; export with a faster --reference to go further",
        counted(static_cast<std::int64_t>(most_values), "value")));
  }
  for (const std::string& id : survivors.mistakes()) {
    keeper.note("a program with the mistake " + id + " may pass these tests");
  }
  return std::move(keeper).finish();
}

}  // namespace upsolve::packaging
