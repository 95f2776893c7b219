// The kinds of Oracle.
#pragma once

#include <functional>
#include <memory>
#include <unordered_map>

#include "model/oracle.hpp"
#include "run/helper_program.hpp"

namespace upsolve::judging {

/// A solver in this process, which is exact and answers every input.
std::shared_ptr<model::Oracle> solver_oracle(std::function<std::string(const model::Input&)> solve);

/// A user's program, which is often a brute force. It is asked about growing sizes, and where it
/// gets slow or fails, later inputs above that size get no answer.
std::shared_ptr<model::Oracle> reference_oracle(std::shared_ptr<run::HelperProgram> program);

/// By the hash of the input.
using AnswerFiles = std::unordered_map<std::uint64_t, model::Answer>;

/// The answers that came with the tests, and for other inputs those of `otherwise`, if any.
std::shared_ptr<model::Oracle> answer_file_oracle(AnswerFiles answers,
                                                  std::shared_ptr<model::Oracle> otherwise);

}  // namespace upsolve::judging
