#include "format/infer/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "format/infer/values.hpp"

namespace upsolve::format::inference {
namespace {

class Wording {
 public:
  Wording(const Outline& outline, const Trace& trace) : outline_(outline), trace_(trace) {
    name_counts();
    for (std::size_t index = 0; index < outline.size(); ++index) add_step(index);
  }

  const std::string& text() const { return text_; }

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
    for (const auto& [slot, usual] : letters) counts_[slot] = fresh(usual);
  }

  std::string spelled(const Amount& amount) const {
    if (!amount.slot) return std::to_string(amount.plus);
    const std::string& name = counts_.at(*amount.slot);
    if (amount.and_next)
      return name + " + " + counts_.at({amount.slot->step, amount.slot->word + 1});
    if (amount.times != 1) return fmt::format("{} * {}", amount.times, name);
    if (amount.plus == 0) return name;
    return fmt::format("{} {} {}", name, amount.plus < 0 ? '-' : '+', std::abs(amount.plus));
  }

  void add(std::string_view line, std::string_view check = "") {
    text_ += fmt::format("{:{}}{}{}{}\n", "", 2 * depth_, line, check.empty() ? "" : "  # ", check);
  }

  void add_repeat(const Amount& passes, std::string_view line, std::string_view check = "") {
    add(fmt::format("repeat {} {{", spelled(passes)));
    add(fmt::format("  {}", line), check);
    add("}");
  }

  /// Fields for the words first..end - 1, each after a comma.
  std::string singles(std::size_t index, Lines lines, std::size_t first, std::size_t end,
                      std::string_view letters) {
    std::string fields;
    for (Slot slot{index, first}; slot.word < end; ++slot.word) {
      const Row words = words_of(lines, slot.word, slot.word + 1);
      const std::string name =
          counts_.contains(slot) ? counts_.at(slot) : fresh(seen_range(words) ? letters : "stw");
      fields += fmt::format(", {}: {}", name, seen_values(words));
    }
    return fields;
  }

  void add_step(std::size_t index) {
    const Step& step = outline_[index];
    if (step.kind == Step::Kind::close) {
      --depth_;
      add("}");
    } else if (step.kind == Step::Kind::open) {
      add_opening(index);
      ++depth_;
    } else if (step.kind == Step::Kind::choice) {
      add_choice(index);
    } else if (step.kind == Step::Kind::text) {
      add_text(index);
    } else if (step.kind == Step::Kind::ended) {
      add_ended_list(index);
    } else if (step.growth != 0) {
      add_triangle(index);
    } else if (const std::optional<Pairs> pairs = pairs_at(outline_, trace_, index)) {
      add_pairs(index, *pairs);
    } else if (const auto length = word_length(outline_, trace_, index);
               length && !counts_.contains({index, 0})) {
      add(fmt::format("{}{}: text({}, {})", fresh(step.passes ? "gh" : "stw"), rows_of(step),
                      counts_.at(*length), seen_alphabet(words_of(trace_.lines[index], 0, 1))));
    } else {
      add_line(index);
    }
  }

  std::string rows_of(const Step& step) const {
    return step.passes ? fmt::format("[{}]", spelled(*step.passes)) : "";
  }

