#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "inputs/text/structure/document.hpp"

namespace upsolve::inputs::editing {

/// Other legal inputs of the problem. A guess that is a coincidence does not hold in them.
using Witnesses = std::vector<std::shared_ptr<const Document>>;

/// The number `scale` * n + `offset`, where n is word `place` of the line that `step` reads.
struct Count {
  std::size_t step = 0;
  std::size_t place = 0;
  std::size_t scale = 1;
  int offset = 0;
};

/// How to read the next lines.
struct Step {
  enum class Kind { line, counted_lines, lines_of_one_width, all_lines };

  Kind kind = Kind::line;
  Count count;
};

/// The lines that each step reads in one document.
struct Fit {
  const Document* document = nullptr;
  std::size_t head = 0;  ///< Steps that come once, before the cases.
  std::size_t steps_in_a_case = 0;
  std::vector<Span> sections;

  std::size_t cases() const { return (sections.size() - head) / steps_in_a_case; }
  Span lines(std::size_t which_case, std::size_t step) const {
    return sections[step < head ? step : which_case * steps_in_a_case + step];
  }
  /// The word that holds a count, if its line is long enough.
  std::optional<std::size_t> word(std::size_t which_case, const Count& count) const;
  std::optional<std::size_t> value(std::size_t which_case, const Count& count) const;
};

/// A guess at how a text divides into single lines, blocks of lines and cases.
struct Outline {
  enum class Cases { one, counted, until_the_end, until_a_last_line };

  std::vector<Step> steps;
  Cases cases = Cases::one;  ///< The first word of the text counts them, if any does.
  std::vector<Fit> fits;     ///< The text's own, and then those of the witnesses that it fits.
  int cost = 0;
};

/// The few simplest outlines, best first. There is at least one unless the text has no words.
std::vector<Outline> outlines(const Document& document, const Witnesses& witnesses);

}  // namespace upsolve::inputs::editing
