#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/credit.hpp"
#include "model/message.hpp"

namespace upsolve::model {

/// A fault in a problem's own parts.
struct Finding {
  std::string id;  ///< Scripts rely on these. docs/coach/verify.md lists them.
  Message text;
  std::optional<std::string> input;  ///< That shows the fault.
};

/// The result of checking a problem's parts against each other.
struct Verification {
  std::string problem;
  std::optional<Credit> collection;
  std::vector<Finding> findings;
  std::vector<Message> notes;  ///< What was left untested, and what may be no fault.
  bool checkable = false;      ///< A check of a program would judge its outputs.
  std::int64_t drawn = 0;      ///< Distinct legal inputs from its validator or format.
  bool exhausted = false;      ///< No more could be drawn.
  std::int64_t judged = 0;     ///< The references' outputs that were compared or checked.
  double seconds = 0;

  bool ok() const { return findings.empty(); }
};

}  // namespace upsolve::model
