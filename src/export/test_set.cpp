// A judge runs every test on every submission, so the set is a short digest of a search: its
// opening, which holds each kind of input once, and then only the inputs that add something.

#include "export/test_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::packaging {
namespace {

using Effort = model::Oracle::Effort;
using Mistake = model::Mistake<model::Input>;

constexpr int kOpeningTests = 50;
constexpr int kMostLargestTests = 16;
constexpr int kMostCasesForMistakes = 5000;
constexpr std::size_t kMostValuesModelled = 3000;  // The models are plain, and slow beyond this.
constexpr std::size_t kMostSetBytes = std::size_t{64} << 20;
constexpr std::size_t kWordsInATellingSample = 5;

/// The variants of the listed mistakes that every test so far would accept.
class Survivors {
 public:
  explicit Survivors(const check::Problem& problem) {
    for (const Mistake& mistake : problem.mistakes) {
      for (const Mistake::Variant& variant : mistake.variants)
        left_.push_back({&mistake, &variant});
    }
  }

  /// Drops those that fail the case, and says whether there were any.
  bool strike(const model::Input& input, std::string_view answer) {
    if (input.size().values > kMostValuesModelled) return false;
    return std::erase_if(left_, [&](const Survivor& survivor) {
             using Kind = model::Prediction::Kind;
             const auto [kind, output] = (*survivor.variant)(input);
             return kind == Kind::prints ? words(output) != words(answer) : kind != Kind::right;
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
    const Mistake* mistake;
    const Mistake::Variant* variant;
  };
  std::vector<Survivor> left_;
};

/// The tests that were kept, within the limit on bytes. A test is its input and its own answer, if
/// it has one. So an input is kept twice only where the problem gives it with two answers.
class Keeper {
 public:
  explicit Keeper(const check::Problem& problem) : problem_(problem) {}

  /// A reference answers again in a fresh process, since a warm run decides nothing.
  bool keep(const model::Input& input) {
    const std::optional<model::Answer>& own = input.details().answer;
    const auto kept = answers_.find(input.hash());
    if (kept != answers_.end() && (!own || kept->second.contains(own->text))) return true;
    std::optional<model::Answer> confirmed = problem_.oracle->answer(input, Effort::confirm, {});
    if (!confirmed) return false;
    std::string answer = std::move(confirmed->text);
    const std::optional<model::Comparison> comparison = problem_.checker->comparison();
    if (!comparison) {
      // A checker that rejects the answer would fail every program on the judge. This throws then.
      problem_.checker->judge(input, answer, model::Answer{.text = answer, .from = confirmed->from},
                              {});
    } else if (comparison->mode != model::Comparison::Mode::exact) {
      if (!answer.empty() && !answer.ends_with('\n')) answer += '\n';
    }
    const std::size_t bytes = input.text().size() + answer.size();
    if (bytes_ + bytes > kMostSetBytes) {
      ++too_large_;
      return false;
    }
    bytes_ += bytes;
    answers_[input.hash()].insert(own ? own->text : "");
    const bool example = std::ranges::count(problem_.description.examples, input.text(),
                                            &model::Description::Example::input) > 0;
    (example ? set_.samples : set_.secrets).push_back({input.text(), std::move(answer)});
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
  /// The shortest test that is long enough to show the layout.
  void promote_a_sample() {
    const auto sample = std::ranges::min_element(set_.secrets, {}, [](const TestCase& test) {
      return std::pair(words(test.input).size() < kWordsInATellingSample, test.input.size());
    });
    set_.samples.push_back(std::move(*sample));
    set_.secrets.erase(sample);
  }

  const check::Problem& problem_;
  TestSet set_;
  std::map<std::uint64_t, std::set<std::string>> answers_;  ///< By the hash of the input.
  std::size_t bytes_ = 0;
  std::int64_t too_large_ = 0;
};

}  // namespace

TestSet choose_tests(const check::Problem& problem, std::uint64_t seed, int cases) {
  Keeper keeper(problem);
  Survivors survivors(problem);
  const auto stream = problem.inputs->stream(seed, 1);
  int largest_tests = 0;
  bool missed_largest = false;
  std::size_t most_values = 0;
  for (int place = 0; place < (survivors.empty() ? cases : kMostCasesForMistakes); ++place) {
    const std::optional<model::Drawn> next = stream->next({}, {});
    if (!next) break;
    const Effort effort =
        next->origin == model::Origin::generator ? Effort::insist : Effort::if_near;
    const std::optional<model::Answer> answer = problem.oracle->answer(next->input, effort, {});
    missed_largest |= next->largest && !answer;
    if (!answer) continue;
    const bool refutes = survivors.strike(next->input, answer->text);
    const bool largest = next->timed && largest_tests < kMostLargestTests;
    const bool grows = next->input.size().values > most_values;
    if (place >= kOpeningTests && !refutes && !largest && !grows) continue;
    // Where a draw repeats one of the problem's tests, that test's own answer stands.
    const auto same = std::ranges::find(problem.tests, next->input, &model::Test::input);
    if (!keeper.keep(same == problem.tests.end() ? next->input : same->input)) continue;
    if (largest) ++largest_tests;
    most_values = std::max(most_values, next->input.size().values);
  }
  for (const model::Test& test : problem.tests) {
    if (!keeper.keep(test.input)) keeper.note("left out the test " + test.name);
  }
  for (const model::GeneratedTest& test : problem.generated_tests) {
    const std::optional<model::Input> input = test.make({});
    if (!input || !keeper.keep(*input)) keeper.note("left out the test " + test.name);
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
