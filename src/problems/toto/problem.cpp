#include "problems/toto/problem.hpp"

#include "problems/folder.hpp"
#include "upsolve/toto.hpp"

namespace upsolve::toto {
namespace {

template <auto solver>
std::string answer(const format::Input& input) {
  return problems::answer_line(solver(courses_of(input), input.number("m")));
}

}  // namespace

std::vector<Course> courses_of(const format::Input& input) {
  std::vector<Course> courses;
  courses.reserve(input.values("l").size());
  for (const int seats : input.values("l")) {
    courses.push_back({.seats = seats, .bids = input.values("bid", courses.size())});
  }
  return courses;
}

problems::BuiltIn problem() {
  problems::BuiltIn toto = problems::from_folder("toto", 1);
  toto.aliases = {"boj:12018", "12018"};
  toto.title = "Yonsei TOTO";
  toto.summary = "Win seats in the most courses with a budget of points";
  toto.limits = {.base = {.seconds = 1, .megabytes = 128}};
  toto.methods = {
      {"greedy", "Price each course, then take the cheapest first: O(np + n log n)", answer<solve>},
      {"knapsack", "The most points left for each number of courses: O(np + n^2)",
       answer<knapsack>},
  };
  toto.shapes = shapes();
  toto.mistakes = mistakes();
  toto.explain = explain;
  return toto;
}

}  // namespace upsolve::toto