  void add_opening(std::size_t index) {
    const Step& step = outline_[index];
    if (step.passes) {
      return add(fmt::format("repeat {} {{", spelled(*step.passes)),
                 counts_.at(*step.passes->slot) == "t" ? "is a sum over the cases bounded?" : "");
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
    add(fmt::format("repeat 1..{} until {} {{", most, step.closing.empty() ? "end" : closing),
        "how many passes may there be?");
  }

  void add_choice(std::size_t index) {
    std::map<std::string_view, std::vector<std::size_t>> by_tag;
    for (const std::size_t line : trace_.lines[index]) {
      by_tag[trace_.sheet->lines[line].front()].push_back(line);
    }
    std::vector<std::string> options;
    for (const auto& [tag, lines] : by_tag) {
      const std::size_t width = trace_.sheet->lines[lines.front()].size();
      options.push_back((plain_integer(tag) ? std::string(tag) : in_quotes(tag)) +
                        singles(index, lines, 1, width, "xyzwuv"));
    }
    add_repeat(*outline_[index].passes, fmt::format("one of {{ {} }}", fmt::join(options, " | ")),
               "are there more kinds?");
  }

  void add_text(std::size_t index) {
    Row texts;
    for (const std::size_t line : trace_.lines[index]) {
      const Row& row = trace_.sheet->lines[line];
      texts.emplace_back(row.front().begin(), row.back().end());
    }
    const auto [shortest, longest] = std::ranges::minmax(texts, {}, &std::string_view::size);
    std::string alphabet = seen_alphabet(words_of(trace_.lines[index], 0, std::string::npos));
    add(fmt::format("{}{}: line({}..{}, {})", fresh("stw"), rows_of(outline_[index]),
                    shortest.size(), longest.size(), alphabet.insert(alphabet.size() - 1, " ")));
  }

  /// The bounds, or the pattern, of words that share a line.
  static std::string list_values(const Row& words) {
    if (words.empty()) return "0..0";
    // `text` with a length would put each word on a line of its own.
    return seen_range(words) ? seen_values(words) : seen_pattern(words);
  }

  void add_ended_list(std::size_t index) {
    const Step& step = outline_[index];
    Row words = words_of(trace_.lines[index], 0, std::string::npos);
    std::erase(words, step.closing[0]);
    std::set<std::size_t> lengths;
    for (const std::size_t line : trace_.lines[index])
      lengths.insert(trace_.sheet->lines[line].size() - 1);
    const std::string list =
        fmt::format("{}[{}..{}]: {} until {}", fresh("abcdef"), *lengths.begin(), *lengths.rbegin(),
                    list_values(words), in_quotes(step.closing[0]));
    return step.passes ? add_repeat(*step.passes, list) : add(list);
  }

  void add_triangle(std::size_t index) {
    const Step& step = outline_[index];
    const std::string pass = fresh("ij");
    add(fmt::format("repeat {} as {} {{", spelled(*step.passes), pass));
    add(fmt::format("  {}[{}]: {}", fresh("abcdef"),
                    step.growth > 0 ? pass + " + 1" : spelled(*step.list) + " - " + pass,
                    list_values(words_of(trace_.lines[index], 0, std::string::npos))));
    add("}");
  }

  void add_pairs(std::size_t index, const Pairs& pairs) {
    const Step& step = outline_[index];
    const std::string& size = counts_.at(pairs.within);
    const std::string rest = singles(index, trace_.lines[index], 2, step.singles, "wxyz");
    if (pairs.kind == Pairs::Kind::ranges) {
      const std::string left = fresh("l");
      return add_repeat(*step.passes,
                        fmt::format("{0}: {1}..{2}, {3}: {0}..{2}{4}", left, pairs.first,
                                    spelled({pairs.within, 1, pairs.first - 1}), fresh("r"), rest),
                        "are these ranges?");
    }
    const std::string name = "edge" + fresh("E").replace(0, 1, "s");
    const std::string_view from = pairs.first == 0 ? " from 0" : "";
    if (pairs.kind == Pairs::Kind::tree)
      return add(fmt::format("{}: tree({}){}{}", name, size, from, rest), "is it always a tree?");
    add(fmt::format("{}: graph({}, {}){}{}{}{}", name, size, spelled(*step.passes),
                    pairs.simple ? " simple" : " loopless", pairs.connected ? " connected" : "",
                    from, rest),
        "keep only what is promised; is it directed?");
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

  void add_line(std::size_t index) {
    const Step& step = outline_[index];
    const Lines lines = trace_.lines[index];
    const bool beside_counts = counts_.contains({index, 0}) && !step.passes;
    std::string fields = singles(index, lines, 0, step.singles, beside_counts ? "kxyz" : "xyzwuv");
    if (step.list) {
      const std::string length = spelled(*step.list);
      const Row words = words_of(lines, step.singles, std::string::npos);
      const std::string values = list_values(words);
      if (step.singles == 0 && step.passes && seen_range(words))
        return add(fmt::format("{}{}[{}]: {}", fresh("gh"), rows_of(step), length, values));
      if (step.singles == 0 && !step.passes && is_permutation(index)) {
        return add(fmt::format("{0}[{1}]: 1..{1} distinct", fresh("pabcd"), length),
                   "is it always a permutation?");
      }
      fields += fmt::format(", {}[{}]: {}", fresh("abcdef"), length, values);
    }
    return step.passes ? add_repeat(*step.passes, fields.substr(2)) : add(fields.substr(2));
  }

  const Outline& outline_;
  const Trace& trace_;
  std::map<Slot, std::string> counts_;
  std::set<std::string> taken_;
  std::string text_;
  int depth_ = 0;
};

}  // namespace

std::string worded(const Outline& outline, const Trace& trace) {
  return Wording(outline, trace).text();
}

std::string worded_loosely(const Sheet& sheet) {
  Row words;
  for (const Row& row : sheet.lines) words.insert(words.end(), row.begin(), row.end());
  return fmt::format(
      "# No layout that fits was found, so this takes any values: write the lines yourself.\n"
      "repeat 1..{} until end {{\n  x: {}\n}}\n",
      words.size(), seen_values(words));
}

}  // namespace upsolve::format::inference
