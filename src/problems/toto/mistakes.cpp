// A program prices each course and then spends its points. Each model gets one of the two wrong.

#include <algorithm>

#include "problems/predicting.hpp"
#include "problems/toto/problem.hpp"
#include "problems/toto/steps.hpp"

namespace upsolve::toto {
namespace {

constexpr int kHighestBid = 36;
constexpr int kOutOfReach = 1'000;  ///< More than any budget.

bool has_free_seat(const Course& course) { return std::ssize(course.bids) < course.seats; }

int free_if_open(const Course& course) { return has_free_seat(course) ? 0 : cost_of(course); }

int one_above(const Course& course) { return cost_of(course) + (has_free_seat(course) ? 0 : 1); }

int one_above_or_highest(const Course& course) { return std::min(one_above(course), kHighestBid); }

int one_above_or_give_up(const Course& course) {
  return one_above(course) > kHighestBid ? kOutOfReach : one_above(course);
}

int open_if_just_full(const Course& course) {
  return std::ssize(course.bids) == course.seats ? 1 : cost_of(course);
}

int lowest_rival(const Course& course) {
  return has_free_seat(course) ? 1 : std::ranges::min(course.bids);
}

/// What ends the spending, besides a course that costs too much.
enum class Stop { end_of_list, no_points_left, nothing };

struct Habits {
  int (*price)(const Course&) = cost_of;
  int points_held_back = 0;
  bool sorts = true;
  bool looks_further = false;  ///< It goes on past a course that costs too much.
  Stop stop = Stop::end_of_list;
};

model::Prediction faulty_count(const format::Input& input, const Habits& habits) {
  std::vector<int> costs;
  for (const Course& course : courses_of(input)) costs.push_back(habits.price(course));
  if (habits.sorts) std::ranges::sort(costs);

  std::int64_t points = input.number("m") - habits.points_held_back;
  std::int64_t taken = 0;
  for (const int cost : costs) {
    if (cost <= points) {
      points -= cost;
      ++taken;
    } else if (!habits.looks_further) {
      return problems::prints(taken);
    }
  }
  const bool stops =
      habits.stop == Stop::end_of_list || (habits.stop == Stop::no_points_left && points == 0);
  return stops ? problems::prints(taken) : problems::crashes();
}

}  // namespace

std::vector<problems::Mistake> mistakes() {
  const auto ways = [](const std::vector<Habits>& habits) {
    return problems::variants(faulty_count, habits);
  };
  return {
      {"strict-budget", "A course is turned down when it would use up the points exactly.",
       ways({{.points_held_back = 1}})},
      {"open-course-free", "A course with a free seat is taken without spending any point.",
       ways({{.price = free_if_open}})},
      {"outbids-by-one", "The student pays to beat the rival in the last seat, as if ties lost.",
       ways({{.price = one_above},
             {.price = one_above_or_highest},
             {.price = one_above_or_give_up}})},
      {"full-counts-open",
       "A course with as many rivals as seats is priced as if a seat were free.",
       ways({{.price = open_if_just_full}})},
      {"lowest-bid", "A full course is priced at its lowest bid, even when that bid wins no seat.",
       ways({{.price = lowest_rival}})},
      {"input-order", "The points go to the courses in the order in which they are listed.",
       ways({{.sorts = false}, {.sorts = false, .looks_further = true}})},
      {"runs-off-list",
       "When the points pay for every course, the program looks for one more and crashes.",
       ways({{.stop = Stop::nothing}, {.stop = Stop::no_points_left}})},
  };
}

}  // namespace upsolve::toto
