// Reads text that was pasted from a browser, or typed. It is cut at the lines that are headings.
// A part under a sample's label is kept as it is, up to any explanation. The other parts are prose:
// their broken lines are joined, and what pasting did to their formulas is undone.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "statement/markup/flattened.hpp"
#include "statement/markup/page.hpp"
#include "statement/markup/split_formulas.hpp"
#include "statement/regex.hpp"
#include "statement/sections.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::statement {
namespace {

constexpr std::size_t kShortestWrappedLine = 55;

struct PastedPart {
  std::string heading;
  std::string meaning;  ///< Empty before the first heading.
  std::vector<PastedLine> lines;

  bool is_a_sample() const { return meaning.starts_with("sample-"); }
};

std::string bytes_of(const PastedLine& line) {
  std::string text;
  for (const char32_t point : line.text) append_utf8(text, point);
  return text;
}

/// With plain letters and spaces.
std::string prose_of(const PastedLine& line) {
  std::string text;
  for (const char32_t point : line.text) {
    if (point != 0x200B) append_utf8(text, is_invisible(point) ? U' ' : upright(point));
  }
  return text;
}

/// The heading that a line starts with, and what follows it there, as in "Input: two numbers".
std::pair<PastedPart, std::string> heading_in(const std::string& line) {
  static const RE2 button(R"(\s*(Copy|복사)?\s*$)");
  static const RE2 label(R"(\s*([^:]{1,30}):\s+(\S.*))");
  std::string heading = line;
  std::string rest;
  const bool has_a_label = RE2::FullMatch(line, label, &heading, &rest);
  RE2::Replace(&heading, button, "");
  std::string meaning = meaning_of_a_heading(heading);
  // "Note: ..." is a sentence of the section that it stands in.
  if (has_a_label && !is_listed(meaning, "input output constraints sample-input sample-output"))
    return {};
  return {{on_one_line(heading), std::move(meaning)}, rest};
}

std::vector<PastedPart> parts_of(const std::vector<std::string_view>& all) {
  static const RE2 stream(
      R"((?i)\s*((in|out)put:? )?\s*(standard (in|out)put|stdin|stdout|\S+\.(txt|in|out))\s*)");
  std::vector<PastedPart> parts(1);
  bool is_past_the_output = false;
  bool has_input = false;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const PastedLine line{at + 1, code_points(all[at])};
    const std::string text = prose_of(line);
    auto [part, rest] = heading_in(text);
    PastedPart& last = parts.back();
    if (is_listed(part.meaning, "input output")) {
      // A page's header names the streams under the same words.
      const bool names_a_stream = RE2::FullMatch(
          for_re2(rest.empty() && at + 1 < all.size() ? all[at + 1] : std::string_view(rest)),
          stream);
      const bool is_a_label = last.is_a_sample() || last.meaning == "examples" ||
                              (part.meaning == "input" && is_past_the_output && has_input);
      if (is_a_label) part.meaning.insert(0, "sample-");
      if (!is_a_label && !has_input && names_a_stream) part.meaning.clear();
    }
    // A sample may have a line such as "task", and only its output's label can end an input.
    const bool is_inside_a_sample =
        last.is_a_sample() &&
        (last.lines.empty() || (last.meaning == "sample-input" && !last.lines.back().text.empty()));
    if (part.meaning.empty() || (is_inside_a_sample && !part.is_a_sample())) {
      const bool is_a_button = last.lines.empty() && is_listed(on_one_line(text), "Copy 복사");
      if (!is_a_button && (!last.lines.empty() || !words(text).empty())) last.lines.push_back(line);
      continue;
    }
    has_input |= part.meaning == "input";
    is_past_the_output |= part.meaning == "output";
    if (!rest.empty()) part.lines.push_back({line.number, code_points(rest)});
    parts.push_back(std::move(part));
  }
  return parts;
}

