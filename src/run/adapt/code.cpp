#include "run/adapt/code.hpp"

#include <algorithm>
#include <span>

namespace upsolve::run {
namespace {

constexpr std::string_view kOtherOperators = "<= >= == != && || << >> >>> -> :: := // **";

std::vector<Token> compiled_tokens(std::string_view source, const Syntax& syntax) {
  std::vector<Token> all = tokens_of(source, syntax);
  if (syntax.preprocessor) all = without_skipped_lines(all);
  return all;
}

bool starts_with_a_digit(std::string_view text) {
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

/// Whether two tokens that touch are parts of one number, one prefixed literal or one operator.
bool belong_together(const Token& first, const Token& second, const Syntax& syntax) {
  const std::string_view joined(first.text.data(), first.text.size() + second.text.size());
  if (starts_with_a_digit(first.text)) {
    const bool in_exponent = is_listed(first.text.substr(first.text.size() - 1), "e E") &&
                             is_listed(second.text, "+ -") && !first.text.starts_with("0x");
    return second.text == "." || in_exponent || second.kind == Token::Kind::word;
  }
  if (second.is_literal()) return is_listed(first.text, "f r b rb fr rf R L");
  const bool has_increments = syntax.line_comment == "//";
  return is_listed(joined, kAssignments) || is_listed(joined, kOtherOperators) ||
         (has_increments && is_listed(joined, "++ --"));
}

}  // namespace

Code::Code(const WorkingCopy& copy)
    : source_(copy.source.bytes),
      tokens_(compiled_tokens(source_, copy.language->syntax)),
      end_(size()) {
  match_brackets();
}

Code::Code(std::string_view source, const Syntax& syntax) : source_(source) {
  const std::vector<Token> all = compiled_tokens(source, syntax);
  std::vector<std::span<const Token>> macros;
  for (auto next = all.begin(); next != all.end();) {
    if (!syntax.preprocessor || next->text != "#") {
      append_or_join(*next++, syntax);
      continue;
    }
    const auto start = next++;
    while (next != all.end() && (next->line == next[-1].line || next[-1].text == "\\")) ++next;
    if (next - start > 3 && start[1].text == "define") macros.emplace_back(start + 3, next);
  }
  end_ = size();
  for (const std::span<const Token> macro : macros) {
    tokens_.emplace_back();  // An empty token keeps a pattern from running into the next macro.
    const int first = size();
    for (const Token& token : macro) append_or_join(token, syntax);
    macro_values_.push_back({first, size()});
  }
  match_brackets();
}

void Code::append_or_join(const Token& token, const Syntax& syntax) {
  if (tokens_.empty() || tokens_.back().text.end() != token.text.begin() ||
      !belong_together(tokens_.back(), token, syntax))
    return tokens_.push_back(token);
  Token& last = tokens_.back();
  last.text = {last.text.begin(), token.text.end()};
  if (token.is_literal()) last.kind = token.kind;
}

void Code::match_brackets() {
  closers_.assign(tokens_.size(), size());
  std::vector<int> open;
  for (int at = 0; at < size(); ++at) {
    if (at == end_) open.clear();
    if (is_any(at, "( [ {")) open.push_back(at);
    if (!is_any(at, ") ] }") || open.empty()) continue;
    closers_[open.back()] = at;
    open.pop_back();
  }
}

const Token& Code::operator[](int at) const {
  static const Token none;
  return at >= 0 && at < size() ? tokens_[at] : none;
}

int Code::after(int at, std::string_view phrase) const {
  while (true) {
    const auto space = phrase.find(' ');
    if ((*this)[at++].text != phrase.substr(0, space)) return 0;
    if (space == phrase.npos) return at;
    phrase.remove_prefix(space + 1);
  }
}

std::vector<int> Code::find(std::string_view phrase) const {
  std::vector<int> places;
  for (int at = 0; at < size(); ++at) {
    if (is(at, phrase)) places.push_back(at);
  }
  return places;
}

bool Code::holds(TokenRange range, const Phrases& wanted) const {
  for (int at = range.first; at < range.end; ++at) {
    if (std::ranges::count(wanted, (*this)[at].text) > 0) return true;
  }
  return false;
}

bool Code::is_number(int at) const { return starts_with_a_digit((*this)[at].text); }

int Code::first_of(TokenRange range, std::string_view choices) const {
  int at = range.first;
  while (at < range.end && !is_any(at, choices)) at = past(at);
  return std::min(at, range.end);
}

std::vector<TokenRange> Code::split(TokenRange range, std::string_view choices) const {
  std::vector<TokenRange> parts;
  while (range.first < range.end) {
    const int cut = first_of(range, choices);
    if (cut > range.first) parts.push_back({range.first, cut});
    range.first = cut + 1;
  }
  return parts;
}

TokenRange Code::line_of(int at) const {
  const auto line = std::ranges::equal_range(tokens_, (*this)[at].line, {}, &Token::line);
  return {static_cast<int>(line.begin() - tokens_.begin()),
          static_cast<int>(line.end() - tokens_.begin())};
}

std::string_view Code::text(TokenRange range) const {
  return {tokens_.at(range.first).text.begin(), tokens_.at(range.end - 1).text.end()};
}

void Code::replace(TokenRange range, std::string replacement) {
  const std::string_view old_text = text(range);
  replacement.append(std::ranges::count(old_text, '\n'), '\n');
  edits_.try_emplace(old_text.data(), Edit{old_text, std::move(replacement)});
}

std::string& Code::rewrite(int at) {
  const std::string_view old = text({at, at + 1});
  return edits_.try_emplace(old.data(), Edit{old, std::string(old)}).first->second.new_text;
}

std::string Code::edited() const {
  std::string result;
  const char* copied = source_.begin();
  for (const auto& [first, edit] : edits_) {
    if (edit.old_text.begin() < copied) continue;
    result.append(copied, edit.old_text.begin()).append(edit.new_text);
    copied = edit.old_text.end();
  }
  return result.append(copied, source_.end());
}

}  // namespace upsolve::run
