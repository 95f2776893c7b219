#include "check/locate/trials.hpp"

#include <algorithm>
#include <map>

#include "check/search/variations.hpp"

namespace upsolve::check {
namespace {

constexpr std::uint64_t kSeedOfTheFreshSearch = 0x5EED;
constexpr std::size_t kMostValuesOfATrial = 2000;
constexpr std::size_t kEnoughOfEachKind = 20;
constexpr double kSecondsToGather = 0.5;
constexpr int kFreshInputsForAJob = 8;
constexpr double kSecondsAlwaysQuick = 0.04;
constexpr int kMostSlowInputsSkipped = 300;
constexpr int kPercentNearAFailure = 30;
constexpr std::size_t kMostFreshInputs = 1500;
constexpr std::int64_t kFewestFreshInputs = 100;
constexpr std::int64_t kFewestInputsOfASmallProblem = 5;
constexpr double kSecondsForAFreshSearch = 0.4;

/// An edit whose output upsets the checker, or that names a library which is not here, has failed.
Attempt attempt_or_failure(const std::function<Attempt()>& run) {
  try {
    return run();
  } catch (const std::runtime_error&) {
    return {{.verdict = model::Verdict::wrong_answer}};
  }
}

CostClass class_of(const model::Input& input) {
  return CostClass::of(input.size().values, input.size().largest_magnitude, false);
}

double seconds_of_a_quick_run(const Tried& counterexample) {
  const run::Outcome& outcome = counterexample.attempt.outcome;
  return kSecondsAlwaysQuick + (outcome.passed_a_limit() ? 0 : 3 * outcome.cpu_seconds);
}

}  // namespace

Trials::Trials(CaseRunners& runners, std::span<const Tried> seen, model::Sides usual, OnRun on_run,
               Deadline deadline)
    : subject_(runners.subject()),
      runners_(runners),
      on_run_(std::move(on_run)),
      deadline_(std::move(deadline)),
      failing_{seen.front()},
      met_{seen.front().tested.input.hash()} {
  const auto is_clean = [](const Tried& tried) {
    return tried.attempt.judged && tried.attempt.verdict == model::Verdict::passed;
  };
  if (usual != model::Sides{} && counterexample().attempt.failed(usual) &&
      std::ranges::none_of(seen, is_clean))
    prompted_ = usual;
  for (const Tried& tried : seen) {
    if (note_time(tried.tested.input, tried.attempt.outcome.cpu_seconds)) add(tried);
  }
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

bool Trials::note_time(const model::Input& input, double seconds) {
  const auto [usual, is_new] = seconds_by_class_.emplace(class_of(input), seconds);
  usual->second = 0.7 * usual->second + 0.3 * seconds;
  return seconds <= seconds_of_a_quick_run(counterexample());
}

bool Trials::looks_slow(const model::Input& input) const {
  const auto usual = seconds_by_class_.find(class_of(input));
  return usual != seconds_by_class_.end() &&
         usual->second > seconds_of_a_quick_run(counterexample());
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
  return attempt.verdict == model::Verdict::passed || (prompted_ && !attempt.failed(*prompted_));
}

Attempt Trials::run(CaseRunner& runner, const Case& tested, double seconds) const {
  Attempt attempt = attempt_or_failure([&] { return runner.warm(tested, seconds, deadline_); });
  const std::lock_guard lock(counting_);
  on_run_();
  return attempt;
}

/// An edit that fixes only a part of the fault is likeliest to fail near a failing input.
std::optional<model::Drawn> Trials::draw(const Deadline& deadline) {
  const model::InputSource& source = *subject_.problem.inputs;
  if (source.facts().knows_what_is_legal && random_.chance(kPercentNearAFailure)) {
    const model::Input& failure = failing_[random_.below(failing_.size())].tested.input;
    if (auto near = source.mutate(failure, random_, deadline)) return model::Drawn{*near};
  }
  if (!stream_) stream_ = varied_stream(subject_, kSeedOfTheFreshSearch, 1, Guided::no);
  return stream_->next({.large = false, .out_of_order = true}, deadline);
}

bool Trials::draw_fresh(const Deadline& deadline) {
  std::vector<Case> cases;
  int skipped = 0;
  while (std::ssize(cases) < std::int64_t{kFreshInputsForAJob} * runners_.jobs() &&
         !has_every_input_) {
    deadline.enforce();
    std::optional<model::Drawn> drawn = draw(deadline);
    has_every_input_ = !drawn;
    if (drawn && looks_slow(drawn->input) && ++skipped <= kMostSlowInputsSkipped) {
      has_skipped_inputs_ = true;
      continue;
    }
    if (drawn && drawn->input.size().values <= kMostValuesOfATrial &&
        !met_.contains(drawn->input.hash()) && drawn_.insert(drawn->input.hash()).second)
      cases.push_back({std::move(*drawn)});
  }
  const model::Problem& problem = subject_.problem;
  runners_.for_each(cases.size(), [&](CaseRunner&, std::size_t at) {
    cases[at].answer =
        problem.oracle->answer(cases[at].input, model::Oracle::Effort::if_near, deadline_);
  });
  for (Case& one : cases) {
    if (can_be_judged(problem, one)) fresh_.push_back(std::move(one));
  }
  return !cases.empty();
}

void Trials::gather_more() {
  const Deadline soon = deadline_.within(kSecondsToGather);
  try {
    while (std::min(failing_.size(), passing_.size()) < kEnoughOfEachKind &&
           failing_.size() + passing_.size() < 10 * kEnoughOfEachKind && !soon.passed() &&
           draw_fresh(soon)) {
      std::vector<Attempt> attempts(fresh_.size());
      runners_.for_each(fresh_.size(), [&](CaseRunner& runner, std::size_t at) {
        attempts[at] = run(runner, fresh_[at], kSecondsForAFreshRun / 2);
      });
      for (std::size_t at = 0; at < fresh_.size(); ++at) {
        if (note_time(fresh_[at].input, attempts[at].outcome.cpu_seconds))
          add({std::move(fresh_[at]), std::move(attempts[at])});
      }
      fresh_.clear();
    }
  } catch (const Interrupted&) {
    deadline_.enforce();
  }
}

/// An input on which the program itself is slow, or the references differ, shows nothing.
bool Trials::refutes(const Case& failed) {
  Attempt own = run(runners_.first(), failed, kSecondsForAFreshRun);
  if (own.outcome.passed_a_limit() ||
      !subject_.problem.oracle->vouches_for(failed.input, deadline_))
    return false;
  add({failed, std::move(own)});
  return true;
}

bool Trials::answers_differ() const {
  const std::optional<model::Answer>& first = counterexample().tested.answer;
  const auto differs = [&](const Case& one) {
    return !first || !one.answer || one.answer->text != first->text;
  };
  return std::ranges::any_of(failing_, differs, &Tried::tested) ||
         std::ranges::any_of(passing_, differs, &Tried::tested) ||
         std::ranges::any_of(fresh_, differs);
}

std::optional<Cure> Trials::cure_by(const run::Program& copy) {
  CaseRunners runners = runners_of(copy);
  // Most copies fail here, before any warm worker has to start.
  const Attempt first = attempt_or_failure([&] {
    return runners.first().fresh(counterexample().tested, subject_.limits.seconds, deadline_);
  });
  return passes(first) ? cure_by(runners) : std::nullopt;
}

std::optional<Cure> Trials::cure_by(CaseRunners& copy) {
  while (!answers_differ() && std::ssize(fresh_) < 3 * kFewestFreshInputs &&
         draw_fresh(deadline_)) {
  }
  if (!answers_differ() && !has_every_input_) return std::nullopt;
  for (const std::vector<Tried>* known : {&failing_, &passing_}) {
    const auto is_passed = [&](CaseRunner& runner, std::size_t at) {
      return passes(run(runner, (*known)[at].tested, subject_.limits.seconds));
    };
    if (!copy.all_of(known->size(), is_passed)) return std::nullopt;
  }
  Cure cure{std::ssize(failing_)};
  // The one input with another answer may be the last that was drawn.
  const std::size_t first_drawn = fresh_.size();
  const Deadline soon = deadline_.within(kSecondsForAFreshSearch);
  for (std::size_t done = 0;
       done < kMostFreshInputs &&
       (cure.fresh < kFewestFreshInputs || done < first_drawn || !soon.passed()) &&
       (done < fresh_.size() || draw_fresh(deadline_));) {
    const auto some = std::span(fresh_).subspan(done).first(
        std::min<std::size_t>(fresh_.size() - done, kFewestFreshInputs / 2));
    std::vector<Attempt> attempts(some.size());
    copy.for_each(some.size(), [&](CaseRunner& runner, std::size_t at) {
      attempts[at] = run(runner, some[at], kSecondsForAFreshRun);
    });
    for (std::size_t at = 0; at < some.size(); ++at) {
      note_time(some[at].input, attempts[at].outcome.cpu_seconds);
      if (met_.contains(some[at].input.hash())) continue;
      if (!passes(attempts[at]) && refutes(some[at])) return std::nullopt;
      cure.fresh += passes(attempts[at]) ? 1 : 0;
    }
    done += some.size();
  }
  // Tests alone are too few to tell a fix from a coincidence.
  const bool has_tried_all = has_every_input_ && !has_skipped_inputs_ &&
                             subject_.problem.inputs->facts().knows_what_is_legal &&
                             cure.failing + std::ssize(passing_) >= kFewestInputsOfASmallProblem;
  const bool takes_no_input = has_every_input_ && cure.failing == 1 && passing_.empty() &&
                              counterexample().tested.input.text().empty();
  return cure.fresh >= kFewestFreshInputs || has_tried_all || takes_no_input ? std::optional(cure)
                                                                             : std::nullopt;
}

std::vector<const Tried*> varied_sample(const std::vector<Tried>& all, std::size_t count) {
  std::vector<const Tried*> sample;
  sample.reserve(all.size());
  for (const Tried& tried : all) sample.push_back(&tried);
  if (sample.size() > 2) {
    // The last one has often refuted another edit.
    std::swap(sample[1], sample.back());
    Random random(1);
    for (std::size_t at = 2; at < sample.size(); ++at)
      std::swap(sample[at], sample[at + random.below(sample.size() - at)]);
  }
  std::map<std::string_view, int> counts;
  std::map<const Tried*, int> earlier_alike;
  for (const Tried* tried : sample) {
    const std::optional<model::Answer>& answer = tried->tested.answer;
    earlier_alike[tried] = counts[answer ? std::string_view(answer->text) : ""]++;
  }
  std::ranges::stable_sort(sample, {}, [&](const Tried* tried) { return earlier_alike[tried]; });
  sample.resize(std::min(sample.size(), count));
  return sample;
}

}  // namespace upsolve::check
