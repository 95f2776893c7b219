#include "inputs/validator/structure/cut.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace upsolve::inputs::editing {
namespace {

constexpr std::size_t kNowhere = SIZE_MAX;

class Cutter {
 public:
  Cutter(const Reading& reading, const Dimension& dimension, const std::vector<Span>& dropped)
      : reading_(reading),
        document_(*reading.document),
        dimension_(dimension),
        dropped_(dropped),
        edit_(document_),
        gone_(document_.words()),
        base_(reading.first_number(dimension)),
        left_(dimension.size) {
    for (const Span& span : dropped) left_ -= span.size();
  }

  std::optional<std::string> run(Repair repair) {
    for (const Run& run : dimension_.runs) {
      if (left_ == 0 && run.offset < 0) return std::nullopt;
    }
    const bool is_graph = is_for_graphs(repair);
    if (repair != Repair::none && left_ > 0) number_the_kept();
    if (is_graph && (left_ == 0 || !cut_graph(repair))) return std::nullopt;
    drop(dimension_, dropped_, is_graph);
    if (repair != Repair::none && left_ > 0) {
      for (std::size_t field = dimension_.fields.from; field < dimension_.fields.to; ++field) {
        if (!is_graph || field - *dimension_.edges > 1) mend(field, repair);
      }
      mend_totals();
    }
    if (dimension_.count) edit_.set(*dimension_.count, left_);
    return edit_.result();
  }

 private:
  void mark_gone(std::size_t from, std::size_t to) {
    std::fill(gone_.data() + from, gone_.data() + to, 1);
  }

  void drop_lines(Span lines) {
    edit_.drop_lines(lines);
    mark_gone(document_.first_word(lines.from), document_.first_word(lines.to));
  }

  void drop_items(const Run& run, Span items) {
    if (run.unit == Run::Unit::cases)
      return drop_lines({run.case_starts[items.from], run.case_starts[items.to]});
    if (run.unit == Run::Unit::lines)
      return drop_lines({run.lines.from + items.from, run.lines.from + items.to});
    for (std::size_t line = run.lines.from; line < run.lines.to; ++line) {
      const std::size_t first = document_.first_word(line) + run.place;
      if (run.unit == Run::Unit::words) {
        edit_.drop_words(line, {run.place + items.from, run.place + items.to});
        mark_gone(first + items.from, first + items.to);
      } else {
        const std::size_t start = document_.bytes_of(first).from;
        edit_.replace({start + items.from, start + items.to}, "");
      }
    }
  }

  void drop(const Dimension& dimension, const std::vector<Span>& spans, bool spares_edges) {
    for (const Run& run : dimension.runs) {
      if (spares_edges && run.lines.from == reading_.fields[*dimension.edges].lines.from) continue;
      for (const Span& span : spans) {
        // Of n - 1 items, each belongs to a position after the first, as a parent or a gap does.
        const std::size_t from = span.from == 0 ? 0 : span.from * run.scale + run.offset;
        drop_items(run, {from, from + span.size() * run.scale});
      }
    }
  }

  /// An item that is dropped takes the new position of the kept one before it.
  void number_the_kept() {
    is_kept_.assign(dimension_.size, 1);
    for (const Span& span : dropped_) std::fill(&is_kept_[span.from], is_kept_.data() + span.to, 0);
    position_.resize(dimension_.size);
    std::size_t kept = 0;
    for (std::size_t item = 0; item < dimension_.size; ++item) {
      kept += is_kept_[item];
      position_[item] = kept == 0 ? 0 : kept - 1;
    }
  }

  /// Searches outwards from the kept vertices. Marks the edge by which each other one is reached.
  void contract(const std::vector<std::size_t>& ends, std::vector<bool>& lost) {
    std::vector<std::size_t> first_end(dimension_.size, kNowhere);
    std::vector<std::size_t> next_end(ends.size());
    for (std::size_t end = ends.size(); end-- > 0;) {
      next_end[end] = first_end[ends[end]];
      first_end[ends[end]] = end;
    }
    std::vector<std::size_t> queue;
    for (std::size_t vertex = 0; vertex < dimension_.size; ++vertex) {
      if (is_kept_[vertex] != 0) queue.push_back(vertex);
    }
    for (std::size_t done = 0; done < queue.size(); ++done) {
      for (std::size_t end = first_end[queue[done]]; end != kNowhere; end = next_end[end]) {
        const std::size_t other = ends[end ^ 1];
        if (is_kept_[other] != 0) continue;
        is_kept_[other] = 1;
        position_[other] = position_[queue[done]];
        lost[end / 2] = true;
        queue.push_back(other);
      }
    }
  }

  bool cut_graph(Repair repair) {
    const Field& from = reading_.fields[*dimension_.edges];
    const Field& to = reading_.fields[*dimension_.edges + 1];
    const Dimension* const edges = reading_.owner_of(from.lines);
    if (edges == nullptr || std::min(*from.least, *to.least) < base_) return false;
    const bool is_tied = edges == &dimension_;  // As in a tree, whose n counts the edges too.
    if (!is_tied && edges->size != from.words.size()) return false;
    std::vector<std::size_t> ends;
    bool ascend = true;
    for (std::size_t edge = 0; edge < from.words.size(); ++edge) {
      ends.push_back(*document_.natural(from.words[edge]) - base_);
      ends.push_back(*document_.natural(to.words[edge]) - base_);
      ascend &= ends[2 * edge] <= ends[2 * edge + 1];
    }
    std::vector<bool> lost(from.words.size());
    if (repair == Repair::contract) contract(ends, lost);

    std::unordered_set<std::size_t> seen;
    std::size_t kept = 0;
    for (std::size_t edge = 0; edge < lost.size(); ++edge) {
      std::size_t one = position_[ends[2 * edge]];
      std::size_t other = position_[ends[2 * edge + 1]];
      if (lost[edge] || is_kept_[ends[2 * edge]] == 0 || is_kept_[ends[2 * edge + 1]] == 0) {
        lost[edge] = true;
        continue;
      }
      if (repair == Repair::contract && !is_tied) {
        const std::size_t pair = std::min(one, other) * left_ + std::max(one, other);
        lost[edge] = one == other || !seen.insert(pair).second;
        if (lost[edge]) continue;
      }
      if (ascend && one > other) std::swap(one, other);
      edit_.set(from.words[edge], one + base_);
      edit_.set(to.words[edge], other + base_);
      ++kept;
    }
    if (!is_tied) {
      drop(*edges, spans_of(lost), false);
      if (edges->count) edit_.set(*edges->count, kept);
      return true;
    }
    for (const Span& span : spans_of(lost))
      drop_lines({from.lines.from + span.from, from.lines.from + span.to});
    return lost.size() - kept == dimension_.size - left_;
  }

