#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/report.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

/// Tags such as "[adapted] ", for what does not fit in a row.
std::string marks_of(const model::Report& report, const Style& style);

/// What went wrong, in one short line.
std::string finding_in_short(const model::Report& report);

/// Many programs, a row each. The widths depend on the names alone, so that each row can be shown
/// as soon as its program is checked.
class Table {
 public:
  /// Only the problem, its guess and the solution of each report are read.
  Table(std::span<const model::Report> rows, const Style& style);

  std::string heading() const;
  std::string row(const model::Report& report);
  /// The summary of the rows so far, the notes that they refer to, and the files that got no row.
  std::string footing(std::span<const std::string> skipped = {}) const;

 private:
  std::string names(std::string_view problem, std::string_view solution) const;
  std::string finding(const model::Report& report);

  Style style_;
  std::vector<std::string> guesses_;
  std::size_t problem_width_ = 0;  ///< 0 where all rows have one problem.
  std::size_t solution_width_ = 0;
  std::map<model::Verdict, std::int64_t> verdicts_;
  /// Programs by their mistake, or else by their counterexample: that in words, and the input.
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> groups_;
  std::vector<std::string> notes_;
  std::set<std::string> credits_;
};

}  // namespace upsolve::view
