#include <algorithm>
#include <map>

#include "inputs/validator/shrink/passes.hpp"
#include "inputs/validator/structure/cut.hpp"

namespace upsolve::inputs::editing {
namespace {

using Outcome = Shrinker::Outcome;

constexpr std::size_t kMostLargeParts = 8;
constexpr std::size_t kMostWordsForEveryRepair = 40;
constexpr std::size_t kMostWordsWithoutAReading = 300;
constexpr std::size_t kMostItemsToPair = 12;
constexpr int kRefusalsThatRuleOut = 3;

/// One dimension of the best input, followed through the cuts that are kept.
class Target {
 public:
  Target(Shrinker& shrinker, std::size_t index, int choice = 0)
      : shrinker_(shrinker), index_(index), choice_(choice) {}

  /// 0 once the dimension is gone.
  std::size_t size() const {
    const auto reading = shrinker_.reading(choice_);
    return index_ < reading->dimensions.size() ? reading->dimensions[index_].size : 0;
  }
  bool has_been_legal() const { return has_been_legal_; }

  /// Tries the repairs in turn, except those that are never legal.
  Outcome drop(const std::vector<Span>& items) {
    const auto reading = shrinker_.reading(choice_);
    const Dimension& dimension = reading->dimensions[index_];
    const bool tries_all = reading->document->words() <= kMostWordsForEveryRepair;
    Outcome result = Outcome::illegal;
    for (const Repair repair : repairs_for(dimension)) {
      if (!tries_all && has_been_legal_ && refusals_[repair] >= kRefusalsThatRuleOut) continue;
      const Outcome outcome = shrinker_.offer(cut(*reading, dimension, items, repair));
      if (outcome == Outcome::illegal) ++refusals_[repair];
      if (outcome == Outcome::illegal || outcome == Outcome::not_smaller) continue;
      refusals_[repair] = -2 * kRefusalsThatRuleOut;
      has_been_legal_ = true;
      result = outcome;
      if (outcome == Outcome::kept || (!tries_all && !is_for_graphs(repair))) break;
    }
    return result;
  }

