// Turns an outline into a draft. A column with a known name becomes a plain field, since whoever
// knows its name also knows what is promised of it. For the others, the draft shows what the
// samples suggest, such as a tree or a permutation, and a comment asks whether that is promised.
#include "format/infer/drafting.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "format/infer/values.hpp"
#include "support/translation.hpp"

namespace upsolve::format::inference {
namespace {

using Fields = std::vector<DraftField>;

constexpr std::size_t kWholeLine = std::string::npos;

DraftItem line_of(Fields fields, std::string comment = "") {
  return {.fields = std::move(fields), .comment = std::move(comment)};
}

DraftItem repeat_of(std::string passes, DraftItem item) {
  return {.kind = DraftItem::Kind::repeat, .text = std::move(passes), .body = {std::move(item)}};
}

/// Whether a text, such as 3x1 or [[1],[2]], seems to have numbers inside it.
bool hides_numbers(const DraftField& field) {
  return field.form == DraftField::Form::text &&
         std::ranges::any_of(field.seen, [](const std::string& word) {
           return word.find_first_of("0123456789") != std::string::npos &&
                  word.find_first_of(",:;[]()") != std::string::npos;
         });
}

class Drafting {
 public:
  Drafting(const Outline& outline, const Trace& trace, const Naming& naming)
      : outline_(outline), trace_(trace), naming_(naming) {
    for (const Known& known : naming.known()) taken_.insert(known.name);
    name_counts();
  }

  /// Takes the steps from `index` to the end of their repeat, and leaves `index` there.
  std::vector<DraftItem> block(std::size_t& index) {
    std::vector<DraftItem> items;
    for (; index < outline_.size() && outline_[index].kind != Step::Kind::close; ++index) {
      if (outline_[index].kind == Step::Kind::open) {
        items.push_back(opening(index));
        items.back().body = block(++index);
      } else {
        items.push_back(lines(index));
      }
    }
    return items;
  }

 private:
  using Lines = std::span<const std::size_t>;

  /// The first of some one-letter names that is free, with a number if none is.
  std::string fresh(std::string_view letters) {
    for (int round = 1;; ++round) {
      for (const char letter : letters) {
        std::string name = letter + (round == 1 ? "" : std::to_string(round));
        if (taken_.insert(name).second) return name;
      }
    }
  }

  std::string name_at(Slot slot, std::string_view letters) {
    if (const Known* known = naming_.at(slot)) return known->name;
    return counts_.contains(slot) ? counts_.at(slot) : fresh(letters);
  }

  bool is_known_as(Slot slot, Known::Kind kind) const {
    return naming_.at(slot) != nullptr && naming_.at(slot)->kind == kind;
  }

  /// The words first..end - 1 of each line.
  Row words_of(Lines lines, std::size_t first, std::size_t end) const {
    Row words;
    for (const std::size_t line : lines) {
      const Row& row = trace_.sheet->lines[line];
      words.insert(words.end(), row.begin() + first, row.begin() + std::min(end, row.size()));
    }
    return words;
  }

  /// The counts get their names first, so that theirs are the usual ones.
  void name_counts() {
    std::map<Slot, std::string_view> letters;
    for (std::size_t index = 0; index < outline_.size(); ++index) {
      const Step& step = outline_[index];
      const auto note = [&](std::optional<Slot> slot, std::string_view usual = "nmkpq") {
        if (slot) letters.emplace(*slot, usual);
      };
      const std::optional<Pairs> pairs = pairs_at(outline_, trace_, index);
      if (pairs) note(pairs->within);
      if (step.kind == Step::Kind::open && index == 1 && outline_[0].singles == 1 && step.passes)
        note(step.passes->slot, "t");
      if (step.kind == Step::Kind::choice || (pairs && pairs->kind == Pairs::Kind::ranges))
        note(step.passes->slot, "qmk");
      if (step.passes) note(step.passes->slot);
      if (step.list) note(step.list->slot, step.singles > 0 && step.passes ? "kpq" : "nmkpq");
      for (const std::optional<Amount>& amount : {step.passes, step.list}) {
        if (amount && amount->and_next) note(Slot{amount->slot->step, amount->slot->word + 1});
      }
      note(word_length(outline_, trace_, index));
    }
    for (const auto& [slot, usual] : letters) counts_.emplace(slot, name_at(slot, usual));
  }

  std::string spelled(const Amount& amount) const {
    if (amount.formula != nullptr) return amount.formula->text;
    if (!amount.slot) return std::to_string(amount.plus);
    std::string text = counts_.at(*amount.slot);
    if (amount.and_next) text += " + " + counts_.at({amount.slot->step, amount.slot->word + 1});
    if (amount.times != 1) text = fmt::format("{} * {}", amount.times, text);
    if (amount.plus == 0) return text;
    return fmt::format("{} {} {}", text, amount.plus < 0 ? '-' : '+', std::abs(amount.plus));
  }

