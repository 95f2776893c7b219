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
  std::uint64_t key = 0;  ///< A hash of the line, the name and the kind.
  std::array<char, 32> name{};
  Kind kind = Kind::integer;
  /// Whether the read allows far more than a statement would: any word, or any value of a type.
  bool is_loose = false;

  // The study fills in the rest.
  bool is_size = false;     ///< Whether it counts other values.
  bool is_checked = false;  ///< Whether it is a loose word whose letters are checked later.
  bool recurs = false;      ///< Whether an input may hold it several times.
  Span seen;                ///< Its values in the examples.
  int decimals = 0;         ///< The most decimals that it has in the examples.
};

/// One value of an input.
struct Choice {
  std::uint8_t field = 0;
  bool starts_line = false;
  /// What to do with a word on a tape: bring it to the length `value`, or draw it from that seed.
  enum class Edit : std::uint8_t { none, resize, redraw } edit = Edit::none;
  std::uint32_t at = 0;  ///< Where a word stands in the text.
  std::uint32_t length = 0;
  /// A real is scaled to an integer, and a word gives its length.
  std::int64_t value = 0;
  std::int64_t low = 0;
  std::int64_t high = 0;

  void redraw_word(std::uint64_t seed) {
    edit = Edit::redraw;
    value = static_cast<std::int64_t>(seed);
  }
};

/// The two sides of a comparison that the validator made.
struct Comparison {
  std::int64_t left = 0;
  std::int64_t right = 0;
};

enum class Fault {
  none,
  check,     ///< The validator refused the input, or crashed.
  too_long,  ///< The input outgrew the number of values that its goal allows.
  no_word,   ///< A loose word was needed, and no example shows one.
};

struct Record {
  /// Finds or adds the field. Digits in a name are indexes, and do not count.
  int field_at(int line, std::string_view name, Kind kind);
  /// Forgets the last attempt, but keeps the fields.
  void reset();
  std::string_view text() const { return {characters.data(), length}; }

  int field_count;
  std::array<Field, kMostFields> fields;

  Fault fault;
  std::array<char, 200> message;
  bool has_ended;        ///< Whether the text is complete.
  bool read_the_end;     ///< Whether the validator called readEof.
  bool met_an_open_end;  ///< Whether it asked if a line or the input goes on.
  bool has_crashed;      ///< Whether it hung or crashed, apart from a failed assert.
  std::int64_t checks_passed;
  std::size_t tape_used;  ///< How far a writer got on its tape.
  std::size_t comparison_count;
  std::array<Comparison, 16> comparisons;  ///< The last ones before a refusal, the latest first.

  std::size_t choice_count;
  std::size_t length;
  std::array<Choice, kMostChoices> choices;
  std::array<char, kMostCharacters> characters;
};

static_assert(sizeof(Record) < kScratchBytes);

Record& record();

}  // namespace upsolve::reverse_validator
