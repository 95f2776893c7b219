#pragma once

#include <functional>
#include <memory>

#include "inputs/drawing/drawer.hpp"
#include "inputs/text/validator_source.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// Waits for the validator as it is built with the real testlib.h. Empty where there is none.
using RealValidator = std::function<Validator(const Deadline&)>;

/// The inputs of a testlib validator that is run backwards. The drawer has studied the examples.
/// It only proposes: the real validator confirms counterexamples, and overrules its refusals.
std::shared_ptr<const model::InputSource> drawer_source(Drawer drawer, RealValidator real,
                                                        std::vector<std::string> examples);

}  // namespace upsolve::inputs
