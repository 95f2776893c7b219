#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "format/model/interval.hpp"
#include "format/read/bulk_vectors.hpp"

namespace upsolve::format {

/// Reads integers many at a time. It decodes the text ahead in batches, whatever fields the words
/// belong to, so short rows cost no more than a long list. It offers only legal integers, and
/// never reports a fault: the Scanner reads the word at which it stops.
class BulkScanner {
 public:
  /// With `punctuation`, commas and semicolons separate too.
  BulkScanner(std::string_view text, bool punctuation) : text_(text), punctuation_(punctuation) {}

  struct Run {
    std::span<const std::int64_t> values;  ///< Valid until the next call.
    std::size_t end = 0;                   ///< Where the last of their words ends in the text.
  };

  /// Up to `most` of the integers after the offset `from`, all within bounds; none if the next word
  /// is not such an integer. `from` is the end of a word, and no less than in the call before.
  Run next(std::size_t from, std::size_t most, Interval bounds);

 private:
  /// Moves on to the first word that ends after an offset. False if there is none.
  bool seek(std::size_t from);
  void decode_from(std::size_t begin);
  std::size_t end_of(std::size_t word) const {
    return begin_ + batch_->ends[word] - Batch::kBlockBytes;
  }

  std::string_view text_;
  bool punctuation_;
  std::unique_ptr<Batch> batch_;
  std::size_t begin_ = 0;  ///< The batch holds the words that end at begin_..end_ - 1.
  std::size_t end_ = 0;
  std::size_t word_ = 0;  ///< The next one in the batch.
};

}  // namespace upsolve::format
