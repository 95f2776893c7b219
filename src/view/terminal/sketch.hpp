#pragma once

// The pictures of an explanation, drawn in characters. Glyphs and labels carry all the meaning.

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/explanation.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

inline constexpr std::size_t kSketchColumns = 100;

/// Draws roles, and remembers which glyphs it drew, so that the legend lists no others.
class Pen {
 public:
  Pen(std::span<const model::Role> legend, const Style& style) : legend_(legend), style_(style) {}

  const model::Role& role(model::RoleIndex index) const { return legend_[index]; }
  /// The role's glyph, unpainted.
  std::string glyphs(model::RoleIndex index, std::size_t count = 1);
  std::string paint(model::RoleIndex index, std::string_view text) const;
  /// "# wall" and so on, for each glyph drawn so far.
  std::vector<std::string> legend_entries() const;

 private:
  std::span<const model::Role> legend_;
  Style style_;
  std::set<model::RoleIndex> drawn_;
};

/// Lines of at most kSketchColumns. Where the picture is larger, the last says what is left out.
using Sketch = std::vector<std::string>;

Sketch sketch(const model::Grid& grid, Pen& pen);
Sketch sketch(const model::Bars& chart, Pen& pen);
Sketch sketch(const model::NumberLine& line, Pen& pen);

}  // namespace upsolve::view
