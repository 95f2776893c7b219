#include "diagnosis/locate/refuted_edits.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

std::string word_for(const Edit& edit) {
  return fmt::format("{},{},{:x}", edit.offset, edit.length,
                     std::hash<std::string>()(edit.replacement));
}

}  // namespace

RefutedEdits::RefutedEdits(std::string_view identity, std::string_view source, run::Cache cache)
    : cache_(std::move(cache)) {
  if (identity.empty()) return;
  run::CacheKey key;
  key.add("refuted edits").add(identity).add(source);
  // An entry of the cache never changes, so each check adds one under a longer key.
  while (const auto files = cache_.load(key)) {
    for (const run::File& file : *files) {
      for (const std::string_view word : words(file.bytes)) known_.emplace(word);
    }
    key.add("more");
  }
  next_entry_ = key;
}

bool RefutedEdits::has(const Edit& edit) const { return known_.contains(word_for(edit)); }

void RefutedEdits::save(const std::vector<Edit>& edits) const {
  std::string text;
  for (const Edit& edit : edits) text += word_for(edit) + '\n';
  if (next_entry_ && !text.empty()) cache_.store(*next_entry_, {{"edits", text}});
}

}  // namespace upsolve::diagnosis
