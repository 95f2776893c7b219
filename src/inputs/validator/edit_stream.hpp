#pragma once

#include <memory>

#include "inputs/validator/samples.hpp"

namespace upsolve::inputs::editing {

/// Distinct legal inputs other than the samples, small ones first. The validator and the samples
/// must outlive the stream.
std::unique_ptr<model::InputStream> edit_stream(const Validator& validator, const Samples& samples,
                                                Random random);

}  // namespace upsolve::inputs::editing
