// The layouts that a problem's inputs may have, where only a validator knows the rules. They are
// guessed once from several legal inputs, since a small text alone is full of coincidences.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "format/infer/outline.hpp"
#include "inputs/validator/structure/document.hpp"

namespace upsolve::inputs::editing {

namespace inference = format::inference;

struct Layout {
  inference::Outline outline;
  /// For each step that reads one word a line, the count that gives the length of that word.
  std::vector<std::optional<inference::Slot>> word_lengths;
};

using Layouts = std::vector<Layout>;
using Documents = std::vector<std::shared_ptr<const Document>>;

/// Adds a document's lines to a sheet, as one sample. The sheet views the document's text.
void add_to_sheet(const Document& document, inference::Sheet& sheet);

/// Those that fit all the documents, the likeliest first. There may be none. A `brief` guess is
/// cheap enough to be made for each of many texts.
Layouts guess_layouts(Documents documents, bool brief = false);

}  // namespace upsolve::inputs::editing
