#include "view/terminal/sketch.hpp"

namespace upsolve::view {

std::string Pen::glyphs(model::RoleIndex index, std::size_t count) {
  if (count > 0 && role(index).glyph != ' ') drawn_.insert(index);
  std::string run(count, role(index).glyph);
  return run;
}

std::string Pen::paint(model::RoleIndex index, std::string_view text) const {
  if (text.find_first_not_of(' ') == std::string_view::npos) return std::string(text);
  switch (role(index).tone) {
    case model::Tone::blank: return style_.paint(Ink::faint, text);
    case model::Tone::flow: return style_.paint(Ink::cyan, text);
    case model::Tone::focus: return style_.paint(Ink::yellow, text);
    case model::Tone::good: return style_.paint(Ink::green, text);
    case model::Tone::bad: return style_.paint(Ink::red, text);
    case model::Tone::solid:
    case model::Tone::neutral: break;
  }
  return std::string(text);
}

std::vector<std::string> Pen::legend_entries() const {
  std::vector<std::string> entries;
  entries.reserve(drawn_.size());
  for (const model::RoleIndex index : drawn_) {
    entries.push_back(paint(index, {&role(index).glyph, 1}) + ' ' + role(index).name);
  }
  return entries;
}

}  // namespace upsolve::view
