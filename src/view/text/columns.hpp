#pragma once

// Text on a terminal is measured in columns, not bytes: a Korean letter is three bytes and two
// columns.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::view {

/// Printable text that stays on one line. A tab becomes a space, and characters that would be
/// invisible, such as a byte-order mark, become escapes. The functions below take such text.
std::string one_line(std::string_view bytes);

std::size_t width(std::string_view line);

/// The line with spaces after it, up to a width.
std::string padded(std::string_view line, std::size_t columns);

/// The part of a line that a window shows, with "…" in each edge column where more lies beyond.
std::string clipped(std::string_view line, std::size_t columns, std::size_t first_column = 0);

/// Pieces in lines that fit, each after an indent. A piece that is too wide gets a line of its own.
/// Colour codes count as width, which only ever shortens a line.
std::string flowed(const std::vector<std::string_view>& pieces, std::string_view gap,
                   std::size_t columns, std::string_view indent = "");

/// The width of the start that two lines share.
std::size_t shared_width(std::string_view line, std::string_view other);

/// A line in a window that shows where it starts to differ from another.
std::string clipped_at_difference(std::string_view line, std::string_view other,
                                  std::size_t columns);

}  // namespace upsolve::view
