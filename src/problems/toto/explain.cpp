// Each course is priced from its rivals' bids, and then the points are spent, cheapest first.

#include <algorithm>
#include <functional>
#include <numeric>

#include "problems/folder.hpp"
#include "problems/toto/problem.hpp"
#include "problems/toto/steps.hpp"
#include "support/translation.hpp"

namespace upsolve::toto {
namespace {

enum TotoRole : model::RoleIndex {
  kNothingRole,
  kCourseRole,
  kBidRole,
  kSeatedRole,
  kLastSeatRole,
  kCostRole,
  kTakenRole,
  kTooDearRole,
  kPointsRole,
};

std::vector<model::Role> legend() {
  using enum model::Tone;
  return {{std::string(tr("no bid")), ' ', blank},
          {std::string(tr("course")), 'c', solid},
          {std::string(tr("rival bid")), ':', neutral},
          {std::string(tr("bid with a seat")), '#', solid},
          {std::string(tr("bid in the last seat")), '@', focus},
          {std::string(tr("cost of a seat")), '-', focus},
          {std::string(tr("paid")), '$', good},
          {std::string(tr("too expensive")), 'x', bad},
          {std::string(tr("points left")), '=', flow}};
}

model::Grid bids_table(std::span<const Course> courses) {
  model::Grid table{.title = std::string(tr("Each course, its seats and its rivals' bids")),
                    .headed = true};
  for (const Course& course : courses) {
    table.columns = std::max(table.columns, course.bids.size() + 1);
  }
  for (std::size_t number = 1; const Course& course : courses) {
    table.cells.push_back({.role = kCourseRole,
                           .labels = {tr("course {}", number), tr_counted(course.seats, "seat")}});
    for (const int bid : course.bids) {
      table.cells.push_back({.role = kBidRole, .labels = {std::to_string(bid)}});
    }
    table.cells.resize(number++ * table.columns, {.role = kNothingRole});
  }
  return table;
}

model::Step pricing_step(const Course& course, std::size_t number) {
  const int cost = cost_of(course);
  std::vector<int> bids(course.bids.begin(), course.bids.end());
  std::ranges::sort(bids, std::greater{});
  model::Bars picture{.title = tr("The bids for course {}, highest first", number),
                      .top = bids.front(),
                      .markers = {{kCostRole, cost, 0, bids.size() - 1, tr("cost {}", cost)}},
                      .label_heading = std::string(tr("bid")),
                      .name_heading = std::string(tr("rank"))};
  for (std::int64_t rank = 1; const int bid : bids) {
    const TotoRole role = rank < course.seats    ? kSeatedRole
                          : rank == course.seats ? kLastSeatRole
                                                 : kBidRole;
    picture.bars.push_back({std::to_string(bid),
                            {{.role = role, .size = bid, .highlighted = role == kLastSeatRole}},
                            std::to_string(rank)});
    ++rank;
  }
  const std::string seats = tr_counted(course.seats, "seat");
  const std::string rivals = tr_counted(std::ssize(bids), "rival");
  if (std::ssize(bids) < course.seats) {
    return {tr("Course {} has {} for {}; a seat is free, so it costs the least bid, {}.", number,
               seats, rivals, cost),
            {picture}};
  }
  return {tr("Course {} has {} for {}; ties go to the student, so it costs the bid in the last "
             "seat, {}.",
             number, seats, rivals, cost),
          {picture}};
}

/// The numbers of the courses, in the order of costs_cheapest_first.
std::vector<std::size_t> numbers_cheapest_first(std::span<const Course> courses) {
  std::vector<std::size_t> numbers(courses.size());
  std::iota(numbers.begin(), numbers.end(), 1);
  std::ranges::stable_sort(numbers, {},
                           [&](std::size_t number) { return cost_of(courses[number - 1]); });
  return numbers;
}

model::Bars price_list(std::span<const int> costs, std::span<const std::size_t> numbers) {
  model::Bars picture{.title = std::string(tr("The cost of each course, cheapest first")),
                      .top = costs.back(),
                      .label_heading = std::string(tr("cost")),
                      .name_heading = std::string(tr("course"))};
  for (std::size_t place = 0; const int cost : costs) {
    picture.bars.push_back({std::to_string(cost),
                            {{.role = kCourseRole, .size = cost}},
                            std::to_string(numbers[place++])});
  }
  return picture;
}

model::Bars purse(std::int64_t points, std::int64_t left) {
  const model::Bar gauge{std::string(tr("points")),
                         {{kPointsRole, left, tr("{} left", left)},
                          {kTakenRole, points - left, tr("{} paid", points - left)}}};
  return {.top = points, .bars = {gauge}, .sideways = true};
}

std::string too_dear_caption(std::size_t number, int cost, std::int64_t left, std::size_t taken) {
  const std::string subject = taken == 0 ? tr("The cheapest, course {},", number)
                                         : tr("The next cheapest, course {},", number);
  if (left == 0) {
    return tr("{} costs {} but the student has no points left, so the answer is {}.", subject, cost,
              taken);
  }
  return tr("{} costs {} but the student has only {}, so the answer is {}.", subject, cost,
            tr_counted(left, "point"), taken);
}

}  // namespace

model::Explanation explain(const format::Input& input) {
  const std::vector<Course> courses = courses_of(input);
  const std::int64_t points = input.number("m");
  std::vector<model::Step> steps = {
      {tr("The student has {} to bid on {}.", tr_counted(points, "point"),
          tr_counted(std::ssize(courses), "course")),
       {bids_table(courses)}}};
  for (std::size_t number = 1; const Course& course : courses) {
    steps.push_back(pricing_step(course, number++));
  }

  const std::vector<int> costs = costs_cheapest_first(courses);
  const std::vector<std::size_t> numbers = numbers_cheapest_first(courses);
  const std::size_t taken = affordable_count(costs, points);
  model::Bars prices = price_list(costs, numbers);
  std::int64_t left = points;
  steps.push_back(
      {.caption = std::string(tr("Every course counts the same, so the cheapest are taken first.")),
       .pictures = {prices, purse(points, left)},
       .milestone = true});
  for (std::size_t place = 0; place < taken; ++place) {
    model::BarPart& price = prices.bars[place].parts.front();
    price.role = kTakenRole;
    price.highlighted = true;
    left -= costs[place];
    steps.push_back({tr("Taking course {0} for {1} leaves {2} - {1} = {3}.", numbers[place],
                        costs[place], left + costs[place], tr_counted(left, "point")),
                     {prices, purse(points, left)}});
    price.highlighted = false;
  }

  for (model::Bar& bar : std::span(prices.bars).subspan(taken)) bar.parts[0].role = kTooDearRole;
  if (taken < costs.size()) prices.bars[taken].parts[0].highlighted = true;
  const std::string caption = taken == costs.size()
                                  ? tr("Every course is taken, so the answer is {}.", taken)
                                  : too_dear_caption(numbers[taken], costs[taken], left, taken);
  steps.push_back({caption, {prices, purse(points, left)}});
  return {legend(), std::move(steps), problems::answer_line(taken)};
}

}  // namespace upsolve::toto
