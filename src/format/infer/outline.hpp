#pragma once

// An outline is a format without names or bounds: it says only how many words each line has, and
// how often it comes. Following one through the samples gives the lines that each step stands for.

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "format/infer/known.hpp"

namespace upsolve::format::inference {

using Row = std::vector<std::string_view>;

/// The lines of all samples, one sample after another, without the blank ones.
struct Sheet {
  std::vector<Row> lines;
  std::vector<std::size_t> ends;  ///< Of each sample.
};

/// One word of one step's line.
struct Slot {
  std::size_t step = 0;
  std::size_t word = 0;

  bool operator==(const Slot&) const = default;
  std::strong_ordering operator<=>(const Slot&) const = default;
};

/// A length or a number of passes: slot * times + plus, or just plus. With `and_next`, the word
/// after the slot is added. A formula replaces all that, and its first operand is then the slot.
struct Amount {
  std::optional<Slot> slot;
  std::int64_t times = 1;
  std::int64_t plus = 0;
  bool and_next = false;
  const Formula* formula = nullptr;
  std::vector<Slot> operands;

  bool is_plain() const { return slot && times == 1 && plus == 0 && !and_next && !formula; }
  bool operator==(const Amount& other) const;
};

struct Step {
  /// The first word of a `choice` tells its width. A `text` has any number of words, and so has
  /// an `ended` list, whose last is `closing`. `open` and `close` stand around a repeat.
  enum class Kind { line, choice, text, ended, open, close };

  Kind kind = Kind::line;
  std::optional<Amount> passes;  ///< Without it a line comes once, and a repeat goes to `closing`.
  std::size_t singles = 0;       ///< Words at the start of a line.
  std::optional<Amount> list;    ///< How many follow those.
  Row closing;                   ///< Empty for the end of the input.
  std::int64_t growth = 0;       ///< Of the list from one line to the next, in a triangle.

  bool operator==(const Step&) const = default;
};

/// The most words of a line that get a field each.
constexpr std::size_t kMostSingles = 6;

using Outline = std::vector<Step>;

struct Trace {
  /// Where an unfinished outline leaves a sample: in the first pass of the repeats still open.
  struct Stop {
    std::size_t line = 0;
    std::size_t lines_left = 0;
  };

  /// The lines that a step took in one visit: all its passes, or for a repeat, one pass.
  struct Visit {
    std::size_t step = 0;
    std::size_t first_line = 0;
    std::size_t end_line = 0;
  };

  const Sheet* sheet = nullptr;
  std::vector<Visit> visits;                    ///< In the order in which they ended.
  std::vector<std::vector<std::size_t>> lines;  ///< By step, rising.
  std::vector<Stop> stops;

  /// The latest line of a step, at or before a line.
  std::optional<std::size_t> latest(std::size_t step, std::size_t line) const;
  /// From the latest word in its slot, at or before a line. None unless that is a count.
  std::optional<std::int64_t> value(const Amount& amount, std::size_t line) const;
};

/// None if the samples do not fit. Adds the lines that it looked at to `work`.
std::optional<Trace> follow(const Outline& outline, const Sheet& sheet, std::int64_t& work);

/// Whether an outline has read every line, and has closed its repeats.
bool is_finished(const Outline& outline, const Trace& trace);

/// None unless the word is an integer as it would be printed: 007 and +7 are not.
std::optional<std::int64_t> plain_integer(std::string_view word);

/// The slots before a step that hold one count there.
std::vector<Slot> counts_before(const Outline& outline, const Trace& trace, std::size_t step);

/// The steps of the repeats that are still open.
std::vector<std::size_t> open_repeats(std::span<const Step> outline);

/// Whether a slot gives the passes of a repeat that stands around a step.
bool counts_own_repeat(const Outline& outline, std::size_t step, Slot slot);

/// How many of the lengths and numbers of passes before a step depend on a slot.
int uses_before(const Outline& outline, std::size_t step, Slot slot);

/// The count that gives the length of the only word on the lines of a step, if one does.
std::optional<Slot> word_length(const Outline& outline, const Trace& trace, std::size_t step);

/// What the first two words of repeated lines seem to be, where they lie within an earlier count.
struct Pairs {
  enum class Kind { tree, graph, ranges };

  Kind kind = Kind::graph;
  Slot within;
  std::int64_t first = 1;  ///< The number of the first vertex or position.
  bool simple = false;
  bool connected = false;
};

std::optional<Pairs> pairs_at(const Outline& outline, const Trace& trace, std::size_t step);

}  // namespace upsolve::format::inference
