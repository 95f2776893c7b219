#pragma once

#include <memory>
#include <string>
#include <vector>

#include "inputs/reversed/reverse_validator.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// Opens with the corners of the smallest sizes, and one input of each larger size. Then it mixes
/// draws, mutations of the examples and of its own inputs, and the edited texts of `edits`, which
/// take over where nothing can be drawn. The reverse validator must outlive the stream.
std::unique_ptr<model::InputStream> reversed_stream(const ReverseValidator& reversed,
                                                    std::vector<std::string> examples,
                                                    std::unique_ptr<model::InputStream> edits,
                                                    std::uint64_t seed);

}  // namespace upsolve::inputs
