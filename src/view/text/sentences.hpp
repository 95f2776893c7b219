#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/report.hpp"

namespace upsolve::view {

/// The messages of a report, in words. A text is empty where the report has no such message.
struct Sentences {
  explicit Sentences(const model::Report& report);

  std::string guess;
  std::string call;  ///< The input that is shown, as in `merge(intervals = [[1,4],[2,3]])`.
  std::string message;
  std::string ending;
  std::string diagnosis;
  std::string grounds;  ///< For the lines of the diagnosis.
  std::string drawn;
  std::string parts;
  std::string advice;  ///< The end of `parts`: which missing part would help most.
  std::string credit;
  std::vector<std::string> adaptations;  ///< In the report's order.
  std::vector<std::string> warnings;
  std::vector<model::Message> messages;  ///< Behind the texts above, but for the verbatim ones.
};

/// How the problems of these reports were guessed. Each sentence is given once.
std::vector<std::string> guesses_in(std::span<const model::Report> reports);

}  // namespace upsolve::view
