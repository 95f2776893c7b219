#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reverse_validator/attempt/record.hpp"

namespace upsolve::reverse_validator {

/// The values of an input, for a writer to follow as far as the validator asks for them. A tape can
/// be edited freely, since the validator itself decides what is read next.
struct Tape {
  /// The choices of the last attempt. `text` is what that attempt read or wrote.
  static Tape recorded(std::string_view text) {
    const Record& done = record();
    return {{done.choices.begin(), done.choices.begin() + done.choice_count},
            std::string(text),
            done.has_ended};
  }

  std::string_view word(const Choice& choice) const {
    return std::string_view(words).substr(choice.at, choice.length);
  }
  void set_word(Choice& choice, const std::string& word) {
    choice.at = words.size();
    choice.value = choice.length = word.size();
    words += word;
  }
  /// Leaves the choices from this one on to be drawn.
  void cut_at(std::size_t choice) {
    choices.resize(choice);
    is_complete = false;
  }

  std::vector<Choice> choices;
  std::string words;         ///< The text that the choices of words point into.
  bool is_complete = false;  ///< Whether the input ends where the tape does.
};

inline const Field& field_of(const Choice& choice) { return record().fields[choice.field]; }
inline bool is_a_word(const Choice& choice) { return field_of(choice).kind == Kind::word; }

}  // namespace upsolve::reverse_validator
