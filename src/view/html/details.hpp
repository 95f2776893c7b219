#pragma once

// What a page says about one program, whether alone or as a row of a table.

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "model/problem.hpp"
#include "model/report.hpp"

namespace upsolve::view {

/// The problem that a report names, or null if it is not known here.
using FindProblem = std::function<const model::Problem*(std::string_view)>;

/// The verdict in words, with a sign and a colour.
std::string verdict_html(model::Verdict verdict);

/// The bytes that one page may spend.
struct PageRoom {
  std::size_t text;          ///< On each input, output or message.
  std::size_t explanations;  ///< On all of them together.
};

/// Writes the details of one page. Programs that fail on one input share its explanation.
class Details {
 public:
  Details(FindProblem find_problem, PageRoom room)
      : find_problem_(std::move(find_problem)), room_(room) {}

  std::string html(const model::Report& report);

  /// The explanations that the details so far refer to. The page must include them.
  const std::string& data() const { return data_; }

 private:
  /// The id of the explanation of a report's counterexample; empty where there is none to give.
  std::string explain(const model::Report& report);

  FindProblem find_problem_;
  PageRoom room_;
  std::map<std::pair<std::string, std::string>, std::string> id_of_;  ///< By problem and input.
  std::string data_;
};

}  // namespace upsolve::view
