#include "format/model/position.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

/// How many of the offsets begin..end - 1 pass a test. The text may be gigabytes long, and
/// compilers turn an inner loop of a fixed length into vector code.
template <typename Test>
std::size_t count_offsets(std::size_t begin, std::size_t end, Test passes) {
  constexpr std::size_t kStride = 128;
  std::size_t count = 0;
  for (; begin + kStride <= end; begin += kStride) {
    std::uint8_t in_stride = 0;
    for (std::size_t at = 0; at < kStride; ++at) in_stride += passes(begin + at);
    count += in_stride;
  }
  for (; begin < end; ++begin) count += passes(begin);
  return count;
}

/// What follows the last `mark`, or the whole text if it has none.
std::string_view after_last(std::string_view text, char mark) {
  const void* found = text.empty() ? nullptr : memrchr(text.data(), mark, text.size());
  return found == nullptr ? text : text.substr(static_cast<const char*>(found) + 1 - text.data());
}

}  // namespace

std::string Position::describe() const { return tr("line {}, column {}", line, column); }

Position position(std::string_view text, std::size_t offset) {
  const std::size_t first = std::min(text.size() - without_byte_order_mark(text).size(), offset);
  std::string_view before = text.substr(first, offset - first);
  // The two bytes of a CRLF are one line end, which is passed only with the second.
  if (before.ends_with('\r') && text.substr(offset).starts_with('\n')) before.remove_suffix(1);
  const std::size_t start = after_last(after_last(before, '\n'), '\r').data() - text.data();

  const auto ends_line = [bytes = text.data()](std::size_t at) {
    return int{bytes[at] == '\n'} | (int{bytes[at] == '\r'} & int{bytes[at + 1] != '\n'});
  };
  const auto starts_character = [bytes = text.data()](std::size_t at) {
    return (bytes[at] & 0xC0) != 0x80;
  };
  std::string_view line = text.substr(start);
  for (const char end : {'\n', '\r'}) line = line.substr(0, line.find(end));
  // The byte before `start` is known to end a line, and may be the last of the text.
  return {.line = start == first ? 1 : 2 + count_offsets(first, start - 1, ends_line),
          .column = 1 + count_offsets(start, offset, starts_character),
          .shown_line = line};
}

}  // namespace upsolve::format