  /// Fields for the words first..end - 1.
  Fields singles(std::size_t index, Lines lines, std::size_t first, std::size_t end,
                 std::string_view letters) {
    Fields fields;
    for (Slot slot{index, first}; slot.word < end; ++slot.word) {
      const Row words = words_of(lines, slot.word, slot.word + 1);
      const bool as_text = is_known_as(slot, Known::Kind::text) && !counts_.contains(slot);
      const std::optional<DraftField> list = as_text ? std::nullopt : seen_list(words);
      DraftField& field = fields.emplace_back(list ? *list : seen_field(words, as_text));
      const bool is_number = field.form == DraftField::Form::number;
      const std::string_view usual = list ? "abcdef" : is_number ? letters : "stw";
      // The options of a choice share their slots, so a slot's name is not theirs.
      field.name = outline_[index].kind == Step::Kind::choice ? fresh(usual) : name_at(slot, usual);
    }
    return fields;
  }

  DraftField list_field(std::size_t index, const Row& words, std::string length,
                        std::string_view letters = "abcdef") {
    const Slot slot{index, outline_[index].singles};
    DraftField field = seen_field(words, is_known_as(slot, Known::Kind::text));
    field.name = name_at(slot, letters);
    field.length = std::move(length);
    return field;
  }

  DraftItem lines(std::size_t index) {
    const Step& step = outline_[index];
    if (step.kind == Step::Kind::choice) return choice(index);
    if (step.kind == Step::Kind::text) return as_rows(step, text(index));
    if (step.kind == Step::Kind::ended) return repeated(step, line_of({ended_list(index)}));
    if (step.growth != 0) return triangle(index);
    const bool is_named = naming_.at({index, 0}) != nullptr;
    if (const auto pairs = is_named ? std::nullopt : pairs_at(outline_, trace_, index))
      return pairs_of(index, *pairs);
    if (const std::optional<Slot> length = word_length(outline_, trace_, index);
        length && !counts_.contains({index, 0}) && !is_known_as({index, 0}, Known::Kind::number)) {
      DraftField word = seen_field(words_of(trace_.lines[index], 0, 1), /*as_text=*/true);
      word.name = name_at({index, 0}, step.passes ? "gh" : "stw");
      word.low = counts_.at(*length);
      word.high.clear();
      return as_rows(step, word);
    }
    return plain_lines(index);
  }

  DraftItem repeated(const Step& step, DraftItem line) const {
    return step.passes ? repeat_of(spelled(*step.passes), std::move(line)) : line;
  }

  DraftItem as_rows(const Step& step, DraftField field) const {
    DraftItem item = repeated(step, line_of({std::move(field)}));
    if (step.passes) item.kind = DraftItem::Kind::rows;
    return item;
  }

  DraftItem opening(std::size_t index) {
    const Step& step = outline_[index];
    DraftItem repeat{DraftItem::Kind::repeat};
    if (step.passes) {
      repeat.text = spelled(*step.passes);
      if (repeat.text == "t") repeat.comment = tr("is a sum over the cases bounded?");
      return repeat;
    }
    std::ptrdiff_t most = 0;
    auto first = trace_.lines[index].begin();
    // A count starts again with each sample, and with each pass of a repeat around this one.
    const std::vector<std::size_t> around = open_repeats(std::span(outline_).first(index));
    std::vector<std::size_t> ends =
        around.empty() ? trace_.sheet->ends : trace_.lines[around.back()];
    ends.push_back(trace_.sheet->lines.size());
    for (const std::size_t end : ends) {
      const auto next = std::ranges::lower_bound(trace_.lines[index], end);
      most = std::max(most, next - first);
      first = next;
    }
    const std::string closing = in_quotes(fmt::format("{}", fmt::join(step.closing, " ")));
    repeat.text = fmt::format("1..{} until {}", most, step.closing.empty() ? "end" : closing);
    repeat.comment = tr("how many passes may there be?");
    return repeat;
  }

  DraftItem choice(std::size_t index) {
    std::map<std::string_view, std::vector<std::size_t>> by_tag;
    for (const std::size_t line : trace_.lines[index])
      by_tag[trace_.sheet->lines[line].front()].push_back(line);
    DraftItem options{.kind = DraftItem::Kind::choice,
                      .comment = std::string(tr("are there more kinds?"))};
    for (const auto& [tag, lines] : by_tag) {
      Fields fields = singles(index, lines, 1, trace_.sheet->lines[lines[0]].size(), "xyzwuv");
      fields.insert(fields.begin(), {plain_integer(tag) ? std::string(tag) : in_quotes(tag),
                                     DraftField::Form::literal});
      options.body.push_back(line_of(std::move(fields)));
    }
    return repeated(outline_[index], std::move(options));
  }

  DraftField text(std::size_t index) {
    Row texts;
    for (const std::size_t line : trace_.lines[index]) {
      const Row& row = trace_.sheet->lines[line];
      texts.emplace_back(row.front().begin(), row.back().end());
    }
    DraftField field = seen_field(texts, /*as_text=*/true);
    field.name = name_at({index, 0}, "stw");
    field.form = DraftField::Form::line;
    field.alphabet = seen_alphabet(words_of(trace_.lines[index], 0, kWholeLine));
    field.alphabet.insert(field.alphabet.size() - 1, " ");
    return field;
  }

