#include "format/infer/outline.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <string>
#include <tuple>

#include "format/infer/values.hpp"
#include "format/model/graph.hpp"

namespace upsolve::format::inference {
namespace {

constexpr std::int64_t kLargestCount = 1'000'000;
constexpr std::size_t kMostOptions = 8;

class Follower {
 public:
  Follower(const Outline& outline, const Sheet& sheet, std::int64_t& work)
      : outline_(outline), sheet_(sheet), work_(work), widths_(outline.size()) {
    trace_.sheet = &sheet;
    trace_.lines.resize(outline.size());
  }

  std::optional<Trace> follow() {
    for (const std::size_t end : sheet_.ends) {
      at_ = end_;
      end_ = end;
      if (!take_block(0)) return std::nullopt;
    }
    return std::move(trace_);
  }

 private:
  /// The step that closes a repeat, or the end of the outline.
  std::size_t close_of(std::size_t step) const {
    for (int depth = 1; depth > 0 && ++step < outline_.size();) {
      if (outline_[step].kind == Step::Kind::open) ++depth;
      if (outline_[step].kind == Step::Kind::close) --depth;
    }
    return step;
  }

  bool take_block(std::size_t index) {
    for (; index < outline_.size(); ++index) {
      const Step& step = outline_[index];
      if (step.kind == Step::Kind::close) return true;
      const std::optional<std::int64_t> passes = step.passes ? trace_.value(*step.passes, at_) : 1;
      if (!passes || *passes > static_cast<std::int64_t>(end_ - at_) + 1) return false;
      if (step.kind != Step::Kind::open) {
        const std::size_t start = at_;
        for (std::int64_t pass = 0; pass < *passes; ++pass) {
          if (!take_line(index, pass)) return false;
        }
        trace_.visits.push_back({index, start, at_});
      } else if (close_of(index) == outline_.size()) {
        return *passes == 0 || take_block(index + 1);
      } else {
        if (!take_repeat(index, *passes)) return false;
        index = close_of(index);
      }
    }
    trace_.stops.push_back({at_, end_ - at_});
    return true;
  }

  bool take_repeat(std::size_t index, std::int64_t passes) {
    const Step& step = outline_[index];
    const auto goes_on = [&](std::int64_t pass) {
      return step.passes ? pass < passes : at_ < end_ && sheet_.lines[at_] != step.closing;
    };
    for (std::int64_t pass = 0; goes_on(pass); ++pass) {
      const std::size_t start = at_;
      trace_.lines[index].push_back(start);
      if (!take_block(index + 1) || at_ == start) return false;
      trace_.visits.push_back({index, start, at_});
    }
    return step.closing.empty() || at_++ < end_;
  }

  bool take_line(std::size_t index, std::int64_t pass) {
    ++work_;
    const Step& step = outline_[index];
    if (step.singles == 0 && step.list && trace_.value(*step.list, at_) == 0) return true;
    if (at_ == end_) return false;
    trace_.lines[index].push_back(at_);
    const Row& row = sheet_.lines[at_++];
    if (step.kind == Step::Kind::choice) {
      return widths_[index].emplace(row.front(), row.size()).first->second == row.size() &&
             widths_[index].size() <= kMostOptions;
    }
    if (step.kind == Step::Kind::text) return true;
    if (step.kind == Step::Kind::ended)
      return std::ranges::find(row, step.closing[0]) == row.end() - 1;
    if (row.size() < step.singles) return false;
    return (step.list ? trace_.value(*step.list, at_ - 1) : 0) ==
           std::ssize(row) - static_cast<std::int64_t>(step.singles) - step.growth * pass;
  }

