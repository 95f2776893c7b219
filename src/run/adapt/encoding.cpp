// What editors and web pages do to a program's text.

#include <algorithm>
#include <cctype>
#include <optional>

#include "run/adapt/adapt.hpp"
#include "run/adapt/lexer.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

bool is_python(const WorkingCopy& copy) { return copy.language->syntax.line_comment == "#"; }

/// The rest of the line from the word "coding" in a comment such as "# coding: cp949", if Python
/// takes it for the file's encoding.
std::string_view coding_declaration(std::string_view text) {
  for (int number = 1; number <= 2; ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const auto start = line.find_first_not_of(" \t\f");
    if (start != line.npos && line[start] != '#') break;
    const auto at = std::min(line.find("coding:"), line.find("coding="));
    if (at != line.npos) return line.substr(at);
  }
  return {};
}

bool declares_other_encoding(const WorkingCopy& copy) {
  if (!is_python(copy)) return false;
  std::string declaration(coding_declaration(copy.source.bytes));
  for (char& letter : declaration) letter = std::tolower(static_cast<unsigned char>(letter));
  return !declaration.empty() && declaration.find("utf-8") == declaration.npos;
}

/// Python then reads the file as UTF-8.
void disarm_coding_declaration(std::string& text) {
  for (auto found = coding_declaration(text); !found.empty(); found = coding_declaration(text)) {
    text[found.data() - text.data()] = 'C';
  }
}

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

void adapt_encoding(WorkingCopy& copy) {
  std::string& text = copy.source.bytes;
  auto converted = from_utf16(text);
  const bool is_marked = converted || without_byte_order_mark(text).size() < text.size();
  if (converted) {
    text = std::move(*converted);
    copy.note("utf-16", "The file was converted from UTF-16, which a judge refuses.");
  }
  if (const auto rest = without_byte_order_mark(text); rest.size() < text.size()) {
    text = std::string(rest);
    copy.note("byte-order-mark", "A byte-order mark was dropped. A judge refuses it in Java.");
  }
  // To Rust, a carriage return among line feeds ends no comment.
  const bool return_ends_line = copy.language->id != "rust" || text.find('\n') == text.npos;
  if (std::string changed = with_line_feeds(text, return_ends_line); changed != text) {
    text = std::move(changed);
    copy.note("line-ends", "Line ends were changed to line feeds. Judges accept CRLF too.");
  }
  if (is_marked && is_python(copy)) disarm_coding_declaration(text);
  // gcc and Node.js take any bytes, and they may be part of the program's meaning.
  const bool takes_any_bytes =
      copy.language->syntax.preprocessor || copy.language->id == "javascript";
  if (!takes_any_bytes && !declares_other_encoding(copy)) replace_invalid_bytes(copy);
}

bool replace_invalid_bytes(WorkingCopy& copy) {
  std::string valid = valid_utf8(copy.source.bytes);
  if (valid == copy.source.bytes) return false;
  copy.source.bytes = std::move(valid);
  copy.note(
      "not-utf-8",
      "Bytes that are not UTF-8 were replaced. A judge may refuse them: save the file as UTF-8.");
  return true;
}

bool ignore_declared_encoding(WorkingCopy& copy) {
  if (!declares_other_encoding(copy)) return false;
  disarm_coding_declaration(copy.source.bytes);
  if (!replace_invalid_bytes(copy)) {
    copy.note(
        "coding-line",
        "The file was read as UTF-8, though it declares another encoding. A judge refuses it.");
  }
  adapt_spaces(copy);
  return true;
}

void adapt_spaces(WorkingCopy& copy) {
  if (declares_other_encoding(copy)) return;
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
  copy.note("no-break-spaces",
            "No-break or invisible spaces, as from a web page, were made plain. A judge refuses "
            "them in most languages.");
}

}  // namespace upsolve::run