  DraftField ended_list(std::size_t index) {
    const std::string_view closing = outline_[index].closing[0];
    Row words = words_of(trace_.lines[index], 0, kWholeLine);
    std::erase(words, closing);
    std::set<std::size_t> lengths;
    for (const std::size_t line : trace_.lines[index])
      lengths.insert(trace_.sheet->lines[line].size() - 1);
    DraftField field =
        list_field(index, words, fmt::format("{}..{}", *lengths.begin(), *lengths.rbegin()));
    field.modifiers = " until " + in_quotes(closing);
    return field;
  }

  DraftItem triangle(std::size_t index) {
    const Step& step = outline_[index];
    const std::string pass = fresh("ij");
    const std::string length = step.growth > 0 ? pass + " + 1" : spelled(*step.list) + " - " + pass;
    return repeat_of(
        spelled(*step.passes) + " as " + pass,
        line_of({list_field(index, words_of(trace_.lines[index], 0, kWholeLine), length)}));
  }

  DraftItem pairs_of(std::size_t index, const Pairs& pairs) {
    const Step& step = outline_[index];
    const std::string& size = counts_.at(pairs.within);
    Fields fields = singles(index, trace_.lines[index], 2, step.singles, "wxyz");
    if (pairs.kind == Pairs::Kind::ranges) {
      const std::string left = fresh("l");
      const std::string last = spelled({pairs.within, 1, pairs.first - 1});
      fields.insert(fields.begin(),
                    {{.name = left, .low = std::to_string(pairs.first), .high = last},
                     {.name = fresh("r"), .low = left, .high = last}});
      return repeated(step, line_of(std::move(fields), std::string(tr("are these ranges?"))));
    }
    const bool is_tree = pairs.kind == Pairs::Kind::tree;
    DraftField edges{.name = "edge" + fresh("E").replace(0, 1, "s")};
    edges.values = is_tree ? fmt::format("tree({})", size)
                           : fmt::format("graph({}, {}) {}{}", size, spelled(*step.passes),
                                         pairs.simple ? "simple" : "loopless",
                                         pairs.connected ? " connected" : "");
    if (pairs.first == 0) edges.modifiers = " from 0";
    fields.insert(fields.begin(), std::move(edges));
    return line_of(std::move(fields),
                   std::string(is_tree ? tr("is it always a tree?")
                                       : tr("keep only what is promised; is it directed?")));
  }

  bool is_permutation(std::size_t index) const {
    bool telling = false;
    for (const std::size_t line : trace_.lines[index]) {
      const Row& row = trace_.sheet->lines[line];
      std::set<std::int64_t> values;
      for (const std::string_view word : row) values.insert(plain_integer(word).value_or(0));
      if (values.size() != row.size() || *values.begin() != 1 ||
          *values.rbegin() != std::ssize(row))
        return false;
      telling |= row.size() > 3 && row.front() != "1";
    }
    return telling;
  }

  DraftItem plain_lines(std::size_t index) {
    const Step& step = outline_[index];
    const Lines lines = trace_.lines[index];
    const bool beside_counts = counts_.contains({index, 0}) && !step.passes;
    DraftItem line =
        line_of(singles(index, lines, 0, step.singles, beside_counts ? "kxyz" : "xyzwuv"));
    if (step.list) {
      const std::string length = spelled(*step.list);
      const Row words = words_of(lines, step.singles, kWholeLine);
      if (step.singles == 0 && step.passes && seen_range(words) &&
          !is_known_as({index, 0}, Known::Kind::text))
        return as_rows(step, list_field(index, words, length, "gh"));
      if (step.singles == 0 && !step.passes && naming_.at({index, 0}) == nullptr &&
          is_permutation(index)) {
        DraftField order = list_field(index, words, length, "pabcd");
        order.values = fmt::format("1..{} distinct", length);
        return line_of({order}, std::string(tr("is it always a permutation?")));
      }
      line.fields.push_back(list_field(index, words, length));
    }
    if (std::ranges::any_of(line.fields, hides_numbers))
      line.comment =
          tr("the numbers inside were not understood, so any jumble of these characters passes");
    return repeated(step, std::move(line));
  }

  const Outline& outline_;
  const Trace& trace_;
  const Naming& naming_;
  std::map<Slot, std::string> counts_;
  std::set<std::string> taken_;
};

}  // namespace

Draft draft_of(const Outline& outline, const Trace& trace, const Naming& naming) {
  std::size_t index = 0;
  return {Drafting(outline, trace, naming).block(index)};
}

Draft loose_draft(const Sheet& sheet) {
  Row words;
  for (const Row& row : sheet.lines) words.insert(words.end(), row.begin(), row.end());
  DraftField any = seen_field(words);
  any.name = "x";
  return {{{.kind = DraftItem::Kind::rule,
            .text = std::string(
                tr("# No layout that fits was found, so this takes any values: write the lines "
                   "yourself."))},
           repeat_of(fmt::format("1..{} until end", words.size()), line_of({any}))},
          /*has_a_layout=*/false};
}

}  // namespace upsolve::format::inference