  const Outline& outline_;
  const Sheet& sheet_;
  std::int64_t& work_;
  std::vector<std::map<std::string_view, std::size_t>> widths_;  ///< Of each choice's options.
  Trace trace_;
  std::size_t at_ = 0;
  std::size_t end_ = 0;
};

/// Tries one count, and one way to number from it, on the lines of a step.
std::optional<Pairs> pairs_within(const Outline& outline, const Trace& trace, std::size_t index,
                                  Pairs pairs) {
  const Amount& passes = *outline[index].passes;
  const std::vector<std::size_t>& lines = trace.lines[index];
  bool rising = true;
  bool loopless = true;
  bool spread = false;  // Any small numbers lie within a large count.
  for (std::size_t next = 0; next < lines.size();) {
    const std::int64_t count = trace.value(passes, lines[next]).value_or(0);
    const std::int64_t vertices = trace.value({pairs.within}, lines[next]).value_or(0);
    std::vector<Edge> edges;
    for (; std::ssize(edges) < count; ++next) {
      const Row& row = trace.sheet->lines[lines[next]];
      const auto vertex = [&](std::size_t word) {
        return std::max<std::int64_t>(plain_integer(row[word]).value_or(-1), -1) - pairs.first;
      };
      const Edge edge = edges.emplace_back(Edge{vertex(0), vertex(1)});
      if (std::min(edge.from, edge.to) < 0 || std::max(edge.from, edge.to) >= vertices)
        return std::nullopt;
      rising &= edge.from <= edge.to;
      loopless &= edge.from != edge.to;
      spread |= 2 * (std::max(edge.from, edge.to) + 1) >= vertices;
    }
    pairs.connected &= vertices <= count + 1 && !breach_in({.connected = true}, vertices, edges);
    pairs.simple &= vertices <= 100 * count && !breach_in({.simple = true}, vertices, edges);
  }
  if (passes.slot == pairs.within) {
    pairs.kind = Pairs::Kind::tree;
    return passes.plus == -1 && pairs.connected ? std::optional(pairs) : std::nullopt;
  }
  const auto has_edges = [&](std::size_t line) { return trace.value(passes, line) > 0; };
  pairs.connected &= std::ranges::all_of(trace.lines[passes.slot->step], has_edges);
  if (rising && uses_before(outline, index, pairs.within) > 0) {
    pairs.kind = Pairs::Kind::ranges;
    return pairs;
  }
  return loopless && spread && pairs.within < *passes.slot ? std::optional(pairs) : std::nullopt;
}

}  // namespace

bool Amount::operator==(const Amount& other) const {
  if (formula != nullptr && other.formula != nullptr) return formula->text == other.formula->text;
  return std::tie(slot, times, plus, and_next, formula) ==
         std::tie(other.slot, other.times, other.plus, other.and_next, other.formula);
}

std::optional<std::size_t> Trace::latest(std::size_t step, std::size_t line) const {
  const auto after = std::ranges::upper_bound(lines[step], line);
  return after == lines[step].begin() ? std::nullopt : std::optional(after[-1]);
}

std::optional<std::int64_t> Trace::value(const Amount& amount, std::size_t line) const {
  if (!amount.slot) return amount.plus;
  if (amount.formula != nullptr) {
    std::vector<std::int64_t> counts;
    for (const Slot operand : amount.operands) {
      const std::optional<std::int64_t> count = value({operand}, line);
      if (!count) return std::nullopt;
      counts.push_back(*count);
    }
    const std::optional<std::int64_t> result = amount.formula->value(counts);
    return result >= 0 ? result : std::nullopt;
  }
  const std::optional<std::size_t> holder = latest(amount.slot->step, line);
  if (!holder || amount.slot->word >= sheet->lines[*holder].size()) return std::nullopt;
  const std::int64_t count = plain_integer(sheet->lines[*holder][amount.slot->word]).value_or(-1);
  if (count < 0 || count > kLargestCount || count * amount.times + amount.plus < 0)
    return std::nullopt;
  if (!amount.and_next) return count * amount.times + amount.plus;
  const std::optional<std::int64_t> next =
      value({Slot{amount.slot->step, amount.slot->word + 1}}, line);
  return next ? std::optional(count + *next) : std::nullopt;
}

std::optional<Trace> follow(const Outline& outline, const Sheet& sheet, std::int64_t& work) {
  return Follower(outline, sheet, work).follow();
}

bool is_finished(const Outline& outline, const Trace& trace) {
  return std::ranges::none_of(trace.stops, &Trace::Stop::lines_left) &&
         open_repeats(outline).empty();
}

std::optional<std::int64_t> plain_integer(std::string_view word) {
  std::int64_t value = 0;
  const auto [end, fault] = std::from_chars(word.begin(), word.end(), value);
  const bool padded = word.starts_with("-0") || (word.size() > 1 && word.starts_with('0'));
  if (fault != std::errc() || end != word.end() || padded || value == kLeast) return std::nullopt;
  return value;
}

std::vector<Slot> counts_before(const Outline& outline, const Trace& trace, std::size_t step) {
  std::vector<Slot> slots;
  std::vector<std::size_t> outside;  // How many there were as each repeat opened.
  for (std::size_t index = 0; index < step; ++index) {
    const Step& earlier = outline[index];
    if (earlier.kind == Step::Kind::open) outside.push_back(slots.size());
    if (earlier.kind == Step::Kind::close) {
      slots.resize(outside.back());
      outside.pop_back();
    }
    for (Slot slot{index, 0}; slot.word < earlier.singles && !earlier.passes; ++slot.word) {
      const auto counts = [&](std::size_t line) { return trace.value({slot}, line).has_value(); };
      if (std::ranges::all_of(trace.lines[index], counts)) slots.push_back(slot);
    }
  }
  return slots;
}

std::vector<std::size_t> open_repeats(std::span<const Step> outline) {
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    if (outline[index].kind == Step::Kind::open) open.push_back(index);
    if (outline[index].kind == Step::Kind::close) open.pop_back();
  }
  return open;
}

