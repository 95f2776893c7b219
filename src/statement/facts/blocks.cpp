// Reads the variables off a block that shows the layout:
//
//     N M
//     A_1 ... A_N
//     u_1 v_1
//     :
//     u_M v_M
//
// A name that comes again after a line of dots is one variable, and the subscript that has changed
// gives its number of lines. A line such as case_1 or query_1 stands for the blocks that follow.
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "statement/facts/facts.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

using Cells = std::vector<Item>;
using Lines = std::vector<Cells>;

constexpr std::size_t kMostLines = 60;
constexpr std::size_t kMostCells = 40;

bool is_dots(const Item& cell) { return cell.term.kind == Term::Kind::dots; }

Lines lines_of(const Block& block, Language language) {
  // Older statements write a_{11} ... a_{1W} for a_{1,1} ... a_{1,W}.
  std::string text = block.text;
  if (text.find("_{11}") != std::string::npos) {
    static const RE2 two_indices(R"(_\{(\w)(\w)\})");
    RE2::GlobalReplace(&text, two_indices, R"(_{\1,\2})");
  }
  Lines all;
  for (const std::string_view line : lines(text)) {
    Cells cells = cells_of(line, language);
    if (!cells.empty() && cells.size() <= kMostCells && all.size() < kMostLines)
      all.push_back(std::move(cells));
  }
  return all;
}

std::int64_t first_index_of(const Term& first) {
  return static_cast<std::int64_t>(std::clamp<long double>(value_of(first).value_or(1), 0, 9));
}

/// Whether a line is the layout of one kind of query: a tag, and then plain names.
bool is_a_query(const Cells& line) {
  const auto is_plain = [](const Item& cell) {
    return cell.kind == Item::Kind::variable && !cell.first;
  };
  return (line[0].kind == Item::Kind::number || line[0].kind == Item::Kind::literal) &&
         std::all_of(line.begin() + 1, line.end(), is_plain);
}

class BlockReader {
 public:
  BlockReader(std::vector<Lines> blocks, Facts& facts)
      : blocks_(std::move(blocks)), facts_(facts), variables_(facts.variables) {}

  void read() {
    add_block(blocks_[next_++], std::nullopt);
    // The first block may show only the number of cases, and the second one case.
    if (variables_.all.size() == 1 && next_ < blocks_.size()) {
      variables_.all[0].known.counts_cases = true;
      add_block(blocks_[next_++], std::nullopt);
    }
  }

 private:
  /// The same name's cell in the last line that has it, if dots stand between the two.
  static const Item* last_like(const Lines& lines, std::size_t line, std::size_t place) {
    const Term& name = lines[line][place].term;
    const auto is_alike = [&](const Item& cell) {
      return cell.term.is_name() && cell.term.text == name.text;
    };
    const auto copies_before =
        std::count_if(lines[line].begin(), lines[line].begin() + place, is_alike);
    const Item* found = nullptr;
    bool has_dots = false;
    for (const Cells& later : std::span(lines).subspan(line + 1)) {
      has_dots |= std::ranges::all_of(later, is_dots);
      std::ptrdiff_t copies = 0;
      for (const Item& cell : later) {
        if (has_dots && is_alike(cell) && copies++ == copies_before) found = &cell;
      }
    }
    return found;
  }

  void add_block(const Lines& lines, const std::optional<Term>& outer_rows) {
    std::map<std::string, std::size_t> first_lines;  // Of the names that dots repeat.
    for (std::size_t line = 0; line < lines.size(); ++line) {
      for (std::size_t place = 0; place < lines[line].size(); ++place) {
        const Item& cell = lines[line][place];
        const auto earlier = first_lines.find(cell.term.text);
        if (cell.kind != Item::Kind::variable ||
            (earlier != first_lines.end() && earlier->second != line))
          continue;
        const Item* last = last_like(lines, line, place);
        if (last != nullptr) first_lines.emplace(cell.term.text, line);
        std::size_t letters = 1;
        while (!cell.first && place + letters < lines[line].size() &&
               lines[line][place + letters].is_one_word &&
               lines[line][place + letters].term.text == cell.term.text)
          ++letters;
        add_cell(cell, last, outer_rows, place == 0, letters);
        place += letters - 1;
      }
    }
  }

