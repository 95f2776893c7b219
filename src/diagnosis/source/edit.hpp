#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "model/report.hpp"

namespace upsolve::diagnosis {

/// A mutant's number has its unit in the high bits and its index in these low ones. So one
/// comparison tells a unit whether the chosen mutant is one of its own.
constexpr int kBitsOfAnIndex = 13;

/// A small change, mostly within one line. The program with one edit made is a mutant.
struct Edit {
  /// Of several edits that are made at once, the kind that comes last here counts.
  enum class Kind {
    other,
    wider_type,      ///< The edit widens an integer, as against an overflow.
    gives_a_value,   ///< The edit initialises a variable.
    moves_a_line,    ///< The edit changes a line's indentation, and so its block.
    reaches_a_line,  ///< The edit makes a line run that did not, as `if` in place of `elif` does.
    /// The edit changes control flow or an assignment, so it may cause a compile error on another
    /// line.
    changes_flow,
    adds_a_statement,  ///< The edit's line is the one that the new statement goes before.
  };

  // These stand in place of a unit.
  static constexpr int kOwnBuild = -1;  ///< The edit cannot be chosen at run time.
  static constexpr int kRefused = -2;   ///< The edit does not compile.

  std::size_t offset = 0;
  std::size_t length = 0;
  std::string replacement;
  int line = 0;
  /// The edit's prior, counted in real fixes: about one in 2^(cost + 6) such edits is the author's.
  int cost = 0;
  int unit = kOwnBuild;  ///< The index in Outline::units of the code that it changes.
  Kind kind = Kind::other;
  /// What a mutant schema runs in place of the unit, if the edit's text reaches beyond the unit.
  std::string statement;
  int dropped_unit = -1;  ///< A statement elsewhere that the edit removes, as a move does.
  /// For an edit that adds, deletes or moves whole lines: one or two changes, as a person would
  /// make them. The replacement differs, since it keeps the numbers of the lines where it can.
  std::vector<model::LineEdit> whole_lines;

  /// The number that chooses this edit in an instrumented build that holds it at that index.
  int number_at(std::size_t index) const {
    return ((unit + 1) << kBitsOfAnIndex) + static_cast<int>(index);
  }

  std::string applied_to(std::string_view source) const {
    return std::string(source).replace(offset, length, replacement);
  }
};

/// One edit that makes both changes, with the other fields of the first. That one must come first
/// in the source too.
inline Edit joined(std::string_view source, Edit first, const Edit& second) {
  const std::size_t end = first.offset + first.length;
  first.replacement.append(source.substr(end, second.offset - end)).append(second.replacement);
  first.length = second.offset + second.length - first.offset;
  first.kind = std::max(first.kind, second.kind);
  return first;
}

}  // namespace upsolve::diagnosis
