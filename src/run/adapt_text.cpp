// What editors and web pages do to a program's text.
#include <utf8.h>

#include <algorithm>
#include <array>
#include <optional>

#include "run/adaptations.hpp"
#include "run/lexer.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

/// Windows saves "Unicode" so, and says it with a byte-order mark.
std::optional<std::string> from_utf16(std::string_view bytes) {
  const int high = bytes.starts_with("\xFF\xFE") ? 1 : 0;
  if (high == 0 && !bytes.starts_with("\xFE\xFF")) return std::nullopt;
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8 |
                                   static_cast<unsigned char>(bytes[at + 1 - high]));
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    return std::nullopt;
  }
}

/// The copy is UTF-8, whatever a Python comment such as "# coding: cp949" says of the file.
void disarm_coding_line(std::string& text) {
  const auto all = lines(text);
  for (const std::string_view line : std::span(all).first(std::min<std::size_t>(all.size(), 2))) {
    const auto at = line.find("coding");
    if (at != line.npos && words(line)[0].starts_with('#')) text[&line[at] - text.data()] = 'C';
  }
}

std::string with_line_feeds(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) result += text[at] == '\r' ? '\n' : text[at];
  }
  return result;
}

struct OddSpace {
  std::string_view bytes;
  std::string_view plain;
};

constexpr std::array<OddSpace, 9> odd_spaces{{{"\u00A0", " "},
                                              {"\u2002", " "},
                                              {"\u2003", " "},
                                              {"\u2007", " "},
                                              {"\u2009", " "},
                                              {"\u202F", " "},
                                              {"\u3000", " "},
                                              {"\u200B", ""},
                                              {byte_order_mark, ""}}};

void append_with_plain_spaces(std::string& result, std::string_view code) {
  while (!code.empty()) {
    const auto odd = std::ranges::find_if(
        odd_spaces, [&](const OddSpace& space) { return code.starts_with(space.bytes); });
    result += odd == odd_spaces.end() ? code.substr(0, 1) : odd->plain;
    code.remove_prefix(odd == odd_spaces.end() ? 1 : odd->bytes.size());
  }
}

}  // namespace

void adapt_encoding(Draft& draft) {
  std::string& text = draft.source.bytes;
  if (auto converted = from_utf16(text)) {
    text = std::move(*converted);
    draft.note("utf-16", "The file was converted from UTF-16, which a judge refuses.");
  }
  if (text.starts_with(byte_order_mark)) {
    text.erase(0, byte_order_mark.size());
    draft.note("byte-order-mark", "A byte-order mark was dropped. A judge refuses it in Java.");
  }
  if (std::string valid = valid_utf8(text); valid != text) {
    text = std::move(valid);
    draft.note("not-utf-8",
               "Bytes that are not UTF-8 were replaced. A judge may refuse them in Java, Python "
               "and Rust: save the file as UTF-8.");
  }
  if (text.find('\r') != text.npos) {
    text = with_line_feeds(text);
    draft.note("line-ends", "Line ends were changed to line feeds. Judges accept CRLF too.");
  }
  if (draft.language->syntax.line_comment == "#") disarm_coding_line(text);
}

void adapt_spaces(Draft& draft) {
  const std::string_view text = draft.source.bytes;
  std::string result;
  const char* copied = text.begin();
  for (const Token& token : tokens_of(text, draft.language->syntax)) {
    // To the lexer, all that is not ASCII is part of a word.
    if (token.kind != Token::Kind::word) continue;
    result.append(copied, token.text.begin());
    append_with_plain_spaces(result, token.text);
    copied = token.text.end();
  }
  result.append(copied, text.end());
  if (result == text) return;
  draft.source.bytes = std::move(result);
  draft.note("no-break-spaces",
             "No-break or invisible spaces, as from a web page, were made plain. A judge refuses "
             "them in most languages.");
}

}  // namespace upsolve::run