  void add_cell(const Item& cell, const Item* last, std::optional<Term> rows, bool starts_a_line,
                std::size_t letters) {
    Term name = cell.term;
    std::int64_t first_index = cell.first ? first_index_of(*cell.first) : 1;
    for (std::size_t index = 0;
         last != nullptr && index < std::min(name.parts.size(), last->term.parts.size()); ++index) {
      if (name.parts[index] == last->term.parts[index]) continue;
      first_index = first_index_of(name.parts[index]);
      rows = shifted(last->term.parts[index], 1 - first_index);
      name.parts[index] = Term::name("i");
      break;
    }
    const std::string meaning = Table::of(facts_.language).meaning_of("cells", folded(name.text));
    if (!meaning.empty() && rows) return add_placeholder(meaning, *rows);
    if (letters > 1) name.parts.clear();
    Variable& variable = variables_.add(name);
    variable.known.starts_a_line = starts_a_line;
    variable.known.amount = rows || (cell.first && !cell.is_one_word) ? format::Known::Amount::many
                                                                      : format::Known::Amount::one;
    variable.rows = rows;
    variable.first_index = first_index;
    if (letters > 1) variable.letters = Term::number(static_cast<std::int64_t>(letters));
    if (cell.first) add_length(variable, cell, last);
    if (variable.letters) variable.known.kind = format::Known::Kind::text;
  }

  static void add_length(Variable& variable, const Item& list, const Item* last) {
    Term length = shifted(*list.last, 1 - first_index_of(*list.first));
    // Each line may have a count of its own: K_1 in the first, and K_N in the last.
    const bool has_its_own = length.is_name() && !length.parts.empty();
    if (has_its_own) length.parts = {Term::name("i")};
    if (!has_its_own && last != nullptr && (last->first != list.first || last->last != list.last))
      return;
    (list.is_one_word ? variable.letters : variable.length) = length;
  }

  void add_placeholder(const std::string& meaning, const Term& count) {
    const std::span<const Lines> rest = std::span(blocks_).subspan(next_);
    const bool has_kinds =
        std::ranges::any_of(rest, [](const Lines& block) { return is_a_query(block[0]); });
    if (!rest.empty() && !has_kinds && (meaning == "cases" || rest.size() == 1)) {
      const bool counts_cases = variables_.all.size() == 1;
      if (counts_cases) variables_.all[0].known.counts_cases = true;
      return add_block(blocks_[next_++], counts_cases ? std::nullopt : std::optional(count));
    }
    Variable& lines = variables_.add(Term::name(std::string(kQueries)));
    lines.known.kind = format::Known::Kind::whole_line;
    lines.rows = count;
    for (const Lines& block : rest) {
      for (const Cells& line : block) {
        if (!is_a_query(line)) continue;
        Term query{Term::Kind::tuple};
        for (const Item& cell : line) query.parts.push_back(cell.term);
        variables_.add_query(query);
      }
    }
    next_ = blocks_.size();
    // Otherwise the sentences list the kinds.
    for (const Said& said : variables_.query_tags.empty() ? std::span<const Said>(facts_.sentences)
                                                          : std::span<const Said>()) {
      for (const Item& item : said.sentence.items) {
        if (item.kind == Item::Kind::query) variables_.add_query(item.term);
      }
    }
  }

  std::vector<Lines> blocks_;
  std::size_t next_ = 0;
  Facts& facts_;
  Variables& variables_;
};

}  // namespace

bool declare_from_blocks(const std::vector<Block>& input, Facts& facts) {
  constexpr std::size_t kMostBlocks = 12;
  std::vector<Lines> blocks;
  for (const Block& block : input) {
    if (block.kind != Block::Kind::preformatted || blocks.size() == kMostBlocks) continue;
    if (Lines lines = lines_of(block, facts.language); !lines.empty())
      blocks.push_back(std::move(lines));
  }
  // A statement in prose may quote a line too, but only after it has described some.
  const bool has_prose = std::ranges::any_of(facts.sentences, [](const Said& said) {
    return said.section == Section::input && said.first("layout") != nullptr;
  });
  const bool has_lines = std::ranges::any_of(facts.sentences, [](const Said& said) {
    return said.section == Section::input && said.first("line") != nullptr;
  });
  if (blocks.empty() || (has_lines && !has_prose)) return false;
  BlockReader(std::move(blocks), facts).read();
  return !facts.variables.all.empty();
}

}  // namespace upsolve::statement
