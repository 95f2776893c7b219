#pragma once

#include "format/model/format.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// What can be read off the inputs of a format, by the names of its fields.
model::Features format_features(const format::Format& format);

}  // namespace upsolve::inputs
