#include "problems/sensors/problem.hpp"

#include "problems/folder.hpp"
#include "upsolve/sensors.hpp"

namespace upsolve::sensors {
namespace {

template <auto solver>
std::string answer(const format::Input& input) {
  return problems::answer_line(solver(input.values("x"), input.number("k")));
}

}  // namespace

problems::BuiltIn problem() {
  problems::BuiltIn sensors = problems::from_folder("sensors", 1);
  sensors.aliases = {"boj:2212", "2212"};
  sensors.title = "센서";
  sensors.summary = "Cover points on a line with k intervals of the least total length";
  sensors.limits = {.base = {.seconds = 2, .megabytes = 128}};
  sensors.methods = {
      {"gaps", "Sort, then leave out the k - 1 widest gaps: O(n log n)", answer<solve>},
      {"dp", "Each sensor stretches the last interval or starts one: O(n log n + nk)", answer<dp>},
  };
  sensors.shapes = shapes();
  sensors.mistakes = mistakes();
  sensors.explain = explain;
  return sensors;
}

}  // namespace upsolve::sensors
