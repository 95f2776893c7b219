#pragma once

#include <functional>
#include <string>
#include <vector>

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

/// A mistake that learners make, on inputs of some type.
template <class Input>
struct Mistake {
  /// An exact model of a program's behaviour, on every legal input.
  using Variant = std::function<Prediction(const Input&)>;

  std::string id;
  std::string hint;  ///< One sentence on what the program does, in the problem's terms. No fix.
  std::vector<Variant> variants;  ///< Programs that share a mistake differ in detail.
};

}  // namespace upsolve::model
