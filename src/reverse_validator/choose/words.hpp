// A word is made from its pattern: one alternative is picked, the length is shared among its runs,
// and each run is filled with letters in the field's style.
//
// A loose pattern tells nothing of what a word may be, so such a word is one of the examples. Only
// if the validator goes on to check its letters is a new one put together, from their letters.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "reverse_validator/choose/pattern.hpp"
#include "reverse_validator/knowledge.hpp"

namespace upsolve::reverse_validator {

/// Draws the words of one attempt.
class RandomWords {
 public:
  /// What one read of the validator asks for.
  struct Call {
    int field;
    const Pattern& pattern;
    bool may_hold_spaces;
    std::optional<std::int64_t> length;  ///< Set if the word must be just this long.
    std::size_t room;                    ///< A word is never made much longer than this.
  };

  RandomWords(const Recipe& recipe, const Knowledge& knowledge, std::int64_t size)
      : recipe_(recipe), knowledge_(knowledge), size_(size) {}

  /// A new word. None if the pattern is loose and the field has no examples.
  std::optional<std::string> draw(const Call& call) {
    return draw(call, recipe_[call.field], state_of(call.field));
  }
  /// A tape's word, with the edit that its choice asks for.
  std::optional<std::string> follow(const Call& call, std::string_view kept, const Choice& choice);

 private:
  struct State {
    State(std::uint64_t seed, Distribution distribution, std::int64_t size)
        : random(seed), value_style(random, distribution, size) {}

    Random random;
    values::ValueStyle value_style;
    std::size_t rare_letters_placed = 0;
  };

  State& state_of(int field);
  const std::vector<std::string>& examples_of(int field) const;
  std::optional<std::string> draw(const Call& call, const Style& style, State& state) const;
  std::string compose(const Call& call, const Style& style, const Pattern::Alternative& runs,
                      std::int64_t length, State& state) const;
  static std::string spell(const Style& style, std::string letters, std::int64_t count,
                           State& state);
  std::string letters_for(const Call& call, const Style& style, const Pattern::Run& run) const;

  const Recipe& recipe_;
  const Knowledge& knowledge_;
  std::int64_t size_;
  std::map<int, State> states_;
};

}  // namespace upsolve::reverse_validator
