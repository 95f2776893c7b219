#pragma once

#include <map>
#include <optional>
#include <string>

#include "reverse_validator/knowledge.hpp"
#include "reverse_validator/values/pattern.hpp"

namespace upsolve::reverse_validator {

/// Draws the words of one attempt.
///
/// A loose pattern tells nothing of what a word may be, so such a word is one of the examples. Only
/// if the validator goes on to check its letters is a new one put together, from their letters.
class WordDrawer {
 public:
  struct Call {
    int field;
    const Pattern& pattern;
    bool may_hold_spaces;
    std::optional<std::int64_t> length;
    std::size_t room;  ///< A word is never made much longer than this.
  };

  WordDrawer(const Recipe& recipe, const Knowledge& knowledge, std::int64_t size)
      : recipe_(recipe), knowledge_(knowledge), size_(size) {}

  /// None for a loose word that has no examples.
  std::optional<std::string> draw(const Call& call) {
    return draw(call, recipe_[call.field], state_of(call.field));
  }
  /// A tape's word, with the edit that its choice asks for.
  std::optional<std::string> follow(const Call& call, std::string_view kept, const Choice& choice);

 private:
  struct State {
    Random random;
    std::size_t rare_letters_placed = 0;
  };

  State& state_of(int field);
  const std::vector<std::string>& examples_of(int field) const;
  std::optional<std::string> draw(const Call& call, const Style& style, State& state) const;
  std::string compose(const Call& call, const Style& style, const Pattern::Alternative& runs,
                      std::int64_t length, State& state) const;
  std::string letters_for(const Call& call, const Style& style, const Pattern::Run& run) const;

  const Recipe& recipe_;
  const Knowledge& knowledge_;
  std::int64_t size_;
  std::map<int, State> states_;
};

}  // namespace upsolve::reverse_validator
