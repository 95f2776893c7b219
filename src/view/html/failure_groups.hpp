#pragma once

// The programs of a class that fail in the same way.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/report.hpp"
#include "view/html/details.hpp"

namespace upsolve::view {

struct FailureGroup {
  std::string problem;
  model::Verdict verdict;
  std::optional<std::string> mistake;
  std::string input;                 ///< What they share where no mistake is named.
  std::vector<std::size_t> members;  ///< Positions among the reports.
};

/// A group for each named mistake, and for each input on which two or more of the other programs
/// fail. The programs of a group have one verdict. The largest group is first.
std::vector<FailureGroup> failure_groups(std::span<const model::Report> reports);

/// The mistake, or the start of the input.
std::string name_of_group(const FailureGroup& group);

/// What a program with this mistake does, in a sentence. Empty if that is not known.
std::string meaning_of_mistake(std::string_view problem, std::string_view mistake,
                               const ProblemLookup& lookup);

/// What its programs do, in a sentence. Empty if that is not known.
std::string hint_for_group(const FailureGroup& group, const ProblemLookup& lookup);

}  // namespace upsolve::view
