#include <algorithm>
#include <mutex>
#include <unordered_set>

#include "judging/oracles.hpp"
#include "judging/size_caps.hpp"
#include "support/stopwatch.hpp"

namespace upsolve::judging {
namespace {

constexpr double kSlowSeconds = 0.5;
constexpr double kQuickSeconds = 0.03;
constexpr double kSecondsForAnAnswer = 2;
constexpr double kSecondsToConfirm = 10;
constexpr int kCrashesThatShowItIsBroken = 4;
constexpr int kTimeoutsThatShowItIsBroken = 2;
constexpr int kFarInputsForATry = 10;
/// A reference that passes a limit on so small an input is more likely stuck than slow.
constexpr std::size_t kMostValuesOfAnEasyInput = 200;

class ReferenceOracle : public model::Oracle {
 public:
  ReferenceOracle(std::shared_ptr<run::HelperProgram> program,
                  const std::optional<model::JudgeLimits>& accepted_under,
                  bool inputs_may_be_illegal)
      : program_(std::move(program)), inputs_may_be_illegal_(inputs_may_be_illegal) {
    if (!accepted_under) return;
    limits_ = accepted_under->for_language(run::allowance_of(program_->program().language));
    trusted_seconds_ = 3 * accepted_under->base.seconds + 4;
  }

  std::optional<model::Answer> answer(const model::Input& input, Effort effort,
                                      const Deadline& deadline) override {
    std::unique_lock lock(mutex_);
    if (!is_worth_asking(input.size().measurements, effort)) return std::nullopt;
    const bool recheck = !first_crash_;
    const bool hurries = effort == Effort::if_quick && has_answered_;
    const double seconds = hurries ? 10 * seconds_of_a_quick_answer()
                                   : std::max(kSecondsForAnAnswer, trusted_seconds_);
    lock.unlock();
    const Stopwatch watch;
    run::Outcome outcome =
        effort == Effort::confirm
            ? program_->solve(input, std::max(kSecondsToConfirm, trusted_seconds_), deadline)
            : program_->solve(input, seconds, deadline, /*warm=*/true, recheck);
    lock.lock();
    fastest_wall_ = std::min(fastest_wall_, watch.seconds());
    // A fresh process, which a confirmation or a crash brings about, is slow at any size.
    if (effort != Effort::confirm && !outcome.crashed()) {
      const bool is_quick =
          outcome.succeeded() && outcome.cpu_seconds <= seconds_of_a_quick_answer();
      quick_sizes_.record(input.size().measurements, is_quick);
    }
    // A run that was given less than the usual time says nothing of what it manages in that.
    if (!hurries || outcome.ending != run::Ending::out_of_time) learn_from(outcome, input, effort);
    if (!outcome.succeeded()) return std::nullopt;
    return model::Answer{
        .text = std::move(outcome.output),
        .from = model::Answer::From::reference,
        .passed_a_limit = limits_ && (outcome.cpu_seconds > limits_->seconds ||
                                      outcome.peak_bytes > limits_->megabytes << 20)};
  }

  bool vouches_for(const model::Input& input, const Deadline& deadline) override {
    // The search may not have asked about this input, and a crash is the best sign of an illegal
    // one.
    if (inputs_may_be_illegal_ && !input.details().answer) answer(input, Effort::insist, deadline);
    const std::lock_guard lock(mutex_);
    return !crashed_on_.contains(input.hash());
  }

  bool is_a_step_up(const model::Input& input) const override {
    const std::lock_guard lock(mutex_);
    return !has_answered_ ||
           (trusted_seconds_ == 0 && sizes_.has_a_new_size(input.size().measurements));
  }

  void restart() override {
    const std::lock_guard lock(mutex_);
    far_inputs_ = 0;
    sizes_.forget_answered();
    quick_sizes_ = {};
  }

  void require_an_answer() const override {
    const std::lock_guard lock(mutex_);
    if (!has_answered_ && failures_ > 0) throw broken();
  }

