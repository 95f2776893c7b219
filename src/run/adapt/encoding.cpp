#include "run/adapt/encoding.hpp"

#include "run/adapt/lexer.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

std::string with_line_feeds(std::string_view text, bool return_ends_line) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("\r\n")) continue;
    result += text[at] == '\r' && return_ends_line ? '\n' : text[at];
  }
  return result;
}

void append_with_plain_spaces(std::string& result, std::string_view code) {
  while (!code.empty()) {
    const OddSpace* odd = odd_space_at(code);
    result += odd == nullptr ? code.substr(0, 1) : odd->plain;
    code.remove_prefix(odd == nullptr ? 1 : odd->bytes.size());
  }
}

}  // namespace

bool adapt_encoding(WorkingCopy& copy, bool return_ends_line) {
  std::string& text = copy.source.bytes;
  auto converted = from_utf16(text);
  const bool is_marked = converted || without_byte_order_mark(text).size() < text.size();
  if (converted) {
    text = std::move(*converted);
    copy.note(model::message("utf-16"));
  }
  if (const auto rest = without_byte_order_mark(text); rest.size() < text.size()) {
    text = std::string(rest);
    copy.note(model::message("byte-order-mark"));
  }
  return_ends_line = return_ends_line || text.find('\n') == text.npos;
  if (std::string changed = with_line_feeds(text, return_ends_line); changed != text) {
    text = std::move(changed);
    copy.note(model::message("line-ends"));
  }
  return is_marked;
}

bool replace_invalid_bytes(WorkingCopy& copy) {
  std::string valid = valid_utf8(copy.source.bytes);
  if (valid == copy.source.bytes) return false;
  copy.source.bytes = std::move(valid);
  copy.note(model::message("not-utf-8"));
  return true;
}

void adapt_spaces(WorkingCopy& copy) {
  const std::string_view text = copy.source.bytes;
  std::string result;
  const char* copied = text.begin();
  for (const Token& token : tokens_of(text, copy.language->syntax)) {
    // To the lexer, all that is not ASCII is part of a word.
    if (token.kind != Token::Kind::word) continue;
    result.append(copied, token.text.begin());
    append_with_plain_spaces(result, token.text);
    copied = token.text.end();
  }
  result.append(copied, text.end());
  if (result == text) return;
  copy.source.bytes = std::move(result);
  copy.note(model::message("no-break-spaces"));
}

}  // namespace upsolve::run
