#pragma once

#include <cstddef>
#include <string_view>

#include "support/text.hpp"

namespace upsolve::format {

/// Cuts a text into the words between its separators.
class Scanner {
 public:
  /// With `punctuation`, commas and semicolons separate too.
  Scanner(std::string_view text, bool punctuation)
      : text_(text),
        at_(text.size() - without_byte_order_mark(text).size()),
        punctuation_(punctuation) {}

  /// The next word, as a view into the text. At the end it is empty, and lies after the last word.
  /// It stops before any of the `marks`, unless it starts with one.
  std::string_view next(std::string_view marks = {}) {
    const std::size_t previous_end = at_;
    while (const std::size_t width = separator_width()) at_ += width;
    const std::size_t start = at_;
    while (at_ < text_.size() && separator_width() == 0) {
      if (!marks.empty() && at_ > start && marks.find(text_[at_]) != marks.npos) break;
      ++at_;
    }
    if (start == at_) return text_.substr(at_ = previous_end, 0);
    return text_.substr(start, at_ - start);
  }

  /// The next word and those after it on its line, with the separators between them.
  std::string_view rest_of_line() {
    const char* start = next().data();
    while (!at_line_end()) next();
    return {start, text_.data() + at_};
  }

  /// Moves past a mark if it comes next, and returns it. Otherwise the result is empty.
  std::string_view take(char mark) {
    Scanner ahead = *this;
    while (const std::size_t width = ahead.separator_width()) ahead.at_ += width;
    if (ahead.at_ == text_.size() || text_[ahead.at_] != mark) return {};
    at_ = ahead.at_ + 1;
    return text_.substr(ahead.at_, 1);
  }

  std::size_t offset() const { return at_; }

  /// Moves on to the end of a later word, which is an integer, and returns that word.
  std::string_view skip_to(std::size_t end) {
    const auto in_integer = [](char byte) {
      return (byte >= '0' && byte <= '9') || byte == '-' || byte == '+';
    };
    std::size_t start = at_ = end;
    while (start > 0 && in_integer(text_[start - 1])) --start;
    return text_.substr(start, end - start);
  }

  bool at_line_end() const {
    for (Scanner ahead = *this; ahead.at_ < text_.size(); ahead.at_ += ahead.separator_width()) {
      if (text_[ahead.at_] == '\n' || text_[ahead.at_] == '\r') break;
      if (ahead.separator_width() == 0) return false;
    }
    return true;
  }

 private:
  std::size_t separator_width() const {
    if (at_ == text_.size()) return 0;
    const char byte = text_[at_];
    if (byte == ' ' || (byte >= '\t' && byte <= '\r')) return 1;
    if (byte == ',' || byte == ';') return punctuation_ ? 1 : 0;
    if ((byte & 0x80) == 0) return 0;
    const std::string_view rest = text_.substr(at_);
    return rest.starts_with("\u00A0") ? 2 : rest.starts_with("\u202F") ? 3 : 0;
  }

  std::string_view text_;
  std::size_t at_;
  bool punctuation_;
};

}  // namespace upsolve::format
