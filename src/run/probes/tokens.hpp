#pragma once

#include <string_view>
#include <vector>

#include "run/adapt/code.hpp"

namespace upsolve::run {

inline constexpr std::string_view kAssignments = "= += -= *= /= %= &= |= ^= <<= >>= //= **=";

/// A source as whole operators, numbers, names and literals, without its preprocessor's lines.
class Tokens {
 public:
  /// The source must outlive this.
  Tokens(std::string_view source, const Syntax& syntax);

  std::string_view source() const { return source_; }
  /// The code ends here. The values of the macros follow.
  int end() const { return end_; }
  const std::vector<TokenRange>& macro_values() const { return macro_values_; }

  /// An empty token for a place beyond either end.
  const Token& operator[](int at) const;
  /// Whether the token is one of these, which have spaces between them.
  bool is(int at, std::string_view words) const;
  bool is_name(int at) const;
  bool is_number(int at) const;
  bool is_assignment(int at) const;
  bool opens(int at) const { return is(at, "( [ {"); }

  /// The bracket that closes this one. For any other token, itself.
  int closing(int at) const { return at >= 0 && at < std::ssize(closers_) ? closers_[at] : at; }
  /// The first of these tokens outside brackets, or else the range's end.
  int find(TokenRange range, std::string_view words) const;
  /// The parts between such tokens, but no empty one.
  std::vector<TokenRange> split(TokenRange range, std::string_view words) const;

  std::size_t offset(int at) const { return (*this)[at].text.data() - source_.data(); }
  /// Needs a range that is not empty.
  std::string_view text(TokenRange range) const;

 private:
  void append(const Token& token, bool has_increments);
  void match_brackets();

  std::string_view source_;
  std::vector<Token> tokens_;
  std::vector<int> closers_;
  std::vector<TokenRange> macro_values_;
  int end_ = 0;
};

}  // namespace upsolve::run
