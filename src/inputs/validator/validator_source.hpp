#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/input_source.hpp"

namespace upsolve::inputs {

/// Why a text is illegal, if it is. Any thread may call it. Throws Interrupted and ProblemError.
using Validator =
    std::function<std::optional<model::Message>(const std::string& text, const Deadline&)>;

/// A source that knows only a validator. It shrinks inputs, and makes new ones from the samples,
/// with the formats that it guesses. The samples are taken as legal.
std::shared_ptr<const model::InputSource> validator_source(
    Validator validator, const std::vector<model::Input>& samples);

}  // namespace upsolve::inputs
