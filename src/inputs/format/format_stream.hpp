#pragma once

#include <memory>

#include "inputs/format/format_rules.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// Opens with every kind of input once, from the cheapest to the largest, so that a program that
/// manages few runs meets them all. The random mix follows. The rules must outlive the stream.
std::unique_ptr<model::InputStream> format_stream(const FormatRules& rules, std::uint64_t seed);

}  // namespace upsolve::inputs
