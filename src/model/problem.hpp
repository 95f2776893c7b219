#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/checker.hpp"
#include "model/description.hpp"
#include "model/input_source.hpp"
#include "model/mistake.hpp"
#include "model/oracle.hpp"

namespace upsolve::model {

/// A test that the user gave. The oracle has its answer, if it came with one.
struct Test {
  std::string name;
  Input input;
};

/// All that a check needs to know. None of the three parts is null.
struct Problem {
  Description description;
  std::shared_ptr<const InputSource> inputs;
  std::shared_ptr<Oracle> oracle;
  std::shared_ptr<Checker> checker;
  std::vector<Test> tests;
  std::vector<Mistake<Input>> mistakes;
  std::vector<Message> warnings;  ///< From loading it. Every report repeats them.
};

}  // namespace upsolve::model
