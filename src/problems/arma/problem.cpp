#include "problems/arma/problem.hpp"

#include "problems/folder.hpp"
#include "upsolve/arma.hpp"

namespace upsolve::arma {
namespace {

template <auto solver>
std::string answer(const format::Input& input) {
  const GridView wall(input.values("wall"), input.number("n"), input.number("m"));
  return wall_text(solver(wall, input.values("shot")), wall.columns());
}

}  // namespace

std::string wall_text(std::span<const int> bricks, std::size_t columns) {
  std::string text;
  for (std::size_t first = 0; first < bricks.size(); first += columns) {
    text += fmt::format("{}\n", fmt::join(bricks.subspan(first, columns), " "));
  }
  return text;
}

model::Problem problem() {
  model::Problem arma = problems::from_folder("arma", 1);
  arma.aliases = {"pbinfo:572", "572"};
  arma.title = "Arma";
  arma.summary = "Shoot materials out of a brick wall and let the rest fall";
  arma.limits = {.base = {.seconds = 1, .megabytes = 64}, .assumed = true};
  arma.methods = {
      {"compact", "Remove every target, then let the bricks fall once: O(nm + k)", answer<solve>},
      {"simulate", "Let the bricks fall after each shot: O(nmk)", answer<simulate>},
  };
  arma.shapes = shapes();
  arma.mistakes = mistakes();
  arma.verdict_lines = {.legal = "Datele de intrare corespund restrictiilor impuse",
                        .illegal = "Datele de intrare nu corespund restrictiilor impuse"};
  arma.explain = explain;
  return arma;
}

}  // namespace upsolve::arma