bool counts_own_repeat(const Outline& outline, std::size_t step, Slot slot) {
  return std::ranges::any_of(open_repeats(std::span(outline).first(step)), [&](std::size_t open) {
    return outline[open].passes && outline[open].passes->slot == slot;
  });
}

int uses_before(const Outline& outline, std::size_t step, Slot slot) {
  int uses = 0;
  for (const Step& earlier : std::span(outline).first(step)) {
    for (const std::optional<Amount>& amount : {earlier.passes, earlier.list}) {
      if (amount && amount->slot == slot) ++uses;
      if (amount && amount->and_next && Slot{amount->slot->step, amount->slot->word + 1} == slot)
        ++uses;
    }
  }
  return uses;
}

std::optional<Slot> word_length(const Outline& outline, const Trace& trace, std::size_t step) {
  const Step& rows = outline[step];
  if (rows.singles != 1 || rows.list) return std::nullopt;
  Row words;
  for (const std::size_t line : trace.lines[step]) words.push_back(trace.sheet->lines[line][0]);
  // A short number may have as many digits as some count by chance.
  const auto telling = [&](std::string_view word) { return word.size() > (rows.passes ? 2 : 3); };
  if (seen_range(words) && std::ranges::none_of(words, telling)) return std::nullopt;
  std::optional<Slot> best;
  for (const Slot slot : counts_before(outline, trace, step)) {
    const auto fits = [&](std::size_t line) {
      return trace.value({slot}, line) == trace.sheet->lines[line][0].size();
    };
    if (counts_own_repeat(outline, step, slot) || !std::ranges::all_of(trace.lines[step], fits))
      continue;
    if (!best || (rows.passes && rows.passes->slot == best)) best = slot;
  }
  return best;
}

std::optional<Pairs> pairs_at(const Outline& outline, const Trace& trace, std::size_t step) {
  const Step& rows = outline[step];
  if (!rows.passes || !rows.passes->slot || rows.passes->and_next || rows.passes->formula ||
      rows.list || rows.singles < 2 || trace.lines[step].empty())
    return std::nullopt;
  for (const Slot slot : counts_before(outline, trace, step)) {
    for (const std::int64_t first : {1, 0}) {
      const Pairs hope{.within = slot, .first = first, .simple = true, .connected = true};
      if (const auto pairs = pairs_within(outline, trace, step, hope)) return pairs;
    }
  }
  return std::nullopt;
}

}  // namespace upsolve::format::inference