/// Browsers copy a table a row a line, with tabs. Limits stand in one, under their names.
void read_tables_by_columns(std::vector<PastedLine>& lines) {
  for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
    std::u32string_view rows[] = {lines[at].text, lines[at + 1].text};
    const auto tabs =
        std::min(std::ranges::count(rows[0], '\t'), std::ranges::count(rows[1], '\t'));
    if (tabs == 0 || rows[0].starts_with('\t')) continue;
    std::u32string columns;
    for (std::ptrdiff_t cell = 0; cell < 2 * (tabs + 1); ++cell) {
      std::u32string_view& row = rows[cell % 2];
      const std::u32string_view text = row.substr(0, row.find('\t'));
      columns.append(text).append(U" ");
      row.remove_prefix(std::min(row.size(), text.size() + 1));
    }
    lines[at].text = columns + U".";
    lines[at + 1].text.clear();
  }
}

/// Each run of lines with tabs is a table.
std::vector<Grid> grids_in(std::span<const std::string_view> all) {
  std::vector<Grid> grids;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (all[at].find('\t') == std::string_view::npos) continue;
    if (at == 0 || all[at - 1].find('\t') == std::string_view::npos)
      grids.push_back({std::string(at == 0 ? "" : all[at - 1])});
    std::vector<std::string>& cells = grids.back().rows.emplace_back(1);
    for (const char byte : without_blanks_at_its_end(all[at]))
      byte == '\t' ? cells.emplace_back() : cells.back() += byte;
  }
  return grids;
}

/// Whether a line has only names, numbers and dots, as those of AtCoder's input block do.
bool may_show_a_layout(const std::string& line) {
  static const RE2 prose(
      R"([≤≥<>=]|\p{Hangul}|\pL\pL[.,:]( |$)|\pL{3} +\pL{2,}( |$)|\b(is|of|an?d|the)\b|[\pL\x01]\.$|^[*•-] )");
  return !RE2::PartialMatch(line, prose);
}

class PlainReader {
 public:
  Page read(const std::vector<std::string_view>& all) {
    std::vector<PastedPart> parts = parts_of(all);
    page_.grids = grids_in(all);
    std::vector<PastedLine> prose;
    for (const PastedPart& part : parts) {
      if (!part.is_a_sample()) prose.insert(prose.end(), part.lines.begin(), part.lines.end());
    }
    is_split_ = has_split_formulas(prose);
    has_copies_ = has_hidden_copies(prose);
    for (PastedPart& part : parts) {
      // A site's menu may have a word that passes for the story's heading, so the header may follow
      // that.
      if (!part.meaning.empty() && part.meaning != "story") break;
      find_title_and_url(part.lines);
      read_tables_by_columns(part.lines);
    }
    if (page_.title.empty()) page_.title = title_on_the_first_line(parts.front().lines);
    for (PastedPart& part : parts) add_part(part);
    if (!explanations_.empty()) {
      page_.notes.push_back(
          tr("A sample's output was taken to end, and an explanation to start, at line {}.",
             fmt::to_string(fmt::join(explanations_, tr(" and at line ")))));
    }
    if (is_split_ || has_a_split_power_) {
      page_.notes.emplace_back(
          tr("Pasting split the formulas over lines. They were joined again."));
    }
    // KaTeX keeps every script on a line of its own, so nothing that it rendered is flattened.
    if (!has_copies_ && std::ranges::none_of(prose, ends_a_subscript)) {
      for (std::string& note :
           restore_flattened(passages_, all, names_arguments_ || (is_flattened_ && !is_split_)))
        page_.notes.push_back(std::move(note));
    }
    page_.blocks.assign(blocks_.begin(), blocks_.end());
    return std::move(page_);
  }

 private:
  void find_title_and_url(std::span<const PastedLine> head) {
    static const RE2 numbered(
        R"(((?:[A-Z][a-z\d]?(?:\.| -)|#\d+|\d+번 -) .+?)(?: Editorial| 성공.*)?)");
    static const RE2 limit("(?i)^time limit");
    static const RE2 url(R"(https?://\S+)");
    std::string before;
    for (const PastedLine& line : head) {
      const std::string text = on_one_line(prose_of(line));
      if (page_.url.empty() && RE2::FullMatch(text, url)) {
        page_.url = text;
      } else if (page_.title.empty() && !RE2::FullMatch(text, numbered, &page_.title)) {
        if (RE2::PartialMatch(text, limit)) page_.title = before;
        if (!text.empty()) before = text;
      }
    }
  }