 private:
  Shrinker& shrinker_;
  std::size_t index_;
  int choice_;
  std::map<Repair, int> refusals_;
  bool has_been_legal_ = false;
};

/// From the last to the first, since later items tend to refer to earlier ones.
void drop_parts_of_length(Target& target, std::size_t length) {
  int refusals = 0;
  for (std::size_t to = target.size(); to > 0; to = std::min(to, target.size())) {
    const std::size_t from = to - std::min(to, length);
    refusals = target.drop({{from, to}}) == Outcome::illegal ? refusals + 1 : 0;
    if (refusals > kRefusalsThatRuleOut && length > 1 && !target.has_been_legal()) return;
    to = from;
  }
}

void drop_ends_of_length(Target& target, std::size_t length) {
  for (const bool last : {true, false}) {
    const std::size_t size = target.size();
    if (size > length) target.drop({last ? Span{size - length, size} : Span{0, length}});
  }
}

void drop_parts(Target& target, std::size_t most_parts) {
  for (std::size_t length = target.size(); length > 0;) {
    length = (std::min(length, target.size()) + 1) / 2;
    if (length == 0) return;
    if (target.size() / length <= most_parts) {
      drop_parts_of_length(target, length);
    } else {
      drop_ends_of_length(target, length);
    }
    if (length == 1) return;
  }
}

/// One try shows whether a doubtful dimension is worth more.
bool may_change(Shrinker& shrinker, Target& target, const Dimension& dimension) {
  if (!dimension.doubtful || dimension.size == 0) return true;
  const Run& run = dimension.runs.front();
  const std::array<std::size_t, 4> shape{static_cast<std::size_t>(run.unit), run.place,
                                         dimension.size, std::min<std::size_t>(run.lines.from, 2)};
  if (shrinker.fixed_shapes.contains(shape)) return false;
  if (target.drop({{dimension.size - 1, dimension.size}}) != Outcome::illegal) return true;
  shrinker.fixed_shapes.insert(shape);
  return false;
}

void drop_parts_of_each_dimension(Shrinker& shrinker, std::size_t most_parts, int choice = 0) {
  for (std::size_t index = 0; index < shrinker.reading(choice)->dimensions.size(); ++index) {
    const auto reading = shrinker.reading(choice);
    Target target(shrinker, index, choice);
    if (may_change(shrinker, target, reading->dimensions[index])) drop_parts(target, most_parts);
  }
}

/// The dimension to cut next, so that none has more than `most` items.
const Dimension* too_large(const Reading& reading, std::size_t most, Repair repair) {
  const Dimension* found = nullptr;
  for (const Dimension& dimension : reading.dimensions) {
    if (dimension.doubtful || dimension.size <= most) continue;
    if (is_for_graphs(repair) && dimension.edges) return &dimension;
    // A graph that is contracted needs all its edges to stay connected.
    if (found == nullptr && !dimension.runs.empty() && repair != Repair::contract)
      found = &dimension;
  }
  return found;
}

/// Ever shorter beginnings of the input. Each is cut from the one before, which is quicker.
std::vector<model::Input> beginnings(Shrinker& shrinker, Repair repair) {
  constexpr int kMostCuts = 6;
  std::vector<model::Input> all;
  std::shared_ptr<const Reading> reading = shrinker.reading();
  for (const std::size_t most : {2048, 256, 32, 8, 3}) {
    for (int cuts = 0; cuts < kMostCuts; ++cuts) {
      shrinker.deadline().enforce();
      const Dimension* const dimension = too_large(*reading, most, repair);
      if (dimension == nullptr) break;
      const bool applies = dimension->edges || !is_for_graphs(repair);
      std::optional<std::string> text =
          cut(*reading, *dimension, {{most, dimension->size}}, applies ? repair : Repair::renumber);
      if (!text) return all;
      reading =
          std::make_shared<const Reading>(read(Document::of(std::move(*text)), shrinker.layouts()));
    }
    all.push_back(reading->document->input());
  }
  return all;
}

/// Numbers that stand where a count of something on this line would.
std::vector<std::size_t> possible_counts(const Document& document, std::size_t line) {
  std::vector<std::size_t> words;
  for (std::size_t earlier = line + 1; earlier-- > 0 && words.size() < 6;) {
    const bool is_of_a_block = earlier > 0 && earlier < line && document.width(earlier) > 1 &&
                               document.width(earlier) == document.width(earlier + 1);
    if (is_of_a_block) continue;
    const std::size_t width = document.width(earlier);
    const std::size_t places =
        earlier == line || width > 4 ? std::min<std::size_t>(width, 1) : width;
    for (std::size_t place = 0; place < places; ++place) {
      const std::size_t word = document.first_word(earlier) + place;
      const std::size_t value = document.natural(word).value_or(0);
      if (value > 0 && value < document.words()) words.push_back(word);
    }
  }
  return words;
}

bool keeps_with_any_count(Shrinker& shrinker, const Document& document, std::size_t line,
                          Edit edit) {
  if (shrinker.keeps(edit.result())) return true;
  return std::ranges::any_of(possible_counts(document, line), [&](std::size_t count) {
    Edit counted = edit;
    counted.set(count, *document.natural(count) - 1);
    return shrinker.keeps(counted.result());
  });
}

/// The reading with the value of one word added to another's.
std::optional<Reading> with_sum(const Reading& reading, std::size_t from, std::size_t to) {
  const std::optional<Number> added = reading.document->number(from);
  std::optional<Number> sum = reading.document->number(to);
  if (!added || !sum || added->decimals != sum->decimals ||
      __builtin_add_overflow(sum->units, added->units, &sum->units) || sum->units == INT64_MIN)
    return std::nullopt;
  Edit edit(*reading.document);
  edit.set(to, sum->spelling());
  Reading summed = reading;
  summed.document = Document::of(edit.result());
  return summed;
}

}  // namespace

void keep_the_first_items(Shrinker& shrinker) {
  if (shrinker.best()->words() <= kMostWordsForEveryRepair) return;
  const auto& dimensions = shrinker.reading()->dimensions;
  const bool has_edges =
      std::ranges::any_of(dimensions, [](const Dimension& one) { return one.edges.has_value(); });
  for (const Repair repair :
       {Repair::none, Repair::contract, Repair::drop_edges, Repair::renumber, Repair::clamp}) {
    if (is_for_graphs(repair) && !has_edges) continue;
    const std::vector<model::Input> all = beginnings(shrinker, repair);
    int refusals = 0;
    for (std::size_t next = all.size(); next-- > 0 && refusals < kRefusalsThatRuleOut;) {
      const Outcome outcome = shrinker.offer(all[next]);
      if (outcome == Outcome::kept) return;
      if (outcome == Outcome::illegal) ++refusals;
    }
    if (refusals == 0 && !has_edges) return;
  }
}

void drop_large_parts(Shrinker& shrinker) {
  std::size_t before = 0;
  do {
    before = shrinker.best()->text().size();
    drop_parts_of_each_dimension(shrinker, kMostLargeParts);
  } while (4 * shrinker.best()->text().size() < 3 * before);
}

void drop_small_parts(Shrinker& shrinker) { drop_parts_of_each_dimension(shrinker, SIZE_MAX); }

void drop_by_other_readings(Shrinker& shrinker) {
  for (int choice = 1; choice < kReadings; ++choice)
    drop_parts_of_each_dimension(shrinker, kMostLargeParts, choice);
}

void drop_two_items(Shrinker& shrinker) {
  const auto reading = shrinker.reading();
  for (std::size_t index = 0; index < reading->dimensions.size(); ++index) {
    const std::size_t size = reading->dimensions[index].size;
    if (reading->dimensions[index].doubtful) continue;
    Target target(shrinker, index);
    for (std::size_t gap = 1; gap < (size <= kMostItemsToPair ? size : 2); ++gap) {
      for (std::size_t first = 0; first + gap < size; ++first) {
        std::vector<bool> dropped(size);
        dropped[first] = dropped[first + gap] = true;
        if (target.drop(spans_of(dropped)) == Outcome::kept) return;
      }
    }
  }
}

void drop_matching_brackets(Shrinker& shrinker) {
  for (const std::string_view kind : {"()", "[]", "{}", "<>"}) {
    std::string text = shrinker.best()->text();
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] == '\n') open.clear();
      if (text[at] == kind[0]) open.push_back(at);
      if (text[at] != kind[1] || open.empty()) continue;
      if (shrinker.keeps(std::string(text).erase(at, 1).erase(open.back(), 1))) {
        text = shrinker.best()->text();
        at -= 2;
      }
      open.pop_back();
    }
  }
}

