#include "check/search/supply.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "check/search/variations.hpp"
#include "check/verdict/decide.hpp"

namespace upsolve::check {
namespace {

using Effort = model::Oracle::Effort;

constexpr double kSecondsForAFirstAnswer = 10;
constexpr double kSecondsForAnInput = 20;
constexpr std::size_t kMostPostponed = 64;
constexpr std::size_t kMostLeftOver = 20'000;
constexpr int kMostTriesForACheapInput = 100;
constexpr std::int64_t kMostInputsForAJudgedOne = 4;
constexpr double kShareOfTheBudgetToGetGoing = 0.25;

CostClass cost_class(const model::Drawn& drawn) {
  // What a generator costs is paid before its input is seen.
  if (drawn.origin == model::Origin::generator) return {.generated = true};
  return CostClass::of(drawn.input.size().values, drawn.input.size().largest_magnitude, false);
}

Case case_of(const model::Test& test) {
  return {{.input = test.input, .origin = model::Origin::test, .timed = true}, {}, test.name};
}

model::Drawn take_the_first(std::deque<model::Drawn>& queue) {
  model::Drawn first = std::move(queue.front());
  queue.pop_front();
  return first;
}

}  // namespace

Supply::Supply(const Subject& subject, const Options& options)
    : problem_(subject.problem),
      options_(options),
      most_inputs_(options.inputs),
      clock_(options.stretches_the_budget),
      budget_(options.budget, !options.inputs),
      stream_(varied_stream(subject, options.seed, options.jobs,
                            options.inputs ? nullptr : options.make_guide)) {}

bool Supply::lacks_judged_inputs() const {
  const bool judges_new_inputs =
      problem_.oracle->answers_new_inputs() || !problem_.checker->needs_an_answer();
  return judges_new_inputs && judgeable_ < inputs_for_a_pass(options_.inputs);
}

/// Whether a pass is in danger at this pace, so that only cheap inputs should be tried for now.
bool Supply::is_behind() {
  return !options_.inputs && options_.budget && lacks_judged_inputs() &&
         clock_.seconds() > kShareOfTheBudgetToGetGoing * *options_.budget;
}

bool Supply::has_room() const { return !most_inputs_ || supplied_ < *most_inputs_; }

bool Supply::make_up_for_unjudged(std::int64_t judged) {
  judgeable_ = judged;
  const bool has_progressed = std::exchange(supplied_at_the_last_end_, supplied_) < supplied_;
  if (!has_progressed || has_run_dry_ || !problem_.oracle->answers_new_inputs() ||
      !lacks_judged_inputs())
    return false;
  if (options_.inputs) {
    most_inputs_ = std::min(supplied_ + inputs_for_a_pass(options_.inputs) - judged,
                            kMostInputsForAJudgedOne * *options_.inputs);
  }
  has_stopped_drawing_ = false;
  return has_room() && seconds_left() > 0;
}

/// In real time, and only as an upper bound where the budget stretches.
double Supply::seconds_left() {
  const double wall = clock_.wall_seconds();
  double left = budget_.seconds_left(clock_.seconds());
  if (options_.stretches_the_budget &&
      (left > 0 || lacks_judged_inputs() || stream_->owed().opening))
    left = options_.most_seconds_of_search() - wall;
  // However small the budget, the search waits a while for its first input and its first answer.
  const bool waiting = supplied_ == 0 || (problem_.oracle->answers_new_inputs() && judgeable_ == 0);
  return std::max(left, waiting ? options_.budget.value_or(0) + kSecondsForAFirstAnswer - wall : 0);
}

std::optional<Supply::Job> Supply::next(const Deadline& deadline) {
  double started = clock_.seconds();
  std::optional<Job> job;
  if (const double left = seconds_left(); left > 0 && has_room())
    job = next_remembered(deadline.within(left));
  if (!job && tests_given_ < problem_.tests.size())
    job = {case_of(problem_.tests[tests_given_++]), Effort::insist, deadline};
  while (!job && generated_tests_given_ < problem_.generated_tests.size()) {
    const model::GeneratedTest& test = problem_.generated_tests[generated_tests_given_++];
    if (const std::optional<model::Input> input = test.make(deadline))
      job = {case_of({test.name, *input}), Effort::insist, deadline};
  }
  if (!job) job = next_drawn(deadline);
  if (!job && !options_.inputs) job = next_indispensable(deadline);
  if (!job) return std::nullopt;
  // Small inputs are drawn in batches, whose cost says nothing of the one that comes out first.
  if (job->tested.origin != model::Origin::generator &&
      job->tested.input.size().values <= kMostValuesOfASmallInput)
    started = clock_.seconds();
  if (problem_.oracle->is_a_step_up(job->tested.input)) answer(*job);
  ++supplied_;
  job->started = started;
  return job;
}

void Supply::answer(Job& job) {
  if (!job.question) return;
  try {
    job.tested.answer = problem_.oracle->answer(job.tested.input, *job.question, job.answer_by);
  } catch (const Interrupted&) {
    job.tested.answer.reset();
  }
  job.question.reset();
  if (can_be_judged(problem_, job.tested)) ++judgeable_;
}

std::optional<Supply::Job> Supply::next_drawn(const Deadline& deadline) {
  while (!has_stopped_drawing_ && has_room() && seconds_left() > 0) {
    const Deadline in_budget = deadline.within(seconds_left());
    std::optional<model::Drawn> drawn;
    try {
      drawn = next_within_share(in_budget.within(kSecondsForAnInput));
    } catch (const Interrupted&) {
      deadline.enforce();
      if (options_.budget) continue;
      break;
    }
    has_run_dry_ = !drawn;
    if (!drawn) break;
    if (std::ranges::count(problem_.tests, drawn->input, &model::Test::input) > 0) continue;
    const bool generated = drawn->origin == model::Origin::generator;
    const Effort effort = is_behind() && !drawn->largest ? Effort::if_quick
                          : generated                    ? Effort::insist
                                                         : Effort::if_near;
    return Job{{std::move(*drawn)}, effort, in_budget};
  }
  has_stopped_drawing_ = true;
  return std::nullopt;
}

std::optional<Supply::Job> Supply::next_indispensable(const Deadline& deadline) {
  if (std::optional<model::Drawn> drawn = stream_->from_an_unheard_generator(deadline))
    return Job{{std::move(*drawn)}, Effort::insist, deadline};
  if (std::optional<model::Drawn> drawn = stream_->largest(deadline))
    return Job{{std::move(*drawn)}, Effort::if_near, deadline};
  return std::nullopt;
}

std::optional<Supply::Job> Supply::next_remembered(const Deadline& deadline) {
  for (; remembered_given_ < options_.earlier.size(); ++remembered_given_) {
    const Earlier& earlier = options_.earlier[remembered_given_];
    std::optional<model::Input> input;
    try {
      input = problem_.inputs->admit(earlier.input, deadline).input;
      // The user may have changed what is legal.
      if (!input) continue;
      Job job{{{*input, model::Origin::remembered}}, Effort::insist, deadline};
      const auto test = std::ranges::find(problem_.tests, *input, &model::Test::input);
      if (test != problem_.tests.end()) {
        job.tested.input = test->input;
        job.tested.test = test->name;
        job.tested.timed = true;
      } else if (problem_.listing != model::Listing::nothing) {
        continue;
      }
      answer(job);
      if (earlier.own) own_failures_.insert(input->hash());
      ++remembered_given_;
      return job;
    } catch (const Interrupted&) {
      break;  // The given tests still run.
    } catch (const UserError&) {
      if (input) throw;  // Otherwise it cannot be told whether the input is legal.
    }
  }
  return std::nullopt;
}

bool Supply::skipped_own_failures() const {
  return std::ranges::any_of(std::span(options_.earlier).subspan(remembered_given_), &Earlier::own);
}

std::optional<model::Drawn> Supply::next_within_share(const Deadline& deadline) {
  const double now = clock_.seconds();
  const bool is_in_a_hurry = is_behind();
  std::optional<model::Drawn> found;
  if (!is_in_a_hurry && budget_.is_time_for_the_largest(now)) found = stream_->largest(deadline);
  if (found) return found;
  // Once a pass has its count of inputs, any overtime is for the kinds that have had no turn.
  const bool finishes_the_opening =
      options_.stretches_the_budget && now >= *options_.budget && stream_->owed().opening;
  const bool allows_costly = !is_in_a_hurry && (finishes_the_opening || budget_.allows_costly(now));
  for (int tries = 0; !allows_costly && tries < kMostTriesForACheapInput; ++tries) {
    const bool slow_generator = budget_.looks_costly({.generated = true});
    found = stream_->next({.large = false, .generated = !slow_generator, .out_of_order = true},
                          deadline);
    if (!found) break;
    if (!budget_.looks_costly(cost_class(*found))) return found;
    postpone(std::move(*found));
  }
  if (!postponed_.empty()) return take_the_first(postponed_);
  found = stream_->next({.out_of_order = !options_.inputs}, deadline);
  return found || left_over_.empty() ? found : take_the_first(left_over_);
}

void Supply::postpone(model::Drawn drawn) {
  if (postponed_.size() < kMostPostponed) {
    postponed_.push_back(std::move(drawn));
  } else if (left_over_.size() < kMostLeftOver &&
             drawn.input.size().values <= kMostValuesOfASmallInput) {
    left_over_.push_back(std::move(drawn));
  } else {
    has_dropped_an_input_ = true;
  }
}

void Supply::finished(const Job& job) {
  if (job.tested.test.empty())
    budget_.charge(cost_class(job.tested), job.started, clock_.seconds());
}

}  // namespace upsolve::check
