#include "problems/arma/problem.hpp"

#include "problems/folder.hpp"
#include "upsolve/arma.hpp"

namespace upsolve::arma {
namespace {

template <auto solver>
std::string answer(const format::Input& input) {
  const GridView wall(input.values("wall"), input.number("n"), input.number("m"));
  const std::vector<int> bricks = solver(wall, input.values("shot"));
  std::string output;
  for (std::size_t row = 0; row < wall.rows(); ++row) {
    const auto row_bricks = std::span(bricks).subspan(row * wall.columns(), wall.columns());
    output += fmt::format("{}\n", fmt::join(row_bricks, " "));
  }
  return output;
}

}  // namespace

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
  return arma;
}

}  // namespace upsolve::arma