  std::vector<model::Message> warnings() const override {
    const std::lock_guard lock(mutex_);
    std::vector<model::Message> all;
    if (const std::vector<model::Message> caps = sizes_.caps(); !caps.empty())
      all.push_back(model::message("reference-is-capped", program_->name(), caps));
    if (fastest_wall_ > kSlowSeconds && has_answered_)
      all.push_back(model::message("reference-is-slow", program_->name(), fastest_wall_));
    if (first_crash_)
      all.push_back(model::message("reference-crashed", program_->name(), *first_crash_));
    return all;
  }

 private:
  bool is_worth_asking(Measurements input, Effort effort) {
    if (effort == Effort::confirm) return true;
    if (!sizes_.is_under_caps(input)) return false;
    if (effort == Effort::if_quick) return quick_sizes_.may_be_quick(input);
    // There may be no legal input of a size in between, so a far one is tried now and then.
    return effort == Effort::insist || trusted_seconds_ > 0 || !has_answered_ ||
           sizes_.is_near(input) || ++far_inputs_ % kFarInputsForATry == 0;
  }

  double seconds_of_a_quick_answer() const { return kQuickSeconds + 2 * fastest_; }

  void learn_from(const run::Outcome& outcome, const model::Input& input, Effort effort) {
    const Measurements measured = input.size().measurements;
    const bool slow =
        outcome.cpu_seconds > std::max(kSlowSeconds, trusted_seconds_) || outcome.passed_a_limit();
    // Do not lower the size cap for a confirmation run, or for a run within twice the fastest time.
    const bool too_much =
        (limits_ || inputs_may_be_illegal_ ? outcome.passed_a_limit() : !outcome.succeeded()) ||
        (slow && outcome.cpu_seconds > 2 * fastest_);
    if (effort != Effort::confirm && too_much) sizes_.lower_caps(measured, slow);
    if (outcome.succeeded()) {
      sizes_.answered(measured);
      fastest_ = std::min(fastest_, outcome.cpu_seconds);
      has_answered_ = true;
      return;
    }
    last_failure_ = model::message("ending-on-input", run::how_it_ended(outcome),
                                   model::mention_input(input.text()));
    if (outcome.crashed() && !first_crash_) first_crash_ = last_failure_;
    if (inputs_may_be_illegal_) {
      if (outcome.crashed() || input.size().values <= kMostValuesOfAnEasyInput)
        crashed_on_.insert(input.hash());
      return;
    }
    if (outcome.crashed() && limits_) {
      crashed_on_.insert(input.hash());
      ++failures_;
      return;
    }
    const bool timed_out = outcome.ending == run::Ending::out_of_time;
    if (!has_answered_ &&
        ++failures_ >= (timed_out ? kTimeoutsThatShowItIsBroken : kCrashesThatShowItIsBroken)) {
      throw broken();
    }
  }

  model::ProblemError broken() const {
    return model::ProblemError(
        model::message("reference-answers-nothing", program_->name(), last_failure_));
  }

  std::shared_ptr<run::HelperProgram> program_;
  bool inputs_may_be_illegal_;
  std::optional<model::Limits> limits_;  ///< Of the judge that accepted it.
  double trusted_seconds_ = 0;
  mutable std::mutex mutex_;  ///< Guards what follows, and is not held during a run.
  SizeCaps sizes_;
  QuickSizes quick_sizes_;
  double fastest_ = kSecondsToConfirm;
  double fastest_wall_ = HUGE_VAL;  ///< A program may be slow because it sleeps.
  bool has_answered_ = false;
  int failures_ = 0;
  int far_inputs_ = 0;
  std::unordered_set<std::uint64_t> crashed_on_;
  std::optional<model::Message> first_crash_;
  model::Message last_failure_;
};

}  // namespace

std::shared_ptr<model::Oracle> reference_oracle(
    std::shared_ptr<run::HelperProgram> program,
    const std::optional<model::JudgeLimits>& accepted_under, bool inputs_may_be_illegal) {
  return std::make_shared<ReferenceOracle>(std::move(program), accepted_under,
                                           inputs_may_be_illegal);
}

}  // namespace upsolve::judging
