#pragma once

#include <functional>
#include <string>
#include <vector>

#include "format/model/input.hpp"

namespace upsolve::model {

/// What a program with some mistake does on one input.
struct Prediction {
  enum class Kind {
    right,   ///< It prints the right answer.
    prints,  ///< It prints `output`, which may happen to be right.
    crashes,
    fixed_wrong,  ///< It prints a wrong value of its own, the same on every such input.
  };

  Kind kind = Kind::right;
  std::string output;
};

/// An exact model of a program's behaviour, on every legal input.
using Variant = std::function<Prediction(const format::Input&)>;

/// A mistake that learners make.
struct Mistake {
  std::string id;
  std::string hint;  ///< One sentence on what the program does, in the problem's terms. No fix.
  std::vector<Variant> variants;  ///< Programs that share a mistake differ in detail.
};

}  // namespace upsolve::model
