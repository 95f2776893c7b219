#include "inputs/validator/guess.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "format/infer/drafting.hpp"
#include "format/infer/search.hpp"
#include "format/infer/values.hpp"
#include "format/read/read.hpp"
#include "inputs/validator/text.hpp"
#include "support/text.hpp"

namespace upsolve::inputs::editing {
namespace {

namespace inference = format::inference;
using format::Draft;
using format::DraftField;
using format::DraftItem;

/// The search follows thousands of outlines, so further lines only test the ones that it offers.
constexpr std::size_t kMostLinesSearched = 600;
constexpr std::int64_t kWorkOfAGuess = 500'000;
constexpr std::int64_t kLeastTopOfASize = 1000;
constexpr std::size_t kMostKeywords = 12;

void visit_items(std::vector<DraftItem>& items, const std::function<void(DraftItem&)>& visit) {
  for (DraftItem& item : items) {
    visit(item);
    visit_items(item.body, visit);
  }
}

void add_to_sheet(const std::vector<std::string_view>& text, inference::Sheet& sheet) {
  for (const std::string_view line : text) {
    if (inference::Row row = words(line); !row.empty()) sheet.lines.push_back(std::move(row));
  }
  if (sheet.lines.size() > (sheet.ends.empty() ? 0 : sheet.ends.back()))
    sheet.ends.push_back(sheet.lines.size());
}

/// The drafts of the `most` likeliest layouts, just as the texts show them.
std::vector<Draft> narrow_drafts(std::span<const std::string> texts, std::size_t most) {
  inference::Sheet searched;
  inference::Sheet all;
  for (const std::string& text : texts) {
    const std::vector<std::string_view> rows = lines(text);
    if (searched.ends.empty() || searched.lines.size() + rows.size() <= kMostLinesSearched)
      add_to_sheet(rows, searched);
    add_to_sheet(rows, all);
  }
  std::vector<Draft> drafts;
  const auto keep = [&](const inference::Outline& outline, const inference::Trace&,
                        const inference::Naming& naming) {
    std::int64_t work = 0;
    const std::optional<inference::Trace> trace = follow(outline, all, work);
    if (!trace || !is_finished(outline, *trace)) return false;
    drafts.insert(drafts.begin(), draft_of(outline, *trace, naming));
    drafts.resize(std::min(drafts.size(), most));
    return true;
  };
  if (!all.ends.empty()) inference::search_outlines(searched, {}, keep, kWorkOfAGuess);
  return drafts;
}

/// Lets a range of sizes such as "3..7" start at 1, and go far higher. A closing line may follow.
void free_range(std::string& range) {
  const std::size_t dots = range.find("..");
  if (dots == range.npos) return;
  const std::size_t end = std::min(range.find(' '), range.size());
  const std::int64_t high = std::stoll(range.substr(dots + 2));
  range.replace(0, end,
                fmt::format("{}..{}", range[0] == '0' ? 0 : 1, std::max(high, kLeastTopOfASize)));
}

void free_bounds(DraftField& field) {
  if (field.low != "0") field.low = "1";
  field.high = std::to_string(std::max<std::int64_t>(std::stoll(field.high), kLeastTopOfASize));
}

void free_sizes(Draft& draft, const format::Format& narrow) {
  visit_items(draft.items, [](DraftItem& item) {
    if (item.kind == DraftItem::Kind::repeat) free_range(item.text);
  });
  for (DraftField* field : fields_of(draft)) {
    free_range(field->length);
    if (field->form != DraftField::Form::number) {
      field->alphabet = quoted_alphabet(fmt::to_string(fmt::join(field->seen, "")));
      if (!field->high.empty()) free_bounds(*field);
    } else if (has_seen_bounds(*field) && narrow.field(field->name).sizes) {
      free_bounds(*field);
    }
  }
}

/// Stricter forms of a field, which may be rules or coincidences. `sizes` are the earlier counts.
std::vector<std::function<void(DraftField&)>> promises_for(const DraftField& field,
                                                           const std::vector<std::string>& sizes) {
  std::vector<std::function<void(DraftField&)>> promises;
  if (field.form == DraftField::Form::text && !field.high.empty()) {
    const std::set<std::string> keywords(field.seen.begin(), field.seen.end());
    const auto is_plain = [](unsigned char letter) { return std::isalnum(letter) != 0; };
    if (keywords.size() <= kMostKeywords &&
        std::ranges::all_of(fmt::to_string(fmt::join(keywords, "")), is_plain)) {
      promises.emplace_back([=](DraftField& word) {
        word.values = fmt::format(R"(word("{}"))", fmt::join(keywords, "|"));
      });
    }
  }
  if (!has_seen_bounds(field)) return promises;
  for (const std::string& size : sizes) {
    if (field.length == size + " - 1") {
      promises.emplace_back([=](DraftField& list) {
        list = {.name = list.name, .values = fmt::format("parents({}) ordered", size)};
      });
    }
    promises.emplace_back([=](DraftField& position) {
      if (!has_seen_bounds(position) || position.high.find('.') != std::string::npos) return;
      position.values = fmt::format("{}..{}", position.low == "0" ? 0 : 1, size);
    });
  }
  for (const char* rule : {" sorted", " distinct"}) {
    promises.emplace_back([=](DraftField& list) {
      if (!list.length.empty()) list.modifiers.insert(0, rule);
    });
  }
  return promises;
}

Draft with_every_promise(Draft draft, const format::Format& plain,
                         std::span<const std::string> texts) {
  std::vector<std::string> sizes;
  for (DraftField* field : fields_of(draft)) {
    if (has_seen_bounds(*field) && plain.field(field->name).sizes) {
      sizes.push_back(field->name);
      continue;
    }
    const auto promises = promises_for(*field, sizes);
    std::vector<std::string> seen = std::move(field->seen);  // It may be too long to copy.
    for (const auto& promise : promises) {
      const DraftField before = *field;
      promise(*field);
      const std::optional<format::Format> strict = format_of(draft);
      const auto fits = [&](const std::string& text) {
        return read_if_it_fits(*strict, text).has_value();
      };
      if (!strict || !std::ranges::all_of(texts, fits)) *field = before;
    }
    field->seen = std::move(seen);
  }
  return draft;
}

/// A tree or a graph becomes any edges, a permutation any list, and a range any two positions.
Draft with_no_promise(Draft draft) {
  const DraftField* previous = nullptr;
  for (DraftField* field : fields_of(draft)) {
    std::string& values = field->values;
    if (values.starts_with("tree(")) {
      values = fmt::format("graph({0}, {0} - 1)", values.substr(5, values.size() - 6));
    } else if (values.starts_with("graph(")) {
      values.erase(values.find(')') + 1);
    } else if (previous != nullptr && field->form == DraftField::Form::number &&
               field->low == previous->name) {
      field->low = previous->low;
    } else {
      values.clear();
    }
    previous = field;
  }
  return draft;
}

}  // namespace

std::vector<Draft> guess_drafts(std::span<const std::string> texts, std::size_t layouts) {
  std::vector<Draft> drafts;
  std::set<std::string> sources;
  const auto add = [&](Draft draft) {
    // The words that were seen have been used, and may be millions.
    for (DraftField* field : fields_of(draft)) field->seen = std::vector<std::string>();
    if (sources.insert(print(draft)).second) drafts.push_back(std::move(draft));
  };
  for (Draft& draft : narrow_drafts(texts, layouts)) {
    const std::optional<format::Format> narrow = format_of(draft);
    if (!narrow) continue;
    free_sizes(draft, *narrow);
    add(with_every_promise(draft, *narrow, texts));
    add(draft);
    add(with_no_promise(std::move(draft)));
  }
  return drafts;
}

std::vector<DraftField*> fields_of(Draft& draft) {
  std::vector<DraftField*> found;
  visit_items(draft.items, [&](DraftItem& item) {
    for (DraftField& field : item.fields) {
      if (field.form != DraftField::Form::literal) found.push_back(&field);
    }
  });
  return found;
}

bool has_seen_bounds(const DraftField& field) {
  return field.form == DraftField::Form::number && field.values.empty() && number_in(field.low) &&
         number_in(field.high);
}

std::string quoted_alphabet(std::string_view letters) {
  return inference::in_quotes(alphabet_of(letters), "\"\\-");
}

std::optional<format::Format> format_of(const Draft& draft) {
  try {
    return format::parse(print(draft));
  } catch (const UserError&) {
    return std::nullopt;
  }
}

std::optional<format::Input> read_if_it_fits(const format::Format& format, std::string_view text) {
  try {
    return format::read(format, text);
  } catch (const UserError&) {
    return std::nullopt;
  }
}

}  // namespace upsolve::inputs::editing
