#pragma once

#include <string>

#include "model/report.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

/// The lines that a diagnosis points at, why it does, and the edit if that is revealed.
std::string located_lines(const model::Diagnosis& diagnosis, const std::string& grounds,
                          const Style& style);

}  // namespace upsolve::view
