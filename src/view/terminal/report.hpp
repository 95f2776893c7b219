#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/report.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

/// What a report tells the reader to use next.
struct FollowUp {
  std::vector<std::string> command;  ///< The arguments that repeat the run.
  std::optional<std::filesystem::path> saved_input;
};

/// The two parts of a report: what is known once there is a counterexample, and the rest.
std::string terminal_verdict(const model::Report& report, const Style& style);
std::string terminal_remarks(const model::Report& report, const FollowUp& follow_up,
                             const Style& style);

/// The report for a terminal. It fits a screen however much the program printed.
std::string terminal_report(const model::Report& report, const FollowUp& follow_up,
                            const Style& style);

}  // namespace upsolve::view
