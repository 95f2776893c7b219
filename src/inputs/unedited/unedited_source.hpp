#pragma once

#include <memory>

#include "model/input_source.hpp"

namespace upsolve::inputs {

/// For a problem with neither a format nor a validator. It admits every text as it is, and makes
/// and edits none, since nothing could tell whether the result is legal.
/// If `rules` have admitted the one input that will be run, they can still draw its picture.
std::shared_ptr<const model::InputSource> unedited_source(
    std::shared_ptr<const model::InputSource> rules = nullptr);

}  // namespace upsolve::inputs
