#pragma once

#include <string>
#include <vector>

#include "model/report.hpp"

namespace upsolve::view {

/// The messages of a report, in words. A text is empty where the report has no such message.
struct Sentences {
  explicit Sentences(const model::Report& report);

  std::string message;
  std::string ending;
  std::string diagnosis;
  std::string grounds;  ///< For the lines of the diagnosis.
  std::string drawn;
  std::string parts;
  std::string credit;
  std::vector<std::string> adaptations;  ///< In the report's order.
  std::vector<std::string> warnings;
};

}  // namespace upsolve::view
