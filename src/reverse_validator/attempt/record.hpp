// What one attempt did. The attempt is a forked process, and writes this into shared memory as it
// goes, so the record is whole even after a crash.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "reverse_validator/protocol.hpp"

namespace upsolve::reverse_validator {

constexpr int kMostFields = 256;
constexpr std::size_t kMostChoices = 3'200'000;
constexpr std::size_t kMostCharacters = 24 << 20;

/// One place in the validator that reads a value.
struct Field {
  std::uint64_t key = 0;
  std::array<char, 32> name{};
  Kind kind = Kind::integer;
  bool is_loose = false;

  // The study finds these.
  bool is_size = false;
  bool is_checked = false;  ///< A loose word whose letters the validator goes on to check.
  bool recurs = false;      ///< An input may hold it several times.
  Span seen;                ///< In the studied texts.
  int decimals = 0;         ///< The most that a real had there.
};

/// One value of an input.
struct Choice {
  std::uint8_t field = 0;
  bool starts_line = false;
  /// For a word on a tape: `value` is a length to bring it to, or else it is drawn anew.
  enum class Edit : std::uint8_t { none, resize, redraw } edit = Edit::none;
  std::uint32_t at = 0;  ///< Where a word stands in the text.
  std::uint32_t length = 0;
  /// A real is scaled to an integer, and a word gives its length.
  std::int64_t value = 0;
  std::int64_t low = 0;
  std::int64_t high = 0;
};

/// The two sides of a comparison that the validator made.
struct Comparison {
  std::int64_t left = 0;
  std::int64_t right = 0;
};

enum class Fault {
  none,
  check,     ///< ensuref, a bound, a pattern or a crash.
  too_long,  ///< For the plan.
  no_word,   ///< A loose word, of which no studied text has an example.
};

struct Record {
  /// Finds or adds the field. Digits in a name are indexes, and do not count.
  int field_at(int line, std::string_view name, Kind kind);
  /// Empties all but the fields.
  void reset();
  std::string_view text() const { return {characters.data(), length}; }

  int field_count;
  std::array<Field, kMostFields> fields;

  Fault fault;
  std::array<char, 200> message;
  bool has_ended;  ///< The text is complete.
  bool read_the_end;
  bool met_an_open_end;  ///< The validator asked whether a line or the input goes on.
  std::int64_t checks_passed;
  std::size_t tape_used;  ///< How far a writer got on its tape.
  std::size_t comparison_count;
  std::array<Comparison, 16> comparisons;  ///< The latest first.

  std::size_t choice_count;
  std::size_t length;
  std::array<Choice, kMostChoices> choices;
  std::array<char, kMostCharacters> characters;
};

static_assert(sizeof(Record) < kScratchBytes);

Record& record();

}  // namespace upsolve::reverse_validator
