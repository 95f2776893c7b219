#include <atomic>
#include <cstdlib>

#include "judging/checkers.hpp"
#include "support/text.hpp"

namespace upsolve::judging {
namespace {

constexpr double kCheckerSeconds = 10;
constexpr int kAlwaysChecked = 20;
constexpr int kTestlibPointsStatus = 7;

/// What the program says of one output.
struct Grade {
  enum class Kind { accepted, rejected, partial, points };

  Kind kind = Kind::accepted;
  std::string words;
  double points = 0;
};

/// testlib's exit status for a partial score can be anything, 0 too, so its message has to tell.
std::optional<Grade> score_in(const run::Outcome& outcome, const std::string& last_words) {
  for (const std::string_view line : lines(outcome.errors)) {
    if (line.starts_with("partially correct")) return Grade{Grade::Kind::partial, last_words};
    if (line.starts_with("points ") && outcome.code == kTestlibPointsStatus) {
      return Grade{Grade::Kind::points, last_words,
                   std::strtod(std::string(line.substr(line.find(' '))).c_str(), nullptr)};
    }
  }
  return std::nullopt;
}

class TestlibChecker : public model::Checker {
 public:
  explicit TestlibChecker(std::shared_ptr<run::HelperProgram> program)
      : program_(std::move(program)) {}

  model::Ruling judge(const model::Input& input, const std::string& output,
                      const std::optional<model::Answer>& answer,
                      const Deadline& deadline) override {
    // Once it has shown that it works, an output that is the answer needs no run of it.
    if (answer && output == answer->text && ++exact_outputs_ > kAlwaysChecked) return {};
    const Grade given = grade(input, output, answer ? answer->text : "", deadline);
    if (given.kind == Grade::Kind::accepted) return {};
    if (answer) {
      const Grade own = grade(input, answer->text, answer->text, deadline);
      if (own.kind == Grade::Kind::rejected || own.kind == Grade::Kind::partial) {
        throw model::ProblemError(model::message("checker-rejects-the-answer", program_->name(),
                                                 model::mention_input(input.text()), own.words));
      }
      // Some checkers give points for everything, and then the answer's are full marks.
      if (given.kind == own.kind && given.points >= own.points) return {};
    }
    return {.verdict = model::Verdict::wrong_answer,
            .objection = model::message("checker-says", given.words)};
  }

  bool needs_an_answer() const override { return false; }

 private:
  Grade grade(const model::Input& input, const std::string& output, const std::string& answer,
              const Deadline& deadline) {
    const run::Outcome outcome =
        program_->run("", kCheckerSeconds, deadline,
                      {{"input", "output", "answer"},
                       {{"input", input.text()}, {"output", output}, {"answer", answer}}});
    const auto said = lines(outcome.errors.empty() ? outcome.output : outcome.errors);
    const std::string last = valid_utf8(said.empty() ? "rejected" : said.back().substr(0, 200));
    const bool exited = outcome.ending == run::Ending::exited;
    if (const auto score = exited ? score_in(outcome, last) : std::nullopt) return *score;
    if (outcome.succeeded()) return {};

    // An uncaught exception exits with 1 too. Only a failed assertion is meant as a rejection.
    const std::optional<std::string> crash = run::uncaught_error(program_->program(), outcome);
    if (crash && (!exited || crash->find("AssertionError") == std::string::npos)) {
      throw model::ProblemError(model::message("checker-crashed", program_->name(),
                                               model::mention_input(input.text()),
                                               valid_utf8(crash->substr(0, 200))));
    }
    const bool rejects = outcome.code <= 2 || outcome.code == kTestlibPointsStatus ||
                         last.starts_with("wrong output format") ||
                         last.starts_with("unexpected eof");
    if (exited && rejects) return {Grade::Kind::rejected, last};
    throw model::ProblemError(model::message("checker-failed", program_->name(),
                                             run::how_it_ended(outcome),
                                             model::mention_input(input.text())));
  }

  std::shared_ptr<run::HelperProgram> program_;
  std::atomic<int> exact_outputs_ = 0;
};

}  // namespace

std::shared_ptr<model::Checker> testlib_checker(std::shared_ptr<run::HelperProgram> program) {
  return std::make_shared<TestlibChecker>(std::move(program));
}

}  // namespace upsolve::judging
