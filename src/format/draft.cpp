#include "format/draft.hpp"

#include <algorithm>

#include "format/builder.hpp"
#include "format/trace.hpp"

namespace upsolve::format {
namespace {

struct Drafter {
  Draft* block;

  void field(const Field& field, const Column& column, Slice slice) const {
    Draft& node = block->children.emplace_back(Draft{.field = &field});
    node.values.reserve(slice.size());
    for (std::size_t at = slice.begin; at < slice.end; ++at) node.values.push_back(column[at]);
  }

  static void end_line() {}

  void repeat(const Repeat& repeat, std::int64_t count, const auto& draft_pass) {
    Draft* const outer = block;
    Draft& node = outer->children.emplace_back(Draft{.repeat = &repeat});
    node.children.resize(count);
    for (Draft& pass : node.children) {
      block = &pass;
      draft_pass();
    }
    block = outer;
  }
};

class Conformer : public Builder {
 public:
  Conformer(const Format& format, Random& source, const Draft& draft)
      : Builder(format, source, Mending::gentle, Work(kStepsOfACall)), block_(&draft) {}

 private:
  template <class Part>
  const Draft& child(const Part* Draft::*member, const Part& part) const {
    const auto found = std::ranges::find(block_->children, &part, member);
    return found == block_->children.end() ? nothing_ : *found;
  }

  std::vector<std::int64_t> choose(const Field& field, std::int64_t length,
                                   Interval /*bounds*/) override {
    std::vector<std::int64_t> values = child(&Draft::field, field).values;
    values.resize(length);
    return values;
  }

  std::int64_t choose_size(const Field* field, const Repeat* repeat, Interval /*sizes*/) override {
    const Draft& node =
        field != nullptr ? child(&Draft::field, *field) : child(&Draft::repeat, *repeat);
    return static_cast<std::int64_t>(node.length());
  }

  void make_passes(const Repeat& repeat, std::int64_t count) override {
    const Draft* const outer = block_;
    const std::vector<Draft>& passes = child(&Draft::repeat, repeat).children;
    for (std::int64_t number = 0; number < count; ++number) {
      block_ = number < std::ssize(passes) ? &passes[number] : &nothing_;
      pass(repeat, number);
    }
    block_ = outer;
  }

  const Draft* block_;
  const Draft nothing_;
};

void gather_spots(Draft& node, std::vector<Spot>& found) {
  for (std::int64_t& value : node.values) found.push_back({node.field, &value});
  for (Draft& child : node.children) gather_spots(child, found);
}

}  // namespace

Draft to_draft(const Format& format, const Input& input) {
  Draft whole;
  Drafter drafter{&whole};
  const Trace trace(format, input, drafter);
  return whole;
}

std::optional<Input> conform(const Format& format, const Draft& draft) {
  Random random(0);
  return Conformer(format, random, draft).build();
}

std::vector<Spot> spots(Draft& draft) {
  std::vector<Spot> found;
  gather_spots(draft, found);
  return found;
}

}  // namespace upsolve::format
