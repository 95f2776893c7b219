#pragma once

#include <functional>
#include <memory>

#include "inputs/reversed/reverse_validator.hpp"
#include "inputs/validator/validator_source.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// Waits for the validator as it is built with the real testlib.h. Empty where there is none.
using RealValidator = std::function<Validator(const Deadline&)>;

/// The inputs of a testlib validator that is run backwards. `reversed` must have studied the
/// examples. Its stand-in for testlib.h could differ from the real one, so the real validator has
/// the last word: it confirms each counterexample, and may accept a text that the stand-in refuses.
std::shared_ptr<const model::InputSource> reversed_source(ReverseValidator reversed,
                                                          RealValidator real,
                                                          std::vector<std::string> examples);

}  // namespace upsolve::inputs
