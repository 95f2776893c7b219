// Where only a validator knows the rules, formats are guessed from legal texts, so that inputs can
// be drawn, mutated and shrunk as a format's are. No guess is trusted: several are tried side by
// side, and the validator has the last word on each input. A wrong guess costs only time.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "format/infer/draft.hpp"
#include "format/model/format.hpp"
#include "format/model/input.hpp"

namespace upsolve::inputs::editing {

/// Drafts for the likeliest layouts of the texts, with free sizes and the values that the texts
/// show. Each layout comes with every promise that the texts keep, such as a tree or a sorted list,
/// with only the telling ones, and with none. There may be no layout.
std::vector<format::Draft> guess_drafts(std::span<const std::string> texts, std::size_t layouts);

/// The fields of a draft that are no literals, in reading order.
std::vector<format::DraftField*> fields_of(format::Draft& draft);

/// Whether it is a number whose bounds are those that the texts show.
bool has_seen_bounds(const format::DraftField& field);

/// The letters, in quotes for the format language.
std::string quoted_alphabet(std::string_view letters);

/// None if the format language cannot say it, as with text that is not ASCII.
std::optional<format::Format> format_of(const format::Draft& draft);

/// None if the text does not meet the format.
std::optional<format::Input> read_if_it_fits(const format::Format& format, std::string_view text);

}  // namespace upsolve::inputs::editing
