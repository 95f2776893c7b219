#include "statement/sections.hpp"

#include <algorithm>
#include <utility>

#include "statement/maths/tokens.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

constexpr std::size_t kLongestHeading = 80;

const std::map<std::string, Section, std::less<>> kSections = {
    {"story", Section::story}, {"task", Section::story},    {"constraints", Section::constraints},
    {"input", Section::input}, {"output", Section::output}, {"interaction", Section::interaction},
    {"notes", Section::notes}, {"other", Section::other}};

/// A sample as a file would hold it. A page shows it with stray blanks around its lines.
std::string sample_text(const std::string& shown) {
  std::string text;
  for (const char32_t point : code_points(without_marks(shown)))
    append_utf8(text, is_invisible(point) ? U' ' : point);
  std::string tidy;
  for (const std::string_view line : lines(text)) {
    const std::string_view kept = without_blanks_at_its_end(line);
    if (!kept.empty() || !tidy.empty()) tidy.append(kept).append("\n");
  }
  while (tidy.ends_with("\n\n")) tidy.pop_back();
  return tidy;
}

class Sorter {
 public:
  Sections sort(const Page& page) {
    for (const Block& block : page.blocks) {
      const bool is_preformatted = block.kind == Block::Kind::preformatted;
      const std::string meaning = is_preformatted ? "" : meaning_of_a_heading(block.text);
      if (!meaning.empty()) {
        begin(meaning, block);
      } else if (is_preformatted && expected_ != Expected::nothing) {
        add_sample(sample_text(block.text));
      } else if (block.kind == Block::Kind::heading && !sorted_.samples.empty()) {
        section_ = Section::other;
      } else if (block.kind != Block::Kind::heading) {
        // Some pages have a section twice.
        std::vector<Block>& blocks = sorted_.blocks[section_];
        if (blocks.size() > kMostBlocksCompared || std::ranges::count(blocks, block) == 0)
          blocks.push_back(block);
      }
    }
    const auto has_hangul = [](const Block& block) {
      return std::ranges::any_of(code_points(block.text), is_hangul);
    };
    if (std::ranges::any_of(sorted_.of(Section::input), has_hangul))
      sorted_.language = Language::korean;
    return std::move(sorted_);
  }

 private:
  enum class Expected { nothing, input, output, either };
  static constexpr std::size_t kMostBlocksCompared = 200;

  void begin(const std::string& meaning, const Block& heading) {
    const bool is_input = meaning == "sample-input" || (in_examples_ && meaning == "input");
    const bool is_output = meaning == "sample-output" || (in_examples_ && meaning == "output");
    if (is_input || is_output || meaning == "examples") {
      in_examples_ = true;
      section_ = Section::notes;
      expected_ = is_input ? Expected::input : is_output ? Expected::output : Expected::either;
      return;
    }
    expected_ = Expected::nothing;
    section_ = kSections.at(meaning);
    // A heading that comes a second time in the place of another is a slip.
    const auto has = [&](Section section) { return sorted_.blocks.contains(section); };
    if (section_ == Section::output && has(Section::output) && !has(Section::input))
      sorted_.blocks[Section::input] = std::exchange(sorted_.blocks[Section::output], {});
    if (section_ == Section::constraints && has(section_) && has(Section::input) &&
        !has(Section::output))
      section_ = Section::output;
    // What stands before the story is the site's own, and so is a second story.
    if (meaning == "story" && sorted_.of(Section::input).empty()) sorted_.blocks.clear();
    if (meaning == "story" && !sorted_.samples.empty()) section_ = Section::other;
    if (meaning == "input" &&
        Table::of(Language::romanian).meaning_of("headings", folded(heading.text)) == meaning)
      sorted_.language = Language::romanian;
  }

  void add_sample(std::string text) {
    std::vector<Sample>& samples = sorted_.samples;
    const bool lacks_an_output = !samples.empty() && !samples.back().output;
    if (expected_ == Expected::input || (expected_ == Expected::either && !lacks_an_output)) {
      samples.push_back({std::move(text)});
      expected_ = Expected::either;
      return;
    }
    expected_ = Expected::nothing;
    // A second output for one input is another right answer, which an explanation shows.
    if (!lacks_an_output && !samples.empty()) return;
    if (samples.empty()) samples.emplace_back();
    // Some pages show all of the inputs, and then all of the outputs.
    auto first = samples.end() - 1;
    while (first != samples.begin() && !std::prev(first)->output) --first;
    first->output = std::move(text);
  }

  Sections sorted_;
  Section section_ = Section::story;
  Expected expected_ = Expected::nothing;
  bool in_examples_ = false;
};

}  // namespace

const std::vector<Block>& Sections::of(Section section) const {
  static const std::vector<Block> none;
  const auto found = blocks.find(section);
  return found == blocks.end() ? none : found->second;
}

std::string meaning_of_a_heading(std::string_view text) {
  if (text.size() > kLongestHeading) return "";
  std::string plain = on_one_line(folded(without_marks(std::string(text))));
  while (plain.ends_with(':') || plain.ends_with(' ')) plain.pop_back();
  for (const Language language : kLanguages) {
    if (std::string meaning = Table::of(language).meaning_of("headings", plain); !meaning.empty())
      return meaning;
  }
  return "";
}

Sections sections_of(const Page& page) { return Sorter().sort(page); }

std::string as_markdown(const Sections& sections,
                        const std::function<std::vector<Token>(std::string_view)>& tokenize) {
  const std::map<Section, std::string_view> headings = {{Section::story, ""},
                                                        {Section::constraints, "Constraints"},
                                                        {Section::input, "Input"},
                                                        {Section::output, "Output"},
                                                        {Section::interaction, "Interaction"}};
  const auto shown = [&](std::string_view text) {
    return readable(tokenize ? tokenize(text) : tokens_of(text, sections.language));
  };
  std::string markdown;
  for (const auto& [section, heading] : headings) {
    if (!heading.empty() && !sections.of(section).empty())
      markdown.append("## ").append(heading).append("\n\n");
    for (const Block& block : sections.of(section)) {
      if (block.kind != Block::Kind::preformatted) {
        markdown += (block.kind == Block::Kind::list_item ? "- " : "") + shown(block.text) + "\n";
      } else {
        for (const std::string_view line : lines(block.text)) {
          if (!words(line).empty()) markdown += "    " + shown(line) + "\n";
        }
      }
      markdown += '\n';
    }
  }
  return markdown;
}

}  // namespace upsolve::statement
