// A whole check on parts that know nothing of formats: an input is a word of a and b, and its
// answer is the number of a.

#include <gtest/gtest.h>

#include <algorithm>

#include "check/checking.hpp"
#include "judging/checkers.hpp"
#include "judging/oracles.hpp"

namespace upsolve::check {
namespace {

model::Input word_input(std::string word) {
  const std::size_t letters = word.size();
  return {std::move(word), {.values = letters}};
}

class Words : public model::InputSource {
 public:
  model::Admission admit(std::string_view text, const Deadline&, bool) const override {
    if (text.find_first_not_of("ab") == text.npos) return {word_input(std::string(text))};
    return {.fault = model::Admission::Fault::malformed};
  }

  model::Input generate(std::uint64_t seed, std::uint64_t index) const override {
    Random random(seed, index);
    std::string word;
    while (word.size() < 40) word += random.pick({'a', 'b'});
    return word_input(word);
  }

  std::unique_ptr<model::InputStream> stream(std::uint64_t seed, int) const override {
    return std::make_unique<Stream>(*this, seed);
  }

  /// Drops a stretch of letters for as long as the failure stays.
  model::Input shrink(const model::Input& failing, const model::Trial& trial) const override {
    const std::string& word = failing.text();
    for (std::size_t length = word.size(); length > 0 && !trial.spent(); --length) {
      for (const std::size_t at : {std::size_t{0}, word.size() - length}) {
        const model::Input shorter = word_input(std::string(word).erase(at, length));
        if (trial.fails(shorter)) return shrink(shorter, trial);
      }
    }
    return failing;
  }

 private:
  struct Stream : model::InputStream {
    Stream(const Words& source, std::uint64_t first_seed) : words(source), seed(first_seed) {}
    std::optional<model::Drawn> next(model::Allowed, const Deadline&) override {
      return model::Drawn{words.generate(seed, given++), model::Origin::generator};
    }

    const Words& words;
    std::uint64_t seed;
    std::uint64_t given = 0;
  };
};

model::Report check_counter(std::string_view counts_the_letter, int jobs) {
  const Problem problem{.inputs = std::make_shared<Words>(),
                        .oracle = judging::solver_oracle([](const model::Input& input) {
                          return std::to_string(std::ranges::count(input.text(), 'a'));
                        }),
                        .checker = judging::comparing_checker({})};
  Options options = inputs(50);
  options.jobs = jobs;
  return check_text(problem, "count.c",
                    "#include <stdio.h>\nint main(void) { int count = 0, before = 0, c;\n"
                    "for (; (c = getchar()) != EOF; before = c) count += " +
                        std::string(counts_the_letter) + ";\nprintf(\"%d\", count); }",
                    options);
}

TEST(ToySource, ARightProgramPassesWithEveryOutputJudged) {
  const model::Report report = check_counter("c == 'a'", 4);
  EXPECT_EQ(report.verdict, model::Verdict::passed);
  EXPECT_EQ(report.judged, 50);
}

TEST(ToySource, AFailureIsFoundAndShrunkWhateverTheNumberOfJobs) {
  for (const int jobs : {1, 4}) {
    const model::Report report = check_counter("c == 'a' && before != 'b'", jobs);
    ASSERT_EQ(report.verdict, model::Verdict::wrong_answer);
    EXPECT_EQ(report.counterexample->input, "ba");
    EXPECT_EQ(report.counterexample->expected, "1");
    EXPECT_EQ(report.counterexample->actual, "0");
    EXPECT_EQ(report.counterexample->origin, model::Origin::generator);
  }
}

}  // namespace
}  // namespace upsolve::check
