#pragma once

#include <functional>
#include <optional>
#include <string>

#include "format/infer/draft.hpp"
#include "format/model/format.hpp"

namespace upsolve::inputs::editing {

using IsLegal = std::function<bool(const std::string& text)>;

/// The draft's format, with the bounds and the alphabets that `is_legal` accepts when one value of
/// the legal `text` is changed. None if the text does not meet the draft, or is illegal in the
/// format's own layout, as where blank lines are demanded.
std::optional<format::Format> widened(format::Draft draft, const std::string& text,
                                      const IsLegal& is_legal);

}  // namespace upsolve::inputs::editing
