#include "inputs/variation/json_lines.hpp"

namespace upsolve::inputs {
namespace {

/// Cuts at the commas outside strings: at all of them and at the brackets, or only between the
/// outermost items.
std::vector<std::string_view> split_json(std::string_view text, bool at_any_depth) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char mark = text[at];
    if (quoted && mark == '\\') ++at;
    if (mark == '"') quoted = !quoted;
    if (quoted || (mark != ',' && mark != '[' && mark != ']')) continue;
    depth += mark == '[' ? 1 : mark == ']' ? -1 : 0;
    if (!at_any_depth && (mark != ',' || depth > 0)) continue;
    if (at > start) parts.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  if (start < text.size()) parts.push_back(text.substr(start));
  return parts;
}

}  // namespace

bool is_a_json_line(std::string_view line) {
  if (line.size() > 1 && line.starts_with('"')) return line.ends_with('"');
  return line.starts_with('[') && line.ends_with(']') &&
         line.find_first_of(",\"0123456789") != std::string_view::npos;
}

std::vector<std::string_view> json_items(std::string_view line) {
  std::string_view inside = line.substr(1, line.size() - 2);
  if (line.starts_with('[')) return split_json(inside, false);
  std::vector<std::string_view> characters;
  for (; !inside.empty(); inside.remove_prefix(characters.back().size()))
    characters.push_back(inside.substr(0, inside.starts_with('\\') ? 2 : 1));
  return characters;
}

std::vector<std::string_view> json_words(std::string_view line) { return split_json(line, true); }

}  // namespace upsolve::inputs
