#include "inputs/validator/shrink/text_shrinker.hpp"

#include <algorithm>
#include <utility>

#include "inputs/validator/text_input.hpp"

namespace upsolve::inputs::editing {
namespace {

constexpr std::size_t kMostDigits = 19;
constexpr std::size_t kMostWordsForEveryRepair = 40;
constexpr int kRefusalsThatRuleOut = 3;

/// Letters are in the order of ASCII, but a dot, the empty cell of a grid, is the simplest.
int rank_of_letter(unsigned char letter) { return letter == '.' ? 0 : letter; }

/// A loose validator may take a text of nothing but separators, which the statement would not, so
/// no letter changes into one or from one.
bool is_separator(char letter) { return letter == ',' || letter == ';'; }

/// Adds a word's letters to a sorted alphabet, with the first few of each class that they are in.
void extend_alphabet(std::string& alphabet, std::string_view word) {
  for (const char letter : word) {
    if (is_separator(letter) || alphabet.find(letter) != alphabet.npos) continue;
    alphabet += letter;
    if (letter >= 'a' && letter <= 'z') extend_alphabet(alphabet, "abc");
    if (letter >= 'A' && letter <= 'Z') extend_alphabet(alphabet, "ABC");
    if (letter >= '0' && letter <= '9') extend_alphabet(alphabet, "01");
    std::ranges::sort(alphabet, {}, rank_of_letter);
  }
}

}  // namespace

format::Weight weigh_text(const Document& document) {
  format::Weight weight;
  for (std::size_t at = 0; at < document.words(); ++at) {
    const std::string_view word = document.word(at);
    if (const std::optional<Number> number = number_in(word)) {
      // Each decimal place adds 1, so that 0 is simpler than 0.0.
      weight.add(format::Wide{number->units} +
                 (number->units < 0 ? -1 : 1) * format::Wide{number->decimals});
    } else if (word.size() <= kMostDigits && word.find_first_not_of("0123456789") == word.npos) {
      // A grid's row of digits must not grow heavier when its first digit becomes 0.
      weight.add(std::stoull(std::string(word)) + word.size() - 1);
    } else {
      for (const char letter : word) weight.add(rank_of_letter(letter));
    }
  }
  return weight;
}

TextShrinker::TextShrinker(const model::Input& failing, const Samples& samples,
                           const Validator& validator, const model::Trial& trial)
    : Shrinker(weigh_text(Document(failing)), failing.hash(),
               [&trial] { return trial.spent() || trial.deadline.passed(); }),
      samples_(samples),
      validator_(validator),
      trial_(trial),
      best_(std::make_shared<const Document>(failing)) {
  // Small texts are full of coincidences, which the large one that they came from rules out.
  Documents witnesses = samples.witnesses();
  witnesses.push_back(best_);
  layouts_ = guess_layouts(std::move(witnesses));
}

void TextShrinker::start_pass(int patience) {
  Shrinker::start_pass(patience);
  values_.clear();
  choose_reading(0);
}

void TextShrinker::choose_reading(int choice) {
  if (std::exchange(choice_, choice) != choice) reading_ = nullptr;
  cut_records_.clear();
}

std::shared_ptr<const Reading> TextShrinker::reading() {
  if (!reading_) reading_ = std::make_shared<const Reading>(read(best_, layouts_, choice_));
  return reading_;
}

const std::vector<format::Shrinker::Value>& TextShrinker::values() {
  if (!values_.empty()) return values_;
  slots_.clear();
  alphabets_.clear();
  const auto guess = reading();
  std::vector<const Field*> field_of(best_->words());
  // A loose validator may take negative numbers, so a role gets them only if it has had some.
  std::set<std::size_t> signed_roles;
  for (const Field& field : guess->fields) {
    if (samples_.vocabulary(field).least.value_or(Number()).units < 0)
      signed_roles.insert(field.role);
    for (const std::size_t word : field.words) {
      field_of[word] = &field;
      const std::optional<Number> number = guess->number(field, word);
      if (!number) extend_alphabet(alphabets_[field.role], best_->word(word));
      if (number && number->units < 0) signed_roles.insert(field.role);
    }
  }
  std::map<std::size_t, std::size_t> kinds;  // An edge's second end is of its first end's kind.
  for (const Dimension& dimension : guess->dimensions) {
    if (dimension.edges)
      kinds[guess->fields[*dimension.edges + 1].role] = guess->fields[*dimension.edges].role;
  }
  for (std::size_t word = 0; word < field_of.size(); ++word) {
    if (field_of[word] == nullptr) continue;
    const std::size_t role = field_of[word]->role;
    if (const std::optional<Number> number = guess->number(*field_of[word], word)) {
      const std::int64_t low = signed_roles.contains(role) ? -INT64_MAX : 0;
      values_.push_back(
          {number->units, {low, INT64_MAX}, role, kinds.try_emplace(role, role).first->second});
      slots_.push_back({.word = word, .decimals = number->decimals});
      continue;
    }
    const std::string& alphabet = alphabets_[role];
    for (std::size_t at = 0; at < best_->word(word).size(); ++at) {
      const auto place = static_cast<std::int64_t>(alphabet.find(best_->word(word)[at]));
      if (place < 0) continue;
      values_.push_back({place, {0, std::ssize(alphabet) - 1}, role, role, true});
      slots_.push_back({.word = word, .letter = at});
    }
  }
  return values_;
}

format::Shrinker::Outcome TextShrinker::offer_values(std::vector<NewValue> changes) {
  std::map<std::size_t, std::string> spellings;
  for (const auto& [place, number] : changes) {
    const Slot& slot = slots_[place];
    std::string& spelling = spellings.try_emplace(slot.word, best_->word(slot.word)).first->second;
    if (values_[place].is_letter) {
      spelling[slot.letter] = alphabets_[values_[place].role][number];
    } else {
      spelling = Number{number, slot.decimals}.spelling();
    }
  }
  Edit edit(*best_);
  for (auto& [word, spelling] : spellings) edit.set(word, std::move(spelling));
  const Outcome outcome = offer(edit.result());
  if (outcome != Outcome::kept) return outcome;
  for (const auto& [place, number] : changes) values_[place].number = number;
  return outcome;
}

std::optional<format::Shrinker::Extent> TextShrinker::extent(std::size_t which) {
  const auto guess = reading();
  if (which >= guess->dimensions.size()) return std::nullopt;
  const Dimension& dimension = guess->dimensions[which];
  const auto size = static_cast<std::int64_t>(dimension.size);
  if (dimension.doubtful && size > 0 && !cut_records_[which].has_been_legal) {
    // Cutting the last item shows whether a doubtful dimension can change at all.
    const Run& run = dimension.runs.front();
    const std::array<std::size_t, 4> shape{static_cast<std::size_t>(run.unit), run.place,
                                           dimension.size,
                                           std::min<std::size_t>(run.lines.from, 2)};
    if (fixed_shapes_.contains(shape)) return Extent{size, 0};
    if (try_repairs(which, {{dimension.size - 1, dimension.size}}) == Outcome::illegal)
      fixed_shapes_.insert(shape);
    return extent(which);
  }
  return Extent{size, size > 1 ? size - 1 : size};
}

bool TextShrinker::offer_cut(std::size_t which, const std::vector<Items>& dropped) {
  std::vector<Span> items;
  std::size_t length = 0;
  for (const auto& [start, count] : dropped) {
    items.push_back({static_cast<std::size_t>(start), static_cast<std::size_t>(start + count)});
    length += items.back().size();
  }
  // A few refusals suggest that no block of this length can go. For one or two items they suggest
  // nothing, since it may be that only certain ones can.
  CutRecord& record = cut_records_[which];
  int& refusals = record.refusals_by_length[length];
  if (!record.has_been_legal && length > 2 && refusals >= kRefusalsThatRuleOut) return false;
  const Outcome outcome = try_repairs(which, items);
  if (outcome == Outcome::illegal) ++refusals;
  return outcome == Outcome::kept;
}

/// Makes a cut with each repair in turn. A large text skips the repairs that keep being illegal.
format::Shrinker::Outcome TextShrinker::try_repairs(std::size_t which,
                                                    const std::vector<Span>& items) {
  const auto guess = reading();
  const Dimension& dimension = guess->dimensions[which];
  const bool tries_all = best_->words() <= kMostWordsForEveryRepair;
  CutRecord& record = cut_records_[which];
  Outcome result = Outcome::illegal;
  for (const Repair repair : repairs_for(dimension)) {
    int& refusals = record.refusals_by_repair[repair];
    if (!tries_all && record.has_been_legal && refusals >= kRefusalsThatRuleOut) continue;
    const Outcome outcome = offer(cut(*guess, dimension, items, repair));
    if (outcome == Outcome::illegal) ++refusals;
    if (outcome == Outcome::illegal || outcome == Outcome::not_smaller) continue;
    refusals = -2 * kRefusalsThatRuleOut;
    record.has_been_legal = true;
    result = outcome;
    if (outcome == Outcome::kept || (!tries_all && !is_for_graphs(repair))) break;
  }
  return result;
}

format::Shrinker::Outcome TextShrinker::offer(std::optional<std::string> text) {
  return text ? offer(text_input(std::move(*text))) : Outcome::not_smaller;
}

format::Shrinker::Outcome TextShrinker::offer(const model::Input& candidate, bool known_legal) {
  auto document = std::make_shared<const Document>(candidate);
  const Outcome outcome = consider(weigh_text(*document), candidate.hash(), [&] {
    if (!known_legal && validator_(candidate.text(), trial_.deadline)) return Outcome::illegal;
    return trial_.fails(candidate) ? Outcome::kept : Outcome::passes;
  });
  if (outcome != Outcome::kept) return outcome;
  best_ = std::move(document);
  reading_ = nullptr;
  return outcome;
}

}  // namespace upsolve::inputs::editing
