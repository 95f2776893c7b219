#pragma once

#include <memory>

#include "model/input_source.hpp"

namespace upsolve::inputs {

/// For a problem with neither a format nor a validator. It admits every text as it is, and makes
/// and edits none, since nothing could tell whether the result is legal.
std::shared_ptr<const model::InputSource> unedited_source();

/// The same for an input that `rules` have admitted, so that they can still draw its picture.
std::shared_ptr<const model::InputSource> unedited_source(
    std::shared_ptr<const model::InputSource> rules);

}  // namespace upsolve::inputs
