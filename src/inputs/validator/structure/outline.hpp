#pragma once

#include <compare>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "inputs/validator/structure/document.hpp"

namespace upsolve::inputs::editing {

/// The number `scale` * n + `offset`, where n is word `place` of the line that `step` reads.
struct Count {
  std::size_t step = 0;
  std::size_t place = 0;
  std::size_t scale = 1;
  int offset = 0;

  auto operator<=>(const Count&) const = default;
};

/// How to read the next lines.
struct Step {
  enum class Kind { line, counted_lines, lines_of_one_width, all_lines };

  Kind kind = Kind::line;
  Count count;

  auto operator<=>(const Step&) const = default;
};

constexpr std::size_t kMostCasesCompared = 40;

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

/// Another legal input of the problem. A guess that is a coincidence does not hold in it.
class Witness {
 public:
  explicit Witness(std::shared_ptr<const Document> document) : document_(std::move(document)) {}

  /// Holds only the cases that are compared. Any thread may call it.
  std::optional<Fit> fit(const std::vector<Step>& steps, Outline::Cases cases) const;

 private:
  std::shared_ptr<const Document> document_;
  mutable std::mutex mutex_;
  /// Each of a thousand small texts leads to the same guesses, and a witness may be megabytes long.
  mutable std::map<std::pair<std::vector<Step>, Outline::Cases>, std::optional<Fit>> fits_;
};

using Witnesses = std::vector<std::shared_ptr<const Witness>>;

/// The few simplest outlines, best first. There is at least one unless the text has no words.
std::vector<Outline> outlines(const Document& document, const Witnesses& witnesses);

}  // namespace upsolve::inputs::editing
