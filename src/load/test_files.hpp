#pragma once

#include <filesystem>
#include <vector>

#include "judging/oracles.hpp"
#include "model/problem.hpp"

namespace upsolve::load {

struct GivenTests {
  std::vector<model::Test> tests;  ///< The smallest first.
  judging::AnswerFiles answers;
  std::vector<model::Message> unanswered;  ///< The names of those with no answer.
};

/// Each NAME.in at any depth, with NAME.ans, NAME.out or NAME.a where there is one. It passes over
/// an input that a narrowed format refuses. Throws UserError for one that is illegal otherwise.
GivenTests read_tests(const std::filesystem::path& folder, const model::InputSource& inputs,
                      const Deadline& deadline);

}  // namespace upsolve::load
