#include "problems/lab/problem.hpp"

#include "problems/folder.hpp"
#include "upsolve/lab.hpp"

namespace upsolve::lab {
namespace {

template <auto solver>
std::string answer(const format::Input& input) {
  const GridView room(input.values("cell"), input.number("n"), input.number("n"));
  return problems::answer_line(solver(room, input.number("m")).value_or(-1));
}

}  // namespace

model::Problem problem() {
  model::Problem lab = problems::from_folder("lab", 2);
  lab.aliases = {"boj:17142", "17142"};
  lab.title = "연구소 3";
  lab.summary = "Activate the viruses that fill a laboratory soonest";
  lab.limits = {.base = {.seconds = 0.25, .megabytes = 512},
                .seconds_in = {{"java", 1}, {"python", 1.5}, {"pypy", 0.5}}};
  lab.methods = {
      {"cover", "One distance field for each of v viruses, then every choice: O(C(v, m) m n^2)",
       answer<solve>},
      {"bfs", "One breadth-first search for each choice of m viruses in v: O(C(v, m) n^2)",
       answer<bfs>},
  };
  lab.shapes = shapes();
  lab.mistakes = mistakes();
  lab.explain = explain;
  return lab;
}

}  // namespace upsolve::lab
