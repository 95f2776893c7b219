#include "check/search/supply.hpp"

#include <algorithm>
#include <span>

#include "check/search/variations.hpp"

namespace upsolve::check {
namespace {

using Effort = model::Oracle::Effort;

constexpr double kSecondsForAFirstAnswer = 10;
constexpr double kSecondsForAnInput = 20;
constexpr std::size_t kMostPostponed = 64;
constexpr int kMostTriesForACheapInput = 100;

CostClass cost_class(const model::Drawn& drawn) {
  // What a generator costs is paid before its input is seen.
  if (drawn.origin == model::Origin::generator) return {.generated = true};
  return CostClass::of(drawn.input.size().values, drawn.input.size().largest_magnitude, false);
}

Case case_of(const model::Test& test) {
  return {{.input = test.input, .origin = model::Origin::test, .timed = true}, {}, test.name};
}

}  // namespace

Supply::Supply(const Subject& subject, const Options& options)
    : problem_(subject.problem),
      options_(options),
      budget_(options.budget, !options.inputs),
      stream_(varied_stream(subject, options.seed, options.jobs,
                            options.inputs ? Guided::no : Guided::yes)) {}

/// A pass must rest on a judged output, so the search waits a while for its first.
double Supply::seconds_left() {
  const double now = watch_.seconds();
  const bool waiting = supplied_ == 0 || (problem_.oracle->answers_new_inputs() && !has_answer_);
  const double grace = waiting ? options_.budget.value_or(0) + kSecondsForAFirstAnswer - now : 0;
  return std::max(budget_.seconds_left(now), grace);
}

std::optional<Supply::Job> Supply::next(const Deadline& deadline) {
  const double started = watch_.seconds();
  const bool open = seconds_left() > 0 && (!options_.inputs || supplied_ < *options_.inputs);
  const Deadline in_budget = deadline.within(seconds_left());
  std::optional<Job> job = open ? next_remembered(in_budget) : std::nullopt;
  if (!job && tests_given_ < problem_.tests.size())
    job = {case_of(problem_.tests[tests_given_++]), Effort::insist, deadline};
  while (!job && generated_tests_given_ < problem_.generated_tests.size()) {
    const model::GeneratedTest& test = problem_.generated_tests[generated_tests_given_++];
    if (const std::optional<model::Input> input = test.make(deadline))
      job = {case_of({test.name, *input}), Effort::insist, deadline};
  }
  if (!job && open) {
    std::optional<model::Drawn> drawn;
    do {
      drawn = next_within_share(in_budget.within(kSecondsForAnInput));
      if (!drawn) return std::nullopt;
    } while (std::ranges::count(problem_.tests, drawn->input, &model::Test::input) > 0);
    const Effort effort =
        drawn->origin == model::Origin::generator ? Effort::insist : Effort::if_near;
    job = {{std::move(*drawn)}, effort, in_budget};
  }
  if (!job) return std::nullopt;
  if (problem_.oracle->is_a_step_up(job->tested.input)) answer(*job);
  ++supplied_;
  job->started = started;
  return job;
}

void Supply::answer(Job& job) {
  if (!job.question) return;
  job.tested.answer = problem_.oracle->answer(job.tested.input, *job.question, job.answer_by);
  job.question.reset();
  if (job.tested.answer) has_answer_ = true;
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
  const double now = watch_.seconds();
  std::optional<model::Drawn> found;
  if (!has_largest_ && budget_.is_time_for_the_largest(now)) {
    has_largest_ = true;
    found = stream_->largest(deadline);
    if (found) return found;
  }
  const bool allows_costly = budget_.allows_costly(now);
  for (int tries = 0; !allows_costly && tries < kMostTriesForACheapInput; ++tries) {
    const bool slow_generator = budget_.looks_costly({.generated = true});
    found = stream_->next({.large = false, .generated = !slow_generator, .out_of_order = true},
                          deadline);
    if (!found) break;
    if (!budget_.looks_costly(cost_class(*found))) return found;
    if (postponed_.size() < kMostPostponed) postponed_.push_back(std::move(*found));
  }
  if (postponed_.empty()) {
    found = stream_->next({.out_of_order = !options_.inputs}, deadline);
  } else {
    found = std::move(postponed_.front());
    postponed_.pop_front();
  }
  has_largest_ |= found && found->largest;
  return found;
}

void Supply::finished(const Job& job) {
  if (job.tested.test.empty())
    budget_.charge(cost_class(job.tested), job.started, watch_.seconds());
}

}  // namespace upsolve::check
