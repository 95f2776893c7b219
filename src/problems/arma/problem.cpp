#include "problems/arma/problem.hpp"

#include "problems/folder.hpp"
#include "upsolve/arma.hpp"

namespace upsolve::arma {
namespace {

GridView wall_of(const format::Input& input) {
  const std::size_t rows = input.number("n");
  const std::size_t columns = input.number("m");
  return {input.values("wall"), rows, columns};
}

template <auto solver>
std::string answer(const format::Input& input) {
  const GridView wall = wall_of(input);
  return wall_text(solver(wall, input.values("shot")), wall.columns());
}

void answer_in_pieces(const format::Input& input, const problems::Sink& sink) {
  const GridView wall = wall_of(input);
  write_wall(solve(wall, input.values("shot")), wall.columns(), sink);
}

}  // namespace

problems::BuiltIn problem() {
  problems::BuiltIn arma = problems::from_folder("arma", 1);
  arma.aliases = {"pbinfo:572", "572"};
  arma.title = "Arma";
  arma.summary = "Shoot materials out of a brick wall and let the rest fall";
  arma.limits = {.base = {.seconds = 1, .megabytes = 64}, .assumed = true};
  arma.methods = {
      {.name = "compact",
       .summary = "Remove every target, then let the bricks fall once: O(nm + k)",
       .answer = answer<solve>,
       .answer_in_pieces = answer_in_pieces},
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