void merge_neighbours(Shrinker& shrinker) {
  const auto reading = shrinker.reading();
  for (const Dimension& dimension : reading->dimensions) {
    for (std::size_t which = dimension.fields.from; which < dimension.fields.to; ++which) {
      const std::vector<std::uint32_t>& words = reading->fields[which].words;
      if (words.size() != dimension.size || dimension.runs.empty() ||
          reading->fields[which].is_text)
        continue;
      for (std::size_t item = 0; item + 1 < words.size(); ++item) {
        const std::optional<Reading> summed = with_sum(*reading, words[item], words[item + 1]);
        if (summed && shrinker.keeps(cut(*summed, dimension, {{item, item + 1}}, Repair::none)))
          return;
      }
    }
  }
}

void drop_without_a_reading(Shrinker& shrinker) {
  const auto document = shrinker.best();
  if (document->words() > kMostWordsWithoutAReading) return;
  for (std::size_t line = document->lines(); line-- > 1;) {
    Edit edit(*document);
    edit.drop_lines({line, line + 1});
    if (keeps_with_any_count(shrinker, *document, line - 1, edit)) return;
  }
  for (std::size_t line = document->lines(); line-- > 0;) {
    // Lines of one width are mostly records.
    if ((line + 1 < document->lines() && document->width(line + 1) == document->width(line)) ||
        (line > 1 && document->width(line - 1) == document->width(line)))
      continue;
    for (std::size_t place = document->width(line); place-- > 1;) {
      Edit edit(*document);
      edit.drop_words(line, {place, place + 1});
      if (keeps_with_any_count(shrinker, *document, line, edit)) return;
    }
  }
}

}  // namespace upsolve::inputs::editing
