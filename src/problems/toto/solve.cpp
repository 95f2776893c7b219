// Every course is worth the same, so swapping a chosen course for a cheaper one never hurts:
// work out what each costs, and take the cheapest until the points run out.

#include <algorithm>

#include "problems/arrays.hpp"
#include "problems/require.hpp"
#include "problems/toto/steps.hpp"
#include "upsolve/toto.hpp"

namespace upsolve::toto {
namespace {

constexpr int kLeastBid = 1;

void check_arguments(std::span<const Course> courses, std::int64_t points) {
  problems::require(points >= 0, "toto: the points must not be negative");
  for (const Course& course : courses) {
    problems::require(course.seats >= 1, "toto: every course must have a seat");
    problems::require(problems::all_at_least(course.bids, kLeastBid),
                      "toto: every bid must be positive");
  }
}

int cost_with(Selector& selector, const Course& course) {
  if (std::ssize(course.bids) < course.seats) return kLeastBid;
  // The student wins ties, so matching the rival in the last seat is enough.
  return selector.highest(course.bids, course.seats);
}

}  // namespace

int cost_of(const Course& course) {
  Selector selector;
  return cost_with(selector, course);
}

std::vector<int> costs_cheapest_first(std::span<const Course> courses) {
  Selector selector;
  std::vector<int> costs;
  costs.reserve(courses.size());
  for (const Course& course : courses) costs.push_back(cost_with(selector, course));
  problems::sort_in_place(costs);
  return costs;
}

std::int64_t affordable_count(std::span<const int> costs, std::int64_t points) {
  std::int64_t taken = 0;
  for (const int cost : costs) {
    if (cost > points) break;
    points -= cost;
    ++taken;
  }
  return taken;
}

std::int64_t solve(std::span<const Course> courses, std::int64_t points) {
  check_arguments(courses, points);
  return affordable_count(costs_cheapest_first(courses), points);
}

std::int64_t knapsack(std::span<const Course> courses, std::int64_t points) {
  check_arguments(courses, points);
  // most_left[c] is the most points that can be left after taking c of the courses seen so far.
  // Indexing by courses, not by points, keeps the table small whatever the budget is.
  std::vector<std::int64_t> most_left = {points};
  for (const Course& course : courses) {
    const int cost = cost_of(course);
    const std::size_t counts_before = most_left.size();
    if (most_left.back() >= cost) most_left.push_back(most_left.back() - cost);
    // Downwards, so that no entry builds on one that already holds this course.
    for (std::size_t taken = counts_before - 1; taken > 0; --taken) {
      most_left[taken] = std::max(most_left[taken], most_left[taken - 1] - cost);
    }
  }
  return std::ssize(most_left) - 1;
}

}  // namespace upsolve::toto
