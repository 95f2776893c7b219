#pragma once

#include <memory>
#include <string>
#include <vector>

#include "inputs/reversed/reverse_validator.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// A mix of the reverse validator's inputs and the edited texts of `edits`, which take over where
/// nothing can be drawn. The reverse validator must outlive the stream.
std::unique_ptr<model::InputStream> reversed_stream(const ReverseValidator& reversed,
                                                    std::vector<std::string> examples,
                                                    std::unique_ptr<model::InputStream> edits,
                                                    std::uint64_t seed);

}  // namespace upsolve::inputs
