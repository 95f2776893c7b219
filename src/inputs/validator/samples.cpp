#include "inputs/validator/samples.hpp"

#include <algorithm>
#include <utility>

namespace upsolve::inputs::editing {
namespace {

constexpr std::size_t kMostBytesOfASample = 100'000;
constexpr std::size_t kMostSamples = 24;
constexpr std::size_t kMostWitnesses = 8;
constexpr std::size_t kWordsTakenFromAField = 8;
constexpr std::size_t kMostWordsOfARole = 200;
constexpr std::size_t kLongestWordTaken = 40;

/// At most `most` of the items, evenly spaced from the first to the last.
template <class Item>
std::vector<Item> spread(const std::vector<Item>& items, std::size_t most) {
  if (items.size() <= most) return items;
  std::vector<Item> some;
  some.reserve(most);
  for (std::size_t done = 0; done < most; ++done)
    some.push_back(items[done * (items.size() - 1) / (most - 1)]);
  return some;
}

}  // namespace

Samples::Samples(std::vector<model::Input> inputs) {
  std::stable_sort(inputs.begin(), inputs.end(), [](const auto& left, const auto& right) {
    return left.text().size() < right.text().size();
  });
  while (inputs.size() > 1 && inputs.back().text().size() > kMostBytesOfASample) inputs.pop_back();
  Documents documents;
  for (const model::Input& input : spread(inputs, kMostSamples)) {
    if (input.size().values > 0) documents.push_back(std::make_shared<const Document>(input));
  }
  witnesses_ = spread(documents, kMostWitnesses);
  layouts_ = guess_layouts(witnesses_);
  for (const auto& document : documents) {
    const Reading& reading = readings_.emplace_back(read(document, layouts_));
    for (const Field& field : reading.fields) learn_words(reading, field);
  }
}

void Samples::learn_words(const Reading& reading, const Field& field) {
  const Document& document = *reading.document;
  Vocabulary& known = vocabularies_[field.role];
  for (const std::size_t word : spread(field.words, kWordsTakenFromAField)) {
    if (known.words.size() < kMostWordsOfARole && document.word(word).size() <= kLongestWordTaken)
      known.words.emplace_back(document.word(word));
  }
  for (const std::size_t word : field.words) {
    if (const std::optional<Number> number = reading.number(field, word)) {
      if (!known.least || number->value() < known.least->value()) known.least = number;
      if (!known.most || number->value() > known.most->value()) known.most = number;
      continue;
    }
    for (const char letter : document.word(word)) {
      if (known.letters.find(letter) == std::string::npos) known.letters += letter;
    }
  }
}

const Vocabulary& Samples::vocabulary(const Field& field) const {
  static const Vocabulary none;
  const auto found = vocabularies_.find(field.role);
  return found == vocabularies_.end() ? none : found->second;
}

}  // namespace upsolve::inputs::editing
