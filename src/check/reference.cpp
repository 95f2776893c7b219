// A user's reference is usually a brute force. It is asked about growing sizes, and where it gets
// slow or fails, the search stays below that.

#include <fmt/core.h>

#include "check/assistant.hpp"
#include "check/brought.hpp"
#include "check/reach.hpp"
#include "format/read/write.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

constexpr double kSlowSeconds = 0.5;
constexpr double kSecondsForAnAnswer = 2;
constexpr double kSecondsToConfirm = 10;
constexpr int kFailuresThatShowItIsBroken = 4;
constexpr int kFarInputsForATry = 10;

class ProgramReference : public model::Reference {
 public:
  ProgramReference(format::Format format, const std::filesystem::path& path, bool sandbox)
      : format_(std::move(format)), program_("the reference", path, {.sandbox = sandbox}) {}

  std::optional<std::string> answer(const format::Input& input, Effort effort,
                                    const Deadline& deadline) override {
    const std::lock_guard lock(mutex_);
    const std::vector<Extent> measured = extents(format_, input);
    if (effort != Effort::confirm && !reach_.is_under_caps(measured)) return std::nullopt;
    // A format may have no input of a size in between, so a far one is tried now and then.
    if (effort == Effort::within_reach && has_answered_ && !reach_.is_near(measured) &&
        ++far_inputs_ % kFarInputsForATry != 0) {
      return std::nullopt;
    }

    const std::string text = format::write(format_, input);
    run::Outcome outcome = effort == Effort::confirm
                               ? program_.fresh(text, kSecondsToConfirm, deadline)
                               : ask(text, deadline);
    const bool slow = outcome.cpu_seconds > kSlowSeconds || outcome.passed_a_limit();
    // Slowness is no news at a size that it has to answer anyway, or where it is all start-up.
    const bool news =
        effort != Effort::confirm && (!outcome.succeeded() || outcome.cpu_seconds > 2 * quickest_);
    if (news && (slow || !outcome.succeeded())) reach_.back_off(measured, slow);
    if (!outcome.succeeded()) return note_failure(outcome, text);
    reach_.managed(measured);
    quickest_ = std::min(quickest_, outcome.cpu_seconds);
    has_answered_ = true;
    return std::move(outcome.output);
  }

  void require_an_answer() const override {
    const std::lock_guard lock(mutex_);
    if (!has_answered_ && failures_ > 0) throw broken();
  }

  void restart() override {
    const std::lock_guard lock(mutex_);
    far_inputs_ = 0;
    reach_.forget_managed();
  }

  std::vector<std::string> shortfalls() const override {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> sentences;
    if (const std::string caps = reach_.caps(); !caps.empty()) {
      sentences.push_back(program_.says(
          fmt::format("gets slow or fails on larger inputs, so the search compared answers only "
                      "for {}; beyond that it looked for crashes and time alone",
                      caps)));
    }
    if (!first_crash_.empty())
      sentences.push_back(program_.says(first_crash_ + "; such inputs had no answer"));
    return sentences;
  }

 private:
  run::Outcome ask(std::string_view text, const Deadline& deadline) {
    run::Outcome outcome = program_.warm(text, kSecondsForAnAnswer, deadline);
    if (!outcome.warm || outcome.succeeded() || outcome.passed_a_limit() || !first_crash_.empty())
      return outcome;
    outcome = program_.fresh(text, kSecondsForAnAnswer, deadline);
    if (outcome.succeeded()) program_.distrust_warm();
    return outcome;
  }

  std::nullopt_t note_failure(const run::Outcome& outcome, std::string_view text) {
    const std::string story = fmt::format("{} on {}", how_it_ended(outcome), describe_input(text));
    if (!outcome.passed_a_limit() && first_crash_.empty()) first_crash_ = story;
    last_failure_ = story;
    if (!has_answered_ &&
        ++failures_ >=
            (outcome.ending == run::Ending::out_of_time ? 2 : kFailuresThatShowItIsBroken)) {
      throw broken();
    }
    return std::nullopt;
  }

  UserError broken() const {
    return UserError(program_.says(
        fmt::format("has answered no input: it {}. Fix it, or the format", last_failure_)));
  }

  format::Format format_;
  Assistant program_;
  mutable std::mutex mutex_;
  Reach reach_;
  double quickest_ = kSecondsToConfirm;
  bool has_answered_ = false;
  int failures_ = 0;
  int far_inputs_ = 0;
  std::string first_crash_;
  std::string last_failure_;
};

}  // namespace

void add_reference(model::Problem& problem, const std::filesystem::path& path, bool sandbox) {
  problem.reference = std::make_shared<ProgramReference>(problem.format, path, sandbox);
}

}  // namespace upsolve::check