  std::string title_on_the_first_line(std::span<const PastedLine> head) const {
    if (head.empty() || (head.size() > 1 && !head[1].text.empty())) return "";
    const std::string first = on_one_line(prose_of(head[0]));
    return first.size() < kShortestWrappedLine && !first.ends_with('.') && first != page_.url
               ? first
               : "";
  }

  void add_part(PastedPart& part) {
    if (part.is_a_sample()) return add_sample(part);

    if (!part.meaning.empty()) blocks_.push_back({Block::Kind::heading, part.heading});
    if (has_copies_) part.lines = without_hidden_copies(part.lines);
    if (is_split_) part.lines = with_formulas_joined(part.lines);
    const std::size_t first = passages_.size();
    add_prose(part);
    for (const Passage& passage : std::span(passages_).subspan(first)) {
      std::string& text = passage.block->text;
      if (passage.block->kind != Block::Kind::preformatted) text = on_one_line(text);
      text = with_maths_marked(text);
      if (passage.topic == Passage::Topic::input && text.find(" ()") != std::string::npos) {
        throw UserError(
            tr("line {}: pasting lost a formula, and left its brackets empty. Save the "
               "page as HTML and give that file",
               passage.line));
      }
    }
  }

  Passage::Topic topic_of(const PastedPart& part) const {
    if (is_listed(part.meaning, "input constraints")) return Passage::Topic::input;
    if (part.meaning == "output") return Passage::Topic::output;
    const bool is_a_story = part.meaning.empty() || is_listed(part.meaning, "story task");
    return is_a_story && !has_samples_ ? Passage::Topic::story : Passage::Topic::other;
  }

  void add_prose(const PastedPart& part) {
    static const RE2 bullet(R"(^\s*[*•-]\s+)");
    static const RE2 glued_label(
        R"(^(time limit per test|memory limit per test|input|output)(\d|standard|std|\S+\.(txt|in|out)$))");
    Block* last = nullptr;
    bool follows_a_gap = false;
    std::size_t last_length = 0;
    for (const PastedLine& line : part.lines) {
      std::string text = prose_of(line);
      is_flattened_ |=
          std::ranges::any_of(line.text, [](char32_t one) { return upright(one) != one; });
      if (words(without_marks(text)).empty()) {
        follows_a_gap = true;
        continue;
      }
      RE2::Replace(&text, glued_label, R"(\1 \2)");
      const bool is_in_a_layout = last != nullptr && last->kind == Block::Kind::preformatted;
      const bool is_announced = last == nullptr || is_in_a_layout || announces_a_layout(last->text);
      const bool is_a_layout = part.meaning == "input" && is_announced && may_show_a_layout(text);
      const bool has_a_bullet = !is_a_layout && RE2::Replace(&text, bullet, "");
      const bool may_be_wrapped =
          !follows_a_gap && last_length >= kShortestWrappedLine && part.meaning != "constraints";
      if (is_a_layout && is_in_a_layout && !follows_a_gap) {
        last->text += "\n" + text;
      } else if (last == nullptr || is_in_a_layout || is_a_layout || has_a_bullet ||
                 !go_on(last->text, text, may_be_wrapped)) {
        const bool is_an_item = has_a_bullet || part.meaning == "constraints";
        const Block::Kind kind = is_a_layout  ? Block::Kind::preformatted
                                 : is_an_item ? Block::Kind::list_item
                                              : Block::Kind::paragraph;
        last = &blocks_.emplace_back(Block{kind, std::move(text)});
        passages_.push_back({last, topic_of(part), line.number});
      }
      follows_a_gap = false;
      last_length = line.text.size();
    }
  }

  static bool announces_a_layout(std::string_view text) {
    text = without_blanks_at_its_end(text);
    return text.ends_with(':') || text.ends_with('.');
  }