  /// Ranks what is left of a permutation. False if the field is none.
  bool mend_permutation(const Field& field) {
    if (field.words.size() != dimension_.size || !reading_.is_permutation(field)) return false;
    std::vector<std::size_t> rank(dimension_.size + 1, 0);
    std::size_t kept = 0;
    for (const std::size_t word : field.words) {
      const std::size_t value = *document_.natural(word);
      rank[value] = 1 - gone_[word];
      kept += rank[value];
    }
    if (kept != left_) return false;
    std::partial_sum(rank.begin(), rank.end(), rank.begin());
    for (const std::size_t word : field.words) {
      if (gone_[word] == 0) edit_.set(word, rank[*document_.natural(word)] - 1 + *field.least);
    }
    return true;
  }

  void mend(std::size_t which, Repair repair) {
    const Field& field = reading_.fields[which];
    if (!Reading::may_refer(field, dimension_) || field.words.front() == dimension_.count) return;
    const bool is_single = field.kind == Field::Kind::single;
    if (mend_permutation(field)) return;
    // A number beside the count is more often a bound than a position.
    const bool is_a_bound = is_single && !dimension_.edges && which < dimension_.fields.from + 3 &&
                            field.words.front() < dimension_.count.value_or(0) + 3;
    const bool clamps = repair == Repair::clamp || repair == Repair::clamp_below || is_a_bound;
    const std::size_t most = repair == Repair::clamp_below ? left_ - 1 : left_;
    for (const std::size_t word : field.words) {
      if (gone_[word] != 0) continue;
      const std::size_t value = *document_.natural(word);
      if (clamps || value < base_ || value - base_ == dimension_.size) {
        edit_.set(word, std::min(value, most));
        continue;
      }
      std::size_t position = position_[value - base_];
      // Two single positions on a line, such as a start and a goal, stay apart.
      if (is_single && last_single_.word + 1 == word && last_single_.value != value &&
          last_single_.position == position)
        position = (position + 1) % left_;
      if (is_single) last_single_ = {word, value, position};
      edit_.set(word, position + base_);
    }
  }

  void mend_totals() {
    for (std::size_t which = dimension_.fields.from; which < dimension_.fields.to; ++which) {
      const Field& parts = reading_.fields[which];
      if (parts.words.size() < 2 || parts.most.value_or(SIZE_MAX) > UINT32_MAX) continue;
      std::size_t before = 0;
      std::size_t after = 0;
      for (const std::size_t word : parts.words) {
        const std::size_t value = *document_.natural(word);
        before += value;
        if (gone_[word] == 0) after += value;
      }
      for (std::size_t other = dimension_.fields.from; other < dimension_.fields.to; ++other) {
        const Field& total = reading_.fields[other];
        if (total.kind == Field::Kind::single && total.most == before && after < before)
          edit_.set(total.words.front(), after);
      }
    }
  }

  struct Single {
    std::size_t word = kNowhere - 1, value = 0, position = 0;
  };

  const Reading& reading_;
  const Document& document_;
  const Dimension& dimension_;
  const std::vector<Span>& dropped_;
  Edit edit_;
  std::vector<std::uint8_t> gone_;  ///< By word.
  std::size_t base_;
  std::size_t left_;
  std::vector<std::uint8_t> is_kept_;  ///< By item. One that merges into a kept one counts.
  std::vector<std::size_t> position_;  ///< By item: where it is after the cut.
  Single last_single_;
};

}  // namespace

std::vector<Repair> repairs_for(const Dimension& dimension) {
  std::vector<Repair> repairs;
  if (dimension.edges) repairs = {Repair::contract, Repair::drop_edges};
  if (dimension.runs.empty()) return repairs;
  repairs.push_back(Repair::none);
  if (dimension.fields.size() > 0)
    repairs.insert(repairs.end(), {Repair::renumber, Repair::clamp, Repair::clamp_below});
  return repairs;
}

std::optional<std::string> cut(const Reading& reading, const Dimension& dimension,
                               const std::vector<Span>& dropped, Repair repair) {
  return Cutter(reading, dimension, dropped).run(repair);
}

std::vector<Span> all_but(Span kept, std::size_t size) {
  std::vector<Span> dropped;
  if (kept.from > 0) dropped.push_back({0, kept.from});
  if (kept.to < size) dropped.push_back({kept.to, size});
  return dropped;
}

std::vector<Span> spans_of(const std::vector<bool>& marked) {
  std::vector<Span> spans;
  for (std::size_t at = 0; at < marked.size(); ++at) {
    if (!marked[at]) continue;
    if (spans.empty() || spans.back().to < at) spans.push_back({at, at});
    ++spans.back().to;
  }
  return spans;
}

}  // namespace upsolve::inputs::editing
