#include "problems/pipe/problem.hpp"

#include "problems/embedded.hpp"
#include "problems/folder.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "upsolve/pipe.hpp"

namespace upsolve::pipe {
namespace {

template <auto solver>
std::string answer(const format::Input& input) {
  return problems::answer_line(solver(problems::square_grid(input)).get_str());
}

std::optional<std::string> broken_guarantee(const format::Input& input) {
  const mpz_class sequences = solve(problems::square_grid(input));
  if (sequences <= kMostSequences) return std::nullopt;
  return tr("the answer is {}, but the statement guarantees at most {}",
            sequences.fits_slong_p() ? with_commas(sequences.get_si()) : sequences.get_str(),
            with_commas(kMostSequences));
}

}  // namespace

problems::BuiltIn problem() {
  problems::BuiltIn pipe = problems::from_folder("pipe", 1);
  pipe.aliases = {"boj:17070", "17070"};
  pipe.title = "파이프 옮기기 1";
  pipe.summary = "Count the ways to push a pipe across a house";
  pipe.limits = {.base = {.seconds = 1, .megabytes = 512}, .same_time_for_all = true};
  pipe.methods = {
      {"dp", "Three counts a cell, one for each way the pipe can lie: O(n^2)", answer<solve>},
      {"bfs", "Walk every sequence with a queue: exponential in n", answer<bfs>},
  };
  pipe.shapes = shapes();
  pipe.mistakes = mistakes();
  pipe.broken_guarantee = broken_guarantee;
  pipe.guarantee_in_python = problems::embedded("pipe/guarantee.py");
  pipe.explain = explain;
  return pipe;
}

}  // namespace upsolve::pipe
