#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "run/adapt/lexer.hpp"
#include "run/adapt/working_copy.hpp"

namespace upsolve::run {

/// Tokens `first` up to but not including `end`.
struct TokenRange {
  int first = 0;
  int end = 0;
};

using Phrases = std::vector<std::string_view>;

/// A source as the tokens that its compiler will see, to search and to edit.
///
/// A phrase is the texts of some tokens with spaces between them, such as "System . in".
class Code {
 public:
  /// The copy's text must stay as it is while this is used.
  explicit Code(const WorkingCopy& copy);

  int size() const { return static_cast<int>(tokens_.size()); }
  /// An empty token for a place beyond either end.
  const Token& operator[](int at) const;

  /// The place after the phrase if it starts here, and otherwise 0.
  int after(int at, std::string_view phrase) const;
  bool is(int at, std::string_view phrase) const { return after(at, phrase) != 0; }
  /// Where the phrase starts, each time.
  std::vector<int> find(std::string_view phrase) const;
  bool has(std::string_view phrase) const { return !find(phrase).empty(); }

  /// Whether any token of the range is one of the words.
  bool holds(TokenRange range, const Phrases& wanted) const;

  /// The place of the bracket that closes this one, or size().
  int closing(int open) const;
  std::vector<TokenRange> arguments(int open) const;
  /// The tokens that share a line with this one.
  TokenRange line_of(int at) const;
  std::string_view text(TokenRange range) const;

  /// The range's line ends are kept. Of edits that overlap, the one that starts first is made.
  void replace(TokenRange range, std::string replacement);
  void replace(int at, std::string replacement) { replace({at, at + 1}, std::move(replacement)); }
  std::string edited() const;

 private:
  struct Edit {
    std::string_view old_text;
    std::string new_text;
  };

  std::string_view source_;
  std::vector<Token> tokens_;
  std::vector<int> closers_;
  std::map<int, Edit> edits_;
};

}  // namespace upsolve::run
