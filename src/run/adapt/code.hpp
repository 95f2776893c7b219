// A source as a list of tokens, to search and to edit. The adaptations and the diagnosis need only
// names, operators and matching brackets, so there is no parser, and any text is accepted.
//
// A place is the index of a token. A place beyond either end holds an empty token, so a caller may
// look ahead or behind without checking the bounds.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "run/adapt/lexer.hpp"
#include "run/adapt/working_copy.hpp"
#include "support/text.hpp"

namespace upsolve::run {

inline constexpr std::string_view kAssignments = "= += -= *= /= %= &= |= ^= <<= >>= //= **=";

/// Tokens `first` up to but not including `end`.
struct TokenRange {
  int first = 0;
  int end = 0;
};

using Phrases = std::vector<std::string_view>;

/// Two kinds of pattern have spaces between their tokens. A `phrase` is tokens in a row, such as
/// "System . in". `choices` are alternatives for one token, such as "if while for".
class Code {
 public:
  /// The tokens that the compiler will see, with each symbol character as a token of its own. The
  /// copy's text must stay as it is while this is used.
  explicit Code(const WorkingCopy& copy);
  /// The tokens as expressions need them: `<=` and `1e-9` are one token each, and the
  /// preprocessor's lines are left out. The source must outlive this.
  Code(std::string_view source, const Syntax& syntax);

  std::string_view source() const { return source_; }
  int size() const { return static_cast<int>(tokens_.size()); }
  /// Where the program's own tokens end. Only the values of macros come after that.
  int end() const { return end_; }
  const std::vector<TokenRange>& macro_values() const { return macro_values_; }
  const Token& operator[](int at) const;
  std::size_t offset(int at) const { return (*this)[at].text.data() - source_.data(); }
  /// The range must not be empty.
  std::string_view text(TokenRange range) const;
  /// The tokens that share a line with this one. Not for code with `macro_values`.
  TokenRange line_of(int at) const;

  /// The place after the phrase if it starts here, and otherwise 0.
  int after(int at, std::string_view phrase) const;
  bool is(int at, std::string_view phrase) const { return after(at, phrase) != 0; }
  /// Where the phrase starts, each time.
  std::vector<int> find(std::string_view phrase) const;
  bool has(std::string_view phrase) const { return !find(phrase).empty(); }
  /// Whether any token of the range, within brackets or not, is one of the words.
  bool holds(TokenRange range, const Phrases& wanted) const;

  bool is_any(int at, std::string_view choices) const {
    return is_listed((*this)[at].text, choices);
  }
  bool is_assignment(int at) const { return is_any(at, kAssignments); }
  bool is_number(int at) const;
  bool is_name(int at) const { return (*this)[at].kind == Token::Kind::word && !is_number(at); }

  /// The place of the bracket that closes this one, or size().
  int closing(int open) const { return open >= 0 && open < size() ? closers_[open] : size(); }
  /// The place after this token, or after its closing bracket if it opens a pair.
  int past(int at) const { return (closing(at) < size() ? closing(at) : at) + 1; }
  /// What stands between a bracket and the one that closes it. For any other token, nothing.
  TokenRange inside(int open) const { return {open + 1, past(open) - 1}; }
  /// The first of the choices that stands outside brackets, or else the range's end.
  int first_of(TokenRange range, std::string_view choices) const;
  /// Whether one of the choices stands outside brackets.
  bool has_any(TokenRange range, std::string_view choices) const {
    return first_of(range, choices) < range.end;
  }
  /// Cuts the range at each of the choices outside brackets. Empty parts are left out.
  std::vector<TokenRange> split(TokenRange range, std::string_view choices) const;
  std::vector<TokenRange> arguments(int open) const { return split(inside(open), ","); }

  /// The range's line ends are kept. Of edits that overlap, the one that starts first is made.
  void replace(TokenRange range, std::string replacement);
  void replace(int at, std::string replacement) { replace({at, at + 1}, std::move(replacement)); }
  /// The text that edited() will have for this token, which the caller may change again and again.
  std::string& rewrite(int at);
  bool is_edited() const { return !edits_.empty(); }
  std::string edited() const;

 private:
  struct Edit {
    std::string_view old_text;
    std::string new_text;
  };

  void append_or_join(const Token& token, const Syntax& syntax);
  void match_brackets();

  std::string_view source_;
  std::vector<Token> tokens_;
  int end_ = 0;
  std::vector<TokenRange> macro_values_;
  std::vector<int> closers_;
  std::map<const char*, Edit> edits_;  ///< By where they start in the source.
};

}  // namespace upsolve::run
