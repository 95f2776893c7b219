// Sorts a page's blocks by their headings, and takes out its samples.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "statement/markup/page.hpp"
#include "statement/maths/tokens.hpp"
#include "statement/phrases/table.hpp"
#include "statement/statement.hpp"

namespace upsolve::statement {

enum class Section { story, constraints, input, output, interaction, notes, other };

struct Sections {
  std::map<Section, std::vector<Block>> blocks;
  std::vector<Sample> samples;
  Language language = Language::english;

  const std::vector<Block>& of(Section section) const;
};

/// What a heading, or a line that stands for one, means in the tables: "input", "sample-output" and
/// so on. Empty for any other text.
std::string meaning_of_a_heading(std::string_view text);

Sections sections_of(const Page& page);

/// The statement for a person to read, without its samples. `tokenize` stands in for `tokens_of`.
std::string as_markdown(const Sections& sections,
                        const std::function<std::vector<Token>(std::string_view)>& tokenize = {});

}  // namespace upsolve::statement
