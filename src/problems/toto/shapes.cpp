#include <numeric>

#include "problems/shaping.hpp"
#include "problems/toto/problem.hpp"

namespace upsolve::toto {
namespace {

using problems::Canvas;
using problems::Values;

/// Appends a course with this many rivals that costs exactly `cost`.
void add_course(const Canvas& canvas, Values& values, int rivals, int cost) {
  Random& random = canvas.random;
  if (cost == 1 && rivals < canvas.highest("l") && random.chance(50)) {
    const int seats = problems::often_extreme(random, rivals + 1, canvas.highest("l"));
    values = problems::joined(std::move(values), {rivals, seats});
    values = problems::joined(std::move(values),
                              problems::random_list(random, rivals, 1, canvas.highest("bid")));
    return;
  }
  const int seats = problems::often_extreme(random, 1, rivals);
  const int spread = random.pick({1, canvas.highest("bid"), canvas.highest("bid")});
  std::vector<int> bids = {cost};
  while (std::ssize(bids) < seats) {
    bids.push_back(random.between(cost, std::min(cost + spread, canvas.highest("bid"))));
  }
  while (std::ssize(bids) < rivals)
    bids.push_back(random.between(std::max(cost - spread, 1), cost));
  problems::put_in_some_order(random, bids);
  values = problems::joined(problems::joined(std::move(values), {rivals, seats}), bids);
}

/// Courses of these costs, each with `fewest` to `most` rivals.
Values auction(const Canvas& canvas, int points, std::vector<int> costs, int fewest, int most) {
  problems::put_in_some_order(canvas.random, costs);
  Values values = {std::ssize(costs), std::clamp(points, canvas.lowest("m"), canvas.highest("m"))};
  for (const int cost : costs)
    add_course(canvas, values, canvas.random.between(fewest, most), cost);
  return values;
}

Values auction(const Canvas& canvas, int points, std::vector<int> costs) {
  const int most_rivals = canvas.random.pick({1, 3, canvas.sized("p")});
  return auction(canvas, points, std::move(costs), 1, most_rivals);
}

/// Costs of which the greatest budget pays for a good part.
std::vector<int> modest_costs(const Canvas& canvas, int count) {
  const int dearest = std::clamp(3 * canvas.highest("m") / count, 1, canvas.highest("bid"));
  return problems::random_list(canvas.random, count, 1, dearest);
}

/// Points that some of the cheapest courses use up exactly, or one fewer.
int tight_budget(const Canvas& canvas, std::vector<int> costs) {
  std::ranges::sort(costs);
  std::partial_sum(costs.begin(), costs.end(), costs.begin());
  std::erase_if(costs, [&](int total) { return total > canvas.highest("m"); });
  const int exact = canvas.random.chance(40) ? costs.back() : canvas.random.pick(costs);
  return exact - canvas.random.between(0, 1);
}

Values tight(const Canvas& canvas) {
  const std::vector<int> costs = modest_costs(canvas, canvas.sized("n"));
  return auction(canvas, tight_budget(canvas, costs), costs);
}

/// The greatest answer for the number of courses.
Values all_affordable(const Canvas& canvas) {
  const int count = canvas.sized("n");
  const int dearest = std::clamp(canvas.highest("m") / count, 1, canvas.highest("bid"));
  const std::vector<int> costs = problems::random_list(canvas.random, count, 1, dearest);
  const int total = std::accumulate(costs.begin(), costs.end(), 0);
  return auction(canvas, canvas.random.pick({total, total + 1, canvas.highest("m")}), costs);
}

/// Courses that all cost the same, and often the most or the least that a course can.
Values equal_costs(const Canvas& canvas) {
  const std::vector<int> costs(canvas.sized("n"), problems::often_extreme(canvas, "bid"));
  const int points =
      canvas.random.chance(70) ? tight_budget(canvas, costs) : problems::often_extreme(canvas, "m");
  return auction(canvas, points, costs);
}

Values cheap_and_dear(const Canvas& canvas) {
  const std::vector<int> costs =
      problems::list_of(canvas.sized("n"), [&] { return problems::often_extreme(canvas, "bid"); });
  return auction(canvas, tight_budget(canvas, costs), costs);
}

/// Here the size is that of the lists of bids, and the courses are few.
Values crowded_courses(const Canvas& canvas) {
  const std::vector<int> costs = modest_costs(canvas, canvas.random.pick({1, 1, 2, 3}));
  return auction(canvas, tight_budget(canvas, costs), costs, canvas.sized("p"), canvas.sized("p"));
}

/// As many seats as rivals, or one more or fewer.
Values seats_around_rivals(const Canvas& canvas) {
  const int count = canvas.random.pick({1, canvas.sized("n")});
  Values values = {count, problems::often_extreme(canvas, "m")};
  for (int course = 0; course < count; ++course) {
    const int rivals = problems::often_extreme(canvas.random, 1, canvas.sized("p"));
    values = problems::joined(std::move(values), {rivals, problems::around(canvas, "l", rivals)});
    const int lowest = problems::often_extreme(canvas, "bid");
    values = problems::joined(
        std::move(values),
        problems::random_list(canvas.random, rivals, lowest, canvas.highest("bid")));
  }
  return values;
}

/// The longest input, with very many affordable sets: the worst case of trying each set.
Values many_cheap_courses(const Canvas& canvas) {
  return auction(canvas, canvas.highest("m"), modest_costs(canvas, canvas.sized("n")),
                 canvas.sized("p"), canvas.sized("p"));
}

}  // namespace

std::vector<problems::Shape> shapes() {
  return {
      {"tight-budget", tight},
      {"all-affordable", all_affordable},
      {"equal-costs", equal_costs},
      {"cheap-and-dear", cheap_and_dear},
      {"crowded-courses", crowded_courses},
      {"seats-around-rivals", seats_around_rivals},
      {.name = "many-cheap-courses", .draw = many_cheap_courses, .slow = true},
  };
}

}  // namespace upsolve::toto
