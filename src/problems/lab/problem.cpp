#include "problems/lab/problem.hpp"

#include "problems/folder.hpp"
#include "support/translation.hpp"
#include "upsolve/lab.hpp"

namespace upsolve::lab {
namespace {

template <std::optional<std::int64_t> (*solver)(GridView, std::int64_t)>
std::string answer(const format::Input& input) {
  return problems::answer_line(
      solver(problems::square_grid(input), input.number("m")).value_or(-1));
}

std::string in_words(const Bounds& bounds) {
  if (!bounds.highest) return tr("the answer is -1 or at least {}", bounds.lowest);
  return tr("the answer is from {} to {}", bounds.lowest, *bounds.highest);
}

std::optional<std::string> watched_answer(const format::Input& input,
                                          const problems::Watch& watch) {
  const auto report = [&](const Bounds& bounds) { watch.on_proof(in_words(bounds)); };
  const Bounds bounds =
      solve(problems::square_grid(input), input.number("m"), {watch.should_stop, report});
  if (!bounds.exact) return std::nullopt;
  return problems::answer_line(bounds.highest.value_or(-1));
}

}  // namespace

problems::BuiltIn problem() {
  problems::BuiltIn lab = problems::from_folder("lab", 2);
  lab.aliases = {"boj:17142", "17142"};
  lab.title = "연구소 3";
  lab.summary = "Activate the viruses that fill a laboratory soonest";
  lab.limits = {.base = {.seconds = 0.25, .megabytes = 512},
                .seconds_in = {{"java", 1}, {"python", 1.5}, {"pypy", 0.5}}};
  lab.methods = {
      {"cover", "One distance field for each of v viruses, then every choice: O(C(v, m) m n^2)",
       answer<solve>, watched_answer},
      {"bfs", "One breadth-first search for each choice of m viruses in v: O(C(v, m) n^2)",
       answer<bfs>},
  };
  lab.shapes = shapes();
  lab.mistakes = mistakes();
  lab.explain = explain;
  return lab;
}

}  // namespace upsolve::lab