  /// Adds a line to a paragraph if it belongs to the paragraph's last sentence.
  bool go_on(std::string& paragraph, const std::string& line, bool may_be_wrapped) {
    static const RE2 exponent(R"(\s*([−-]?\d\d?)(\x01?)\s*)");
    static const RE2 power(R"((^|\D)(10|2)$)");
    static const RE2 after_a_formula(R"(^( \S|[),.;:]|-\pL))");
    const std::string_view before = without_blanks_at_its_end(paragraph);
    const std::string_view end = before.substr(
        letter_start(before, before.size() - std::min<std::size_t>(before.size(), 4)));
    std::string digits;
    std::string mark;
    if (RE2::FullMatch(line, exponent, &digits, &mark) && RE2::PartialMatch(for_re2(end), power)) {
      has_a_split_power_ = true;
      paragraph.resize(before.size());
      paragraph += "^{" + digits + "}" + mark;
      return true;
    }
    if (end.empty() || std::string_view(".:;!?").find(end.back()) != std::string_view::npos)
      return false;
    // MathJax ends the line after each formula.
    if (RE2::PartialMatch(line, after_a_formula)) {
      is_flattened_ |= line.starts_with(')');
      paragraph += line;
      return true;
    }
    if (may_be_wrapped) paragraph += " " + line;
    return may_be_wrapped;
  }

  bool may_explain(const PastedLine& line) const {
    static const RE2 sentence(
        R"([^\x00-\x7F]|\pL{2,},? \S+ .*\pL{2,}.*[.:]\s*$|(\pL{2,},? .*){5}|^Du-te sus|^Codeforces \(c\))");
    static const RE2 before_a_formula(R"(\pL.* $)");
    const std::string text = prose_of(line);
    return RE2::PartialMatch(text, sentence) ||
           std::ranges::any_of(line.text, [](char32_t one) { return upright(one) != one; }) ||
           (is_split_ && RE2::PartialMatch(text, before_a_formula));
  }

  /// Nothing marks where an output ends and its explanation starts, but an explanation is made of
  /// sentences. If the output is too, only an empty line can end it.
  std::size_t length_of_an_output(std::span<const PastedLine> lines) const {
    if (lines.empty()) return 0;
    const bool has_sentences = may_explain(lines[0]);
    std::size_t end = 1;
    while (end < lines.size() &&
           (!may_explain(lines[end]) || (has_sentences && !lines[end - 1].text.empty())))
      ++end;
    if (!has_copies_ || end == lines.size()) return end;
    const std::vector<std::size_t> lengths = lengths_of_hidden_copies(lines);
    for (std::size_t start = 1; start < end; ++start) {
      if (start + lengths[start] >= end) return start;
    }
    return end;
  }

  void add_sample(const PastedPart& part) {
    has_samples_ = true;
    const bool is_input = part.meaning == "sample-input";
    const std::size_t length = is_input ? part.lines.size() : length_of_an_output(part.lines);
    std::string text;
    for (const PastedLine& line : std::span(part.lines).first(length))
      text += bytes_of(line) + "\n";
    // Only LeetCode names its arguments after this label, and it raises every exponent.
    static const RE2 argument(R"(^\w+ = |^\["[A-Z]\w+",)");
    names_arguments_ |= is_input && part.heading == "Input" && RE2::PartialMatch(text, argument);
    blocks_.push_back({Block::Kind::heading, is_input ? "Sample Input" : "Sample Output"});
    blocks_.push_back({Block::Kind::preformatted, std::move(text)});
    if (length < part.lines.size()) explanations_.push_back(part.lines[length].number);
  }

  Page page_;
  std::deque<Block> blocks_;  ///< The passages point into it.
  std::vector<Passage> passages_;
  std::vector<std::size_t> explanations_;  ///< The first line of each.
  bool is_split_ = false;
  bool has_a_split_power_ = false;
  bool has_copies_ = false;
  bool is_flattened_ = false;
  bool has_samples_ = false;
  bool names_arguments_ = false;
};

}  // namespace

Page page_of_plain_text(std::string_view text) {
  const std::vector<std::string_view> all = lines(text);
  refuse_if_too_long(text.size(), all.size());
  return PlainReader().read(all);
}

}  // namespace upsolve::statement
