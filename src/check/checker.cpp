// A user's checker, with testlib's conventions.

#include <fmt/core.h>

#include <atomic>

#include "check/assistant.hpp"
#include "check/brought.hpp"
#include "run/traceback.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

constexpr double kCheckerSeconds = 10;
constexpr int kAlwaysChecked = 20;

/// What a checker says of one output.
struct Ruling {
  enum class Kind { accepted, rejected, scored };

  Kind kind = Kind::accepted;
  std::string message;
  std::string score;  ///< "points 0.5" or "partially correct (3)"
};

/// testlib's exit status for a partial score can be anything, 0 too, so its message has to tell.
std::string score_in(std::string_view errors) {
  for (const std::string_view line : lines(errors)) {
    const auto said = words(line);
    if (line.starts_with("points ") && said.size() > 1) return fmt::format("points {}", said[1]);
    if (line.starts_with("partially correct"))
      return std::string(line.substr(0, std::min(line.find(')'), line.size()) + 1));
  }
  return "";
}

class ProgramChecker {
 public:
  ProgramChecker(const std::filesystem::path& path, bool sandbox)
      : program_("the checker", path, {.sandbox = sandbox, .given_files = true}) {}

  std::optional<std::string> objection(const std::string& input, const std::string& output,
                                       const std::optional<std::string>& answer,
                                       const Deadline& deadline) {
    // Once it has shown that it works, an output that is the answer needs no run of it.
    if (output == answer && ++calls_ > kAlwaysChecked) return std::nullopt;
    const Ruling given = rule(input, output, answer.value_or(""), deadline);
    if (given.kind == Ruling::Kind::accepted) return std::nullopt;
    if (!answer) return given.message;

    const Ruling own = rule(input, *answer, *answer, deadline);
    if (own.kind == Ruling::Kind::rejected) {
      throw UserError(program_.says(
          fmt::format("rejects the right answer too on {} ({}); fix it, or the reference",
                      describe_input(input), own.message)));
    }
    // Some checkers give points for everything, and then the answer's are full marks.
    const bool full_marks = given.score.starts_with("points") && own.score.starts_with("points") &&
                            points(given) >= points(own);
    if (full_marks) return std::nullopt;
    if (own.kind == Ruling::Kind::scored && own.score == given.score) {
      throw UserError(program_.says(
          fmt::format("gives the right answer only a partial score on {} ({}); fix it, or the "
                      "reference",
                      describe_input(input), own.message)));
    }
    return given.message;
  }

 private:
  static double points(const Ruling& ruling) {
    return std::strtod(ruling.score.substr(ruling.score.find(' ')).c_str(), nullptr);
  }

  Ruling rule(const std::string& input, const std::string& output, const std::string& answer,
              const Deadline& deadline) {
    const run::Outcome outcome =
        program_.fresh("", kCheckerSeconds, deadline,
                       {{"input", "output", "answer"},
                        {{"input", input}, {"output", output}, {"answer", answer}}});
    const auto said = lines(outcome.errors.empty() ? outcome.output : outcome.errors);
    const std::string message = valid_utf8(said.empty() ? "rejected" : said.back().substr(0, 200));
    const bool exited = outcome.ending == run::Ending::exited;
    const std::string score = score_in(outcome.errors);
    if (exited && !score.empty() && (outcome.code == 7 || score.starts_with("partially")))
      return {Ruling::Kind::scored, message, score};
    if (outcome.succeeded()) return {};

    // An uncaught exception exits with 1 too. Only a failed assertion is meant as a rejection.
    const std::optional<std::string> crash = run::uncaught_error(program_.program(), outcome);
    if (crash && (!exited || crash->find("AssertionError") == std::string::npos)) {
      throw UserError(program_.says(fmt::format("crashed on {}: {}; fix it", describe_input(input),
                                                valid_utf8(crash->substr(0, 200)))));
    }
    const bool testlib_rejects = message.starts_with("wrong output format") ||
                                 message.starts_with("unexpected eof") || outcome.code == 7;
    if (!exited || (outcome.code > 2 && !testlib_rejects)) {
      throw UserError(
          program_.says(fmt::format("{} on {}; it must exit with 0 to accept, and 1 or 2 to reject",
                                    how_it_ended(outcome), describe_input(input))));
    }
    return {Ruling::Kind::rejected, message};
  }

  Assistant program_;
  std::atomic<int> calls_ = 0;
};

}  // namespace

void add_checker(model::Problem& problem, const std::filesystem::path& path, bool sandbox) {
  problem.checker = [checker = std::make_shared<ProgramChecker>(path, sandbox)](
                        const std::string& input, const std::string& output,
                        const std::optional<std::string>& answer, const Deadline& deadline) {
    return checker->objection(input, output, answer, deadline);
  };
}

}  // namespace upsolve::check
