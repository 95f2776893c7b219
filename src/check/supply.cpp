#include "check/supply.hpp"

#include <algorithm>

#include "format/read/read.hpp"

namespace upsolve::check {
namespace {

using Effort = model::Reference::Effort;

constexpr double kSecondsForAFirstAnswer = 10;
constexpr double kSecondsForAnInput = 20;
constexpr std::size_t kMostPostponed = 64;
constexpr int kMostTriesForACheapInput = 100;

Case given_case(const model::Problem& problem, const model::GivenTest& test) {
  Case given = case_of(problem, test.input);
  given.timed = true;
  given.test = test.name;
  // A built-in problem's own answer is exact, and a file's may not be.
  if (!given.answered && test.answer) {
    given.expected = *test.answer;
    given.as_saved = test.answer_as_saved;
    given.answered = true;
  }
  return given;
}

/// None if the user has edited the file, or the format, so that the input is no longer legal.
std::optional<Case> remembered_case(const model::Problem& problem, const std::string& text,
                                    const Deadline& deadline) {
  format::Input input;
  try {
    input = format::read(problem.format, text);
  } catch (const UserError&) {
    return std::nullopt;
  }
  const auto test = std::ranges::find(problem.tests, input, &model::GivenTest::input);
  if (test != problem.tests.end()) return given_case(problem, *test);
  return solved(problem, std::move(input), deadline);
}

}  // namespace

Supply::Supply(const model::Problem& problem, const Options& options)
    : problem_(problem),
      options_(options),
      budget_(options.budget, !options.inputs),
      series_(problem, options.seed) {
  for (const Earlier& earlier : options.earlier) {
    try {
      if (earlier.own) own_failures_.insert(format::read(problem.format, earlier.input).hash());
    } catch (const UserError&) {
      continue;  // It is not tried either.
    }
  }
}

/// A pass must rest on a judged output, so the search waits a while for its first.
double Supply::seconds_left() {
  const double now = watch_.seconds();
  const bool waiting = supplied_ == 0 || (problem_.reference && !has_answer_);
  const double grace = waiting ? options_.budget.value_or(0) + kSecondsForAFirstAnswer - now : 0;
  return std::max(budget_.seconds_left(now), grace);
}

std::optional<Case> Supply::next(const Deadline& deadline) {
  const double started = watch_.seconds();
  const bool open = seconds_left() > 0 && (!options_.inputs || supplied_ < *options_.inputs);
  const Deadline in_budget = deadline.within(seconds_left());
  std::optional<Case> found;
  try {
    while (open && !found && remembered_given_ < options_.earlier.size())
      found = remembered_case(problem_, options_.earlier[remembered_given_++].input, in_budget);
    if (found) consult(problem_, *found, Effort::insist, in_budget);
  } catch (const Interrupted&) {
    found.reset();  // The given tests still run.
  }
  if (!found && tests_given_ < problem_.tests.size()) {
    found = given_case(problem_, problem_.tests[tests_given_++]);
    consult(problem_, *found, Effort::insist, deadline);
  }
  if (!found && open) {
    found = within_share(in_budget.within(kSecondsForAnInput));
    if (found) {
      const Effort effort = found->generated ? Effort::insist : Effort::within_reach;
      consult(problem_, *found, effort, in_budget);
    }
  }
  if (!found) return std::nullopt;
  ++supplied_;
  has_answer_ |= found->answered;
  found->started = started;
  return found;
}

std::optional<Case> Supply::within_share(const Deadline& deadline) {
  const double now = watch_.seconds();
  std::optional<Case> found;
  if (!has_largest_ && budget_.is_time_for_the_largest(now)) {
    has_largest_ = true;
    found = series_.largest(deadline);
    if (found) return found;
  }
  const bool allows_costly = budget_.allows_costly(now);
  for (int tries = 0; !allows_costly && tries < kMostTriesForACheapInput; ++tries) {
    const bool slow_generator = budget_.looks_costly({.generated = true});
    found = series_.next(deadline, {.large = false, .generated = !slow_generator});
    if (!found) break;
    if (!budget_.looks_costly(cost_class(*found))) return found;
    if (postponed_.size() < kMostPostponed) postponed_.push_back(std::move(*found));
  }
  if (postponed_.empty()) {
    found = series_.next(deadline);
  } else {
    found = std::move(postponed_.front());
    postponed_.pop_front();
  }
  has_largest_ |= found && found->largest;
  return found;
}

void Supply::finished(const Case& tried) {
  if (tried.test.empty()) budget_.charge(cost_class(tried), tried.started, watch_.seconds());
}

CostClass Supply::cost_class(const Case& tried) const {
  // What a generator costs is paid before its input is seen.
  if (tried.generated) return {.generated = true};
  format::Wide largest = 0;
  for (const format::Column& column : tried.input.columns) {
    for (std::size_t at = 0; at < column.size(); ++at)
      largest = std::max(largest, format::magnitude(column[at]));
  }
  return CostClass::of(tried.input.value_count(), static_cast<unsigned long long>(largest), false);
}

}  // namespace upsolve::check
