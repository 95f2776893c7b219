// An output that equals the answer is judged like any other. An ICPC answer file need not be a
// right output, and a reference may share a fault with the program that only the checker can see.
#include <algorithm>
#include <atomic>

#include "judging/checkers.hpp"
#include "judging/programs/junk_trial.hpp"
#include "support/text.hpp"

namespace upsolve::judging {
namespace {

class ProgramChecker : public model::Checker {
 public:
  explicit ProgramChecker(CheckerProgram checker)
      : program_(std::move(checker.program)),
        icpc_(checker.icpc),
        arguments_(std::move(checker.arguments)),
        wants_trimmed_text_(checker.wants_trimmed_text),
        seconds_(checker.seconds) {}

  model::Ruling judge(const model::Input& input, const std::string& output,
                      const std::optional<model::Answer>& answer,
                      const Deadline& deadline) override {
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

  void require_to_reject_junk(const model::Input& input, const std::optional<model::Answer>& answer,
                              const Deadline& deadline) override {
    const std::string right = answer ? answer->text : "";
    try_on_junk(program_->name(), icpc_, input, answer, [&](const std::string& junk) {
      const Grade given = grade_in(call(input, junk, right, deadline));
      const bool is_full = answer && given.kind == Grade::Kind::scored &&
                           has_full_marks(given, grade_in(call(input, right, right, deadline)));
      return is_full ? Grade{} : given;
    });
  }

  bool needs_an_answer() const override { return false; }

 private:
  static model::Ruling rejection(const Grade& given) {
    return refusal(given,
                   model::message("checker-says", given.words.empty() ? "rejected" : given.words));
  }

  /// Rejects an output only if the answer fares better.
  model::Ruling rule(const model::Input& input, const std::string& output,
                     const std::optional<model::Answer>& answer, const Deadline& deadline) {
    const Grade given = grade(input, output, answer ? answer->text : "", deadline);
    const bool accepted = given.kind == Grade::Kind::accepted;
    if (accepted && (given.protest.empty() || !answer)) return {};
    if (!answer) return rejection(given);
    const Grade own =
        output == answer->text ? given : grade(input, answer->text, answer->text, deadline);
    if (own.kind == Grade::Kind::rejected || own.kind == Grade::Kind::partial) {
      throw model::ProblemError(model::message("checker-rejects-the-answer", program_->name(),
                                               model::mention_input(input.text()),
                                               own.words.empty() ? "rejected" : own.words));
    }
    // Words that the answer gets too are no verdict: a checker may just repeat an answer of "NO".
    if (accepted && own.protest.empty()) {
      throw model::ProblemError(model::message(
          "verdict-in-words-alone", program_->name(), given.protest, mention_output(output),
          model::mention_input(input.text()), statuses_of(icpc_)));
    }
    return accepted || has_full_marks(given, own) ? model::Ruling{} : rejection(given);
  }

  /// Throws ProblemError in place of a grade that is `failed`.
  Grade grade(const model::Input& input, const std::string& output, const std::string& answer,
              const Deadline& deadline) {
    const run::Outcome ended = call(input, output, answer, deadline);
    Grade given = grade_in(ended);
    if (given.kind != Grade::Kind::failed) return given;
    const model::Message on_input = model::mention_input(input.text());
    if (const std::optional<std::string> crash = run::uncaught_error(program_->program(), ended)) {
      throw model::ProblemError(model::message("checker-crashed", program_->name(), on_input,
                                               last_words(*crash), mention_output(output)));
    }
    throw model::ProblemError(model::message("checker-failed", program_->name(),
                                             run::how_it_ended(ended), on_input,
                                             mention_output(output), statuses_of(icpc_)));
  }

  Grade grade_in(const run::Outcome& ended) const {
    return icpc_ ? icpc_grade(ended) : testlib_grade(program_->program(), ended, ended.output);
  }

  run::Outcome call(const model::Input& input, const std::string& output, const std::string& answer,
                    const Deadline& deadline) {
    const auto as_wanted = [&](const std::string& text) {
      return wants_trimmed_text_ ? without_trailing_blanks(text) : text;
    };
    run::Extras extras{.files = {{"input", input.text()}, {"answer", as_wanted(answer)}}};
    if (icpc_) {
      extras.arguments = {"input", "answer", "./"};
      extras.wanted_files = {kIcpcMessageFile};
    } else {
      extras.arguments = {"input", "output", "answer"};
      extras.files.push_back({"output", as_wanted(output)});
    }
    std::ranges::copy(input.details().group.checker_arguments.value_or(arguments_),
                      std::back_inserter(extras.arguments));
    return program_->run(icpc_ ? std::string_view(output) : "", seconds_, deadline, extras);
  }

  std::shared_ptr<run::HelperProgram> program_;
  bool icpc_;
  std::vector<std::string> arguments_;
  bool wants_trimmed_text_;
  double seconds_;
  std::atomic<bool> has_read_an_answer_file_ = false;
};

}  // namespace

std::shared_ptr<model::Checker> program_checker(CheckerProgram checker) {
  return std::make_shared<ProgramChecker>(std::move(checker));
}

}  // namespace upsolve::judging
