// Text that is copied from a page that KaTeX has rendered has each formula split over lines. With
// "_" for a space and Z for a zero-width space, these columns are A_i, 10^5, a fraction and i ≠ j:
//
//     A_      10_     ≤_       i
//     i       5       2        (a stroke)
//     Z       _       N        =j
//     _               Z
//                     _
//
// A line that ends in a space goes on in the next. Some browsers also copy the formula's hidden
// MathML, a token a line, before it. That copy is dropped, but it shows where the formula ends.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace upsolve::statement {

struct PastedLine {
  std::size_t number = 0;  ///< In the user's file, from 1.
  std::u32string text;
};

inline bool ends_a_subscript(const PastedLine& line) { return line.text == U"\u200B"; }

/// Whether lines of prose show KaTeX's line breaks.
bool has_split_formulas(std::span<const PastedLine> lines);

/// Whether lines of prose have a formula's MathML, a token a line.
bool has_hidden_copies(std::span<const PastedLine> lines);

/// For each line, how many lines the hidden copy has that starts there. Zero where none does.
std::vector<std::size_t> lengths_of_hidden_copies(std::span<const PastedLine> lines);

/// The lines without hidden copies, and with maths marks around the formulas that had one.
std::vector<PastedLine> without_hidden_copies(std::span<const PastedLine> lines);

/// The lines as the page shows them, with their subscripts, powers and fractions in TeX.
std::vector<PastedLine> with_formulas_joined(std::span<const PastedLine> lines);

/// The ASCII letter for a mathematical italic one. Any other character stays as it is.
char32_t upright(char32_t point);

}  // namespace upsolve::statement
