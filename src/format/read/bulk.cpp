#include "format/read/bulk.hpp"

#include <algorithm>
#include <string>

namespace upsolve::format {

BulkScanner::Run BulkScanner::next(std::size_t from, std::size_t most, Interval bounds) {
  if (!seek(from)) return {};
  const std::span ahead(&batch_->values[word_], std::min(most, batch_->count - word_));
  const std::size_t count = count_within(ahead, bounds.within({Batch::kUnusual + 1, kGreatest}));
  if (count == 0) return {};
  word_ += count;
  return {ahead.first(count), end_of(word_ - 1)};
}

bool BulkScanner::seek(std::size_t from) {
  if (from >= end_) decode_from(from);
  while (true) {
    while (word_ < batch_->count && end_of(word_) <= from) ++word_;
    if (word_ < batch_->count) return true;
    if (end_ > text_.size()) return false;
    decode_from(end_);
  }
}

void BulkScanner::decode_from(std::size_t begin) {
  // One block of overlap shows the start of any word that is short enough to be decoded.
  constexpr std::size_t kBefore = Batch::kTailBytes + Batch::kBlockBytes;
  if (!batch_) batch_ = std::make_unique_for_overwrite<Batch>();
  const std::size_t blocks_left = (text_.size() - begin) / Batch::kBlockBytes + 1;
  const std::size_t size = std::min(Batch::kBytes, (blocks_left + 1) * Batch::kBlockBytes);
  begin_ = begin;
  end_ = begin + size - Batch::kBlockBytes;
  word_ = 0;
  if (begin >= kBefore && end_ <= text_.size()) {
    return decode_words({&text_[begin - Batch::kBlockBytes], size}, punctuation_, *batch_);
  }
  // Nothing outside the text may be touched, so its two ends are decoded from a copy among spaces.
  const std::size_t before = std::min(begin, kBefore);
  std::string padded(Batch::kTailBytes + size, ' ');
  text_.copy(&padded[kBefore - before], before + end_ - begin, begin - before);
  decode_words({&padded[Batch::kTailBytes], size}, punctuation_, *batch_);
}

}  // namespace upsolve::format
