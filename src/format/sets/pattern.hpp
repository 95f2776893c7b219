#pragma once

#include <bitset>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::format {

/// A fault in a character set or a pattern.
struct PatternError : std::runtime_error {
  PatternError(std::size_t at, std::string_view message)
      : runtime_error(std::string(message)), offset(at) {}
  std::size_t offset;
};

/// The characters of a set such as "a-z_", once each and in the order written. Throws PatternError.
std::string character_set(std::string_view text, bool spaces = false);

/// A finite set of words, written as a regular expression with characters, [sets], (groups), |, ?,
/// {n} and {low,high}. It is kept as an automaton without cycles.
class Pattern {
 public:
  /// Throws PatternError.
  explicit Pattern(std::string_view text, bool spaces = false);

  const std::string& text() const { return text_; }
  const std::string& alphabet() const { return alphabet_; }
  std::size_t shortest() const { return states_.front().to_end; }
  std::size_t longest() const { return longest_; }
  /// In states, which is what its memory follows.
  std::size_t size() const { return states_.size(); }
  /// How many states a character of a word passes through, on average.
  std::size_t breadth() const { return breadth_; }

  /// The word itself if it matches, and otherwise a word like it that does.
  std::string fit(std::string_view wanted) const;

 private:
  class Compiler;

  /// It takes one of its characters, or else moves on freely. Every move is to a later state.
  struct State {
    std::bitset<128> characters;
    std::vector<std::size_t> next;
    std::size_t to_end = 0;  ///< The fewest characters that finish a word from here.
  };

  /// Those states, reached freely from these, that take a character or end a word.
  std::vector<std::size_t> closure(const std::vector<std::size_t>& from) const;

  std::string text_;
  std::string alphabet_;
  std::vector<State> states_;
  std::size_t longest_ = 0;
  std::size_t breadth_ = 1;
};

}  // namespace upsolve::format
