// The list of passes for a text, and those passes that only a text needs. A try costs a run of the
// validator, and a wrong guess at the structure makes a whole pass fruitless, so every pass has a
// limited patience. The passes that distrust the guess come last.

#include <algorithm>

#include "format/shrink/passes.hpp"
#include "inputs/validator/edit/explorer.hpp"
#include "inputs/validator/shrink/text_shrinker.hpp"

namespace upsolve::inputs::editing {
namespace {

using Outcome = TextShrinker::Outcome;

constexpr std::size_t kFewWords = 20;
constexpr std::size_t kMostWordsToReorder = 100;
constexpr std::size_t kMostWordsWithoutAReading = 300;
constexpr std::size_t kMostWordsOfAStart = 20'000;
constexpr int kMostIllegalBeginnings = 3;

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
std::vector<model::Input> beginnings(TextShrinker& shrinker, Repair repair) {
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

/// Cuts every dimension at once, to a few items first, since runs on small inputs cost little.
void keep_the_first_items(TextShrinker& shrinker) {
  if (shrinker.best()->words() <= 2 * kFewWords) return;
  const auto& dimensions = shrinker.reading()->dimensions;
  const bool has_edges =
      std::ranges::any_of(dimensions, [](const Dimension& one) { return one.edges.has_value(); });
  for (const Repair repair :
       {Repair::none, Repair::contract, Repair::drop_edges, Repair::renumber, Repair::clamp}) {
    if (is_for_graphs(repair) && !has_edges) continue;
    const std::vector<model::Input> all = beginnings(shrinker, repair);
    int refusals = 0;
    for (std::size_t next = all.size(); next-- > 0 && refusals < kMostIllegalBeginnings;) {
      const Outcome outcome = shrinker.offer(all[next]);
      if (outcome == Outcome::kept) return;
      if (outcome == Outcome::illegal) ++refusals;
    }
    if (refusals == 0 && !has_edges) return;
  }
}

/// Removes a bracket with its partner, in words of any length.
void cut_bracket_pairs(TextShrinker& shrinker) {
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

/// Adds a value to its neighbour and removes its item.
void merge_neighbours(TextShrinker& shrinker) {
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

/// Cuts items as the less likely guesses at the structure have them.
void cut_by_other_readings(TextShrinker& shrinker) {
  for (int choice = 1; choice < kReadings; ++choice) {
    shrinker.choose_reading(choice);
    format::cut_blocks(shrinker);
  }
}

/// The numbers that stand where a count of something on this line would stand.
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

bool keeps_with_any_count(TextShrinker& shrinker, const Document& document, std::size_t line,
                          Edit edit) {
  if (shrinker.keeps(edit.result())) return true;
  return std::ranges::any_of(possible_counts(document, line), [&](std::size_t count) {
    Edit counted = edit;
    counted.set(count, *document.natural(count) - 1);
    return shrinker.keeps(counted.result());
  });
}

/// Removes any line or word, and lowers by one any number that might count it.
void cut_without_a_reading(TextShrinker& shrinker) {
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

/// Drops decimal places, and the ends of names. All the copies of a word change together, since a
/// name may have to stay the same wherever it stands.
void shorten_words(TextShrinker& shrinker) {
  const auto start = shrinker.best();
  std::map<std::string_view, std::vector<std::size_t>> copies;
  for (std::size_t word = 0; word < start->words(); ++word)
    copies[start->word(word)].push_back(word);
  for (const auto& [spelling, words] : copies) {
    const auto becomes = [&, &all = words](const std::string& shorter) {
      Edit edit(*shrinker.best());
      for (const std::size_t word : all) edit.set(word, shorter);
      return shrinker.keeps(edit.result());
    };
    if (std::optional<Number> real = number_in(spelling)) {
      if (real->decimals == 0 || becomes(Number{real->units / real->one()}.spelling())) continue;
      do {
        real = Number{real->units / 10, real->decimals - 1};
      } while (real->decimals > 0 && becomes(real->spelling()));
    } else if (words.size() > 1) {
      for (std::size_t length = 1; length < spelling.size(); length *= 2) {
        if (becomes(std::string(spelling.substr(0, length)))) break;
      }
    }
  }
}

/// Moves simpler lines to the front.
void swap_lines(TextShrinker& shrinker) {
  if (shrinker.best()->words() > kMostWordsToReorder) return;
  const auto reading = shrinker.reading();
  for (const Field& field : reading->fields) {
    for (std::size_t line = field.lines.from; line + 1 < field.lines.to; ++line) {
      Edit edit(*shrinker.best());
      edit.swap_lines(line, line + 1);
      shrinker.keeps(edit.result());
    }
  }
}

/// Counts upwards, for a failure that needs a special value, such as a square.
void try_each_small_value(TextShrinker& shrinker) {
  constexpr std::size_t kMostWords = 4;
  constexpr std::size_t kLargestTried = 130;
  const auto start = shrinker.best();
  if (start->words() > kMostWords) return;
  for (std::size_t value = 3; value <= kLargestTried; ++value) {
    for (std::size_t word = 0; word < start->words(); ++word) {
      if (start->natural(word).value_or(0) <= value) continue;
      Edit edit(*start);
      edit.set(word, value);
      if (shrinker.keeps(edit.result())) return;
    }
  }
}

/// Tries random edits of the input and of the samples, since the smallest failing input is often no
/// part of the one that was found.
void search_smaller_inputs(TextShrinker& shrinker) {
  constexpr int kMostIdleTries = 12;
  const auto best = shrinker.best();
  if (best->words() == 0) return;
  Random random(best->input().hash());
  Explorer explorer(shrinker.samples(), Random(random.next()));
  if (best->words() <= kMostWordsOfAStart) explorer.start_from(*shrinker.reading());
  // Some proposals may have as many words as the best, since their values can still be smaller.
  for (int idle = 0; idle < kMostIdleTries;) {
    const std::size_t limit = random.pick({kFewWords, kFewWords, 3 * kFewWords, 10 * kFewWords});
    const std::size_t most = std::min(best->words() - (idle % 4 == 3 ? 0 : 1), limit);
    const std::optional<model::Input> proposal = explorer.propose(most, shrinker.deadline());
    const auto outcome = proposal ? shrinker.offer(*proposal) : Outcome::not_smaller;
    if (outcome == Outcome::kept) return;
    if (outcome == Outcome::not_smaller) {
      ++idle;
      continue;
    }
    explorer.learn(*proposal, outcome == Outcome::passes);
    if (proposal->size().values < best->words()) idle = 0;
    if (proposal->size().values == best->words()) ++idle;
  }
}

}  // namespace

void TextShrinker::shrink() {
  using enum format::When;
  const auto keep_a_window = [this](TextShrinker&) {
    if (trial_.may_lack_answers) format::keep_a_window(*this);
  };
  const auto search_if_still_large = [this](TextShrinker&) {
    if (best_->words() > kFewWords) search_smaller_inputs(*this);
  };
  const std::vector<format::Turn<TextShrinker>> passes = {
      {keep_the_first_items, once, 40},
      {format::cut_blocks, always, 150},
      {keep_a_window, once_a_size, 300},
      {search_if_still_large, once, 100},
      {cut_bracket_pairs, always, 20},
      {format::cut_everywhere, always, 300},
      {shorten_words, always, 60},
      {format::clear_roles, always, 30},
      {format::lower_together, always, 60},
      {format::lower_equal_values, always, 100},
      {format::clear_blocks, always, 60},
      {format::lower_each, always, 200},
      {swap_lines, always, 20},
      {format::swap_values, always, 30},
      {format::relabel, always, 20},
      {try_each_small_value, if_stuck, 150},
      {cut_by_other_readings, if_stuck, 60},
      {merge_neighbours, if_stuck, 30},
      {format::cut_two_apart, if_stuck, 60},
      {cut_without_a_reading, if_stuck, 80},
      {search_smaller_inputs, if_stuck, 200},
      {format::lower_pairs, if_stuck, 60},
  };
  format::run_passes(*this, passes);
}

}  // namespace upsolve::inputs::editing
