#include <atomic>
#include <cstdlib>

#include "judging/checkers.hpp"
#include "support/text.hpp"

namespace upsolve::judging {
namespace {

constexpr double kCheckerSeconds = 10;
constexpr int kAlwaysChecked = 20;
constexpr int kTestlibPointsStatus = 7;
constexpr int kIcpcAccepts = 42;
constexpr int kIcpcRejects = 43;

/// What the program says of one output.
struct Grade {
  enum class Kind { accepted, rejected, partial, points };

  Kind kind = Kind::accepted;
  std::string words;
  double points = 0;
};

std::string last_line(std::string_view said) {
  std::vector<std::string_view> all = lines(said);
  std::erase(all, "");
  return valid_utf8(all.empty() ? "rejected" : all.back().substr(0, 200));
}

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

std::string without_trailing_blanks(std::string_view text) {
  std::string kept;
  for (const std::string_view line : lines(text))
    kept.append(without_blanks_at_its_end(line)).push_back('\n');
  return kept.erase(kept.find_last_not_of('\n') + 1);
}

class ProgramChecker : public model::Checker {
 public:
  explicit ProgramChecker(CheckerProgram checker)
      : program_(std::move(checker.program)),
        icpc_(checker.icpc),
        arguments_(std::move(checker.arguments)),
        wants_trimmed_text_(checker.wants_trimmed_text) {}

  model::Ruling judge(const model::Input& input, const std::string& output,
                      const std::optional<model::Answer>& answer,
                      const Deadline& deadline) override {
    // Once it has shown that it works, an output that is the answer needs no run of it.
    if (answer && output == answer->text && ++exact_outputs_ > kAlwaysChecked) return {};
    if (!icpc_ || !answer) return rule(input, output, answer, deadline);
    // An ICPC answer file need not be a right output, and a right output need not do as one.
    if (answer->from == model::Answer::From::file) {
      const Grade given = grade(input, output, answer->text, deadline);
      has_read_an_answer_file_ = true;
      return given.kind == Grade::Kind::accepted ? model::Ruling{} : rejection(given);
    }
    try {
      return rule(input, output, answer, deadline);
    } catch (const model::ProblemError&) {
      if (!has_read_an_answer_file_) throw;
      return {.doubts = {model::message("output-is-no-answer-file", program_->name(),
                                        model::mention_input(input.text()))},
              .abstains = true};
    }
  }

  bool needs_an_answer() const override { return false; }

 private:
  static model::Ruling rejection(const Grade& given) {
    return {.verdict = model::Verdict::wrong_answer,
            .objection = model::message("checker-says", given.words)};
  }

  /// Rejects an output only if the answer fares better.
  model::Ruling rule(const model::Input& input, const std::string& output,
                     const std::optional<model::Answer>& answer, const Deadline& deadline) {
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
    return rejection(given);
  }

  Grade grade(const model::Input& input, const std::string& output, const std::string& answer,
              const Deadline& deadline) {
    if (wants_trimmed_text_) {
      return grade_as_testlib(input, without_trailing_blanks(output),
                              without_trailing_blanks(answer), deadline);
    }
    return icpc_ ? grade_as_icpc(input, output, answer, deadline)
                 : grade_as_testlib(input, output, answer, deadline);
  }

  run::Outcome call(std::string_view standard_input, run::Extras extras, const Deadline& deadline) {
    extras.arguments.insert(extras.arguments.end(), arguments_.begin(), arguments_.end());
    return program_->run(standard_input, kCheckerSeconds, deadline, extras);
  }

  Grade grade_as_icpc(const model::Input& input, const std::string& output,
                      const std::string& answer, const Deadline& deadline) {
    run::Extras extras{{"input", "answer", "./"}, {{"input", input.text()}, {"answer", answer}}};
    extras.wanted_files = {"judgemessage.txt"};
    const run::Outcome outcome = call(output, std::move(extras), deadline);
    const bool exited = outcome.ending == run::Ending::exited;
    if (exited && outcome.code == kIcpcAccepts) return {};
    if (!exited || outcome.code != kIcpcRejects) {
      throw model::ProblemError(model::message("output-validator-failed", program_->name(),
                                               run::how_it_ended(outcome),
                                               model::mention_input(input.text())));
    }
    const bool wrote = !outcome.files.empty() && !outcome.files.front().bytes.empty();
    return {Grade::Kind::rejected, last_line(wrote ? outcome.files.front().bytes : outcome.errors)};
  }

  Grade grade_as_testlib(const model::Input& input, const std::string& output,
                         const std::string& answer, const Deadline& deadline) {
    const run::Outcome outcome =
        call("",
             {{"input", "output", "answer"},
              {{"input", input.text()}, {"output", output}, {"answer", answer}}},
             deadline);
    const std::string last = last_line(outcome.errors.empty() ? outcome.output : outcome.errors);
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
  bool icpc_;
  std::vector<std::string> arguments_;
  bool wants_trimmed_text_;
  std::atomic<int> exact_outputs_ = 0;
  std::atomic<bool> has_read_an_answer_file_ = false;
};

}  // namespace

std::shared_ptr<model::Checker> program_checker(CheckerProgram checker) {
  return std::make_shared<ProgramChecker>(std::move(checker));
}

}  // namespace upsolve::judging
