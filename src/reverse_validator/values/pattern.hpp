// testlib's patterns, such as "[a-z]{1,10}" and "0|-?[1-9][0-9]*". They are simpler than regular
// expressions: a repeat is greedy and never gives a letter back, a group in round brackets can only
// end a pattern, and a space counts only after a backslash.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::reverse_validator {

class Pattern {
 public:
  static constexpr std::int64_t kUnbounded = INT32_MAX;

  /// Letters of one set, such as [a-z]{1,10}.
  struct Run {
    std::bitset<256> allowed;
    std::string letters;  ///< The same in order, for a set that lists them.
    std::int64_t fewest = 1;
    std::int64_t most = 1;
  };
  using Alternative = std::vector<Run>;

  /// Parses each source once.
  static const Pattern& of(const std::string& source);

  bool matches(std::string_view text) const;
  const std::string& source() const { return source_; }
  const std::vector<Alternative>& alternatives() const { return alternatives_; }
  /// It has a set such as [^ ], which says what a letter is not, and so little of what it is.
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
