#include "problems/rain/problem.hpp"

#include "problems/folder.hpp"
#include "upsolve/rain.hpp"

namespace upsolve::rain {
namespace {

template <auto solver>
std::string answer(const format::Input& input) {
  return problems::answer_line(solver(input.values("height")));
}

}  // namespace

problems::BuiltIn problem() {
  problems::BuiltIn rain = problems::from_folder("rain", 1);
  rain.aliases = {"boj:14719", "14719"};
  rain.title = "빗물";
  rain.summary = "Count the water that stays between stacks of blocks";
  rain.limits = {.base = {.seconds = 1, .megabytes = 256}};
  rain.methods = {
      {"sweep", "Add up the walls from both ends at once: O(w)", answer<solve>},
      {"scan", "Look left and right from each column: O(w^2)", answer<scan>},
  };
  rain.shapes = shapes();
  rain.mistakes = mistakes();
  rain.explain = explain;
  return rain;
}

}  // namespace upsolve::rain
