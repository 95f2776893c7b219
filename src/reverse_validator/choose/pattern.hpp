// testlib's patterns, such as "[a-z]{1,10}" and "0|-?[1-9][0-9]*". They are simpler than regular
// expressions: a repeat is greedy and never gives a letter back, a group in round brackets can only
// end a pattern, and a space counts only after a backslash. A validator must accept just what it
// does under testlib, so the automata of format/sets, which try every way to match, cannot serve.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "values/interval.hpp"

namespace upsolve::reverse_validator {

class Pattern {
 public:
  static constexpr std::int64_t kUnbounded = INT32_MAX;

  /// Letters of one set, such as [a-z]{1,10}.
  struct Run {
    std::bitset<256> allowed;
    std::string letters;  ///< The allowed letters in order. Empty for a set such as [^ ].
    std::int64_t fewest = 1;
    std::int64_t most = 1;
  };
  using Alternative = std::vector<Run>;

  /// The pattern with this text. Each text is parsed only once.
  static const Pattern& of(const std::string& source);
  static values::Interval lengths_of(const Alternative& runs);

  bool matches(std::string_view text) const;
  const std::string& source() const { return source_; }
  const std::vector<Alternative>& alternatives() const { return alternatives_; }
  /// Whether it has a set such as [^ ], which says too little of its letters to draw any.
  bool is_loose() const { return is_loose_; }
  std::int64_t shortest() const { return shortest_; }
  std::int64_t longest() const { return longest_; }

 private:
  explicit Pattern(std::string source);
  void add_alternatives(std::string_view text, const Alternative& before);
  Run take_run(std::string_view& text);

  std::string source_;
  std::vector<Alternative> alternatives_;
  bool is_loose_ = false;
  std::int64_t shortest_ = kUnbounded;
  std::int64_t longest_ = 0;
};

}  // namespace upsolve::reverse_validator
