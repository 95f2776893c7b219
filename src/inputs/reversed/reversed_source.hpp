#pragma once

#include <functional>
#include <memory>

#include "inputs/reversed/reverse_validator.hpp"
#include "inputs/validator/validator_source.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// Waits for the validator as it is built with the real testlib.h. Empty where there is none.
using RealValidator = std::function<Validator(const Deadline&)>;

/// The inputs of a testlib validator that is run backwards. The reverse validator has studied the
/// examples. It only proposes: the real validator confirms counterexamples, and overrules its
/// refusals.
std::shared_ptr<const model::InputSource> reversed_source(ReverseValidator reversed,
                                                          RealValidator real,
                                                          std::vector<std::string> examples);

}  // namespace upsolve::inputs
