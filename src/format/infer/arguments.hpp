#pragma once

#include <optional>

#include "format/infer/infer.hpp"

namespace upsolve::format::inference {

/// A format of arguments with the bounds that the samples show. None unless each line is one JSON
/// value, and one of them is more than a number or a flat list of numbers, as any format may have.
std::optional<std::string> draft_of_arguments(std::span<const Sample> samples);

}  // namespace upsolve::format::inference
