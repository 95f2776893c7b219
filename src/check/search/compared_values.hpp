// A program may treat one value in a way of its own that is written nowhere in it, such as a term
// that its loop reaches. But it has to compare its input with that value. So, as fuzzers do, the
// search puts the other operand of such a comparison into the input, in place of the number.
//
// A loop's bound is compared with every value of its counter. To keep those from crowding out the
// rest, the sites of comparisons take turns, and each has a limited number of tries.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "check/search/branch_guide.hpp"
#include "model/input_source.hpp"

namespace upsolve::check {

class ComparedValues {
 public:
  struct Proposal {
    std::string text;  ///< It may be illegal.
    model::Origin origin;
  };

  /// Notes what the programs compare the numbers of a small input with. Throws Interrupted.
  void learn_from(const model::Drawn& drawn, BranchGuide& guide, const Deadline& deadline);
  /// An input with a value that has not been tried at its site, while any is left.
  std::optional<Proposal> next();

 private:
  struct Site {
    std::set<std::int64_t> values;
    std::deque<Proposal> waiting;
  };

  std::map<std::int64_t, Site> sites_;
  std::deque<Site*> turns_;  ///< The sites at which an input is waiting.
};

}  // namespace upsolve::check
