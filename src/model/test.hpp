#pragma once

#include <functional>
#include <optional>
#include <string>

#include "model/input.hpp"
#include "support/deadline.hpp"

namespace upsolve::model {

/// A test that the user gave. Its answer and its group are in the input's details.
struct Test {
  std::string name;
  Input input;
};

/// A test that a package makes with a generator. It is made when its turn comes.
struct GeneratedTest {
  std::string name;
  /// None if the generator cannot be used. Throws Interrupted.
  std::function<std::optional<Input>(const Deadline&)> make;
};

/// What a report shows besides a counterexample.
enum class Listing {
  nothing,
  each_test,  ///< The tests are all that there is, so each runs and gets a line.
  the_run,    ///< There is one input, and its outputs are shown even if it passes.
};

}  // namespace upsolve::model
