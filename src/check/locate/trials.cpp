#include "check/locate/trials.hpp"

#include <algorithm>

#include "check/search/variations.hpp"

namespace upsolve::check {
namespace {

constexpr std::uint64_t kSeedOfTheFreshSearch = 0x5EED;
constexpr std::size_t kMostValuesOfATrial = 2000;
constexpr std::size_t kEnoughOfEachKind = 20;
constexpr double kSecondsToGather = 1;
constexpr std::size_t kMostFreshInputs = 1500;
constexpr std::int64_t kFewestFreshInputs = 100;
constexpr std::int64_t kFewestInputsOfASmallProblem = 5;
constexpr double kSecondsForAFreshSearch = 0.7;
constexpr double kSecondsForAFreshRun = 0.5;

}  // namespace

Trials::Trials(const Subject& subject, std::span<const Tried> seen, model::Sides usual,
               OnRun on_run, Deadline deadline)
    : subject_(subject),
      judge_(subject),
      usual_(usual),
      on_run_(std::move(on_run)),
      deadline_(std::move(deadline)),
      failing_{seen.front()},
      met_{seen.front().tested.input.hash()} {
  for (const Tried& tried : seen) add(tried);
  const auto size = [](const Tried& tried) { return tried.tested.input.text().size(); };
  std::ranges::stable_sort(failing_.begin() + 1, failing_.end(), {}, size);
  std::ranges::stable_sort(passing_, {}, size);
}

void Trials::add(Tried tried) {
  const bool says_little = tried.attempt.outcome.passed_a_limit() ||
                           !can_be_judged(subject_.problem, tried.tested) ||
                           tried.tested.input.size().values > kMostValuesOfATrial;
  if (says_little || !met_.insert(tried.tested.input.hash()).second) return;
  (passes(tried.attempt) ? passing_ : failing_).push_back(std::move(tried));
}

std::size_t Trials::longest_number() const {
  const auto& [tested, attempt] = counterexample();
  std::size_t longest = 0;
  for (const std::string& text : {tested.input.text(), tested.answer.value_or(model::Answer()).text,
                                  attempt.outcome.output}) {
    for (std::size_t digits = 0; const char letter : text) {
      digits = letter >= '0' && letter <= '9' ? digits + 1 : 0;
      longest = std::max(longest, digits);
    }
  }
  return longest;
}

bool Trials::passes(const Attempt& attempt) const {
  if (attempt.verdict == model::Verdict::passed) return true;
  return counterexample().attempt.failed(usual_) && usual_ != model::Sides{} &&
         !attempt.failed(usual_);
}

Attempt Trials::run(Judge& judge, const Case& tested, double seconds) const {
  Attempt attempt = judge.warm(tested, seconds, deadline_);
  const std::lock_guard lock(counting_);
  on_run_();
  return attempt;
}

const Case* Trials::fresh(std::size_t index, const Deadline& deadline) {
  const model::Problem& problem = subject_.problem;
  if (!stream_) stream_ = varied_stream(subject_, kSeedOfTheFreshSearch, 1, Guided::no);
  while (fresh_.size() <= index && !has_every_input_) {
    std::optional<model::Drawn> drawn =
        stream_->next({.large = false, .out_of_order = true}, deadline);
    has_every_input_ = !drawn;
    if (!drawn || drawn->input.size().values > kMostValuesOfATrial ||
        met_.contains(drawn->input.hash()))
      continue;
    Case next{std::move(*drawn)};
    next.answer = problem.oracle->answer(next.input, model::Oracle::Effort::if_near, deadline);
    if (can_be_judged(problem, next)) fresh_.push_back(std::move(next));
  }
  return index < fresh_.size() ? &fresh_[index] : nullptr;
}

void Trials::gather_more() {
  const Deadline soon = deadline_.within(kSecondsToGather);
  try {
    while (std::min(failing_.size(), passing_.size()) < kEnoughOfEachKind &&
           failing_.size() + passing_.size() < 10 * kEnoughOfEachKind && !soon.passed() &&
           fresh(0, soon) != nullptr) {
      Case next = std::move(fresh_.front());
      fresh_.pop_front();
      Attempt attempt = run(judge_, next, kSecondsForAFreshRun / 2);
      add({std::move(next), std::move(attempt)});
    }
  } catch (const Interrupted&) {
    deadline_.enforce();
  }
}

std::optional<Cure> Trials::cure_by(const run::Program& copy) {
  const Subject copied{subject_.problem, copy, subject_.limits};
  Judge judge(copied);
  const double seconds = subject_.limits.seconds;
  for (const std::vector<Tried>* known : {&failing_, &passing_}) {
    for (const Tried& tried : *known) {
      if (!passes(run(judge, tried.tested, seconds))) return std::nullopt;
    }
  }
  Cure cure{std::ssize(failing_)};
  const Deadline soon = deadline_.within(kSecondsForAFreshSearch);
  for (std::size_t at = 0;
       at < kMostFreshInputs && (cure.fresh < kFewestFreshInputs || !soon.passed()); ++at) {
    const Case* next = fresh(at, deadline_);
    if (next == nullptr) break;
    if (met_.contains(next->input.hash())) continue;
    const Attempt attempt = run(judge, *next, kSecondsForAFreshRun);
    if (passes(attempt)) {
      ++cure.fresh;
      continue;
    }
    // An input on which the program itself is slow, or the references differ, shows nothing.
    Attempt own = run(judge_, *next, kSecondsForAFreshRun);
    if (own.outcome.passed_a_limit() ||
        !subject_.problem.oracle->vouches_for(next->input, deadline_))
      continue;
    add({*next, std::move(own)});
    return std::nullopt;
  }
  // Tests alone are too few to tell a fix from a coincidence.
  const bool has_tried_all = has_every_input_ && subject_.problem.inputs->knows_what_is_legal() &&
                             cure.failing + std::ssize(passing_) >= kFewestInputsOfASmallProblem;
  return cure.fresh >= kFewestFreshInputs || has_tried_all ? std::optional(cure) : std::nullopt;
}

}  // namespace upsolve::check
