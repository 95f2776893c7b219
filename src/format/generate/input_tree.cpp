#include "format/generate/input_tree.hpp"

#include <algorithm>

#include "format/generate/builder.hpp"
#include "format/model/trace.hpp"

namespace upsolve::format {
namespace {

struct TreeRecorder {
  InputTree* block;

  void field(const Field& field, const Column& column, Slice slice) const {
    InputTree& node = block->children.emplace_back(InputTree{.field = &field});
    node.values.reserve(slice.size());
    for (std::size_t at = slice.begin; at < slice.end; ++at) node.values.push_back(column[at]);
  }

  static void end_line() {}

  void repeat(const Repeat& repeat, std::int64_t count, const auto& pass_tree) {
    InputTree* const outer = block;
    InputTree& node = outer->children.emplace_back(InputTree{.repeat = &repeat});
    node.children.resize(count);
    for (InputTree& pass : node.children) {
      block = &pass;
      pass_tree();
    }
    block = outer;
  }
};

class Conformer : public Builder {
 public:
  Conformer(const Format& format, Random& source, const InputTree& tree)
      : Builder(format, source, RepairMode::gentle, Work(kStepsOfACall)), block_(&tree) {}

 private:
  template <class Part>
  const InputTree& child(const Part* InputTree::*member, const Part& part) const {
    const auto found = std::ranges::find(block_->children, &part, member);
    return found == block_->children.end() ? nothing_ : *found;
  }

  std::vector<std::int64_t> choose(const Field& field, std::int64_t length,
                                   Interval /*bounds*/) override {
    std::vector<std::int64_t> values = child(&InputTree::field, field).values;
    values.resize(length);
    return values;
  }

  std::int64_t choose_size(const Field* field, const Repeat* repeat, Interval /*sizes*/) override {
    const InputTree& node =
        field != nullptr ? child(&InputTree::field, *field) : child(&InputTree::repeat, *repeat);
    return static_cast<std::int64_t>(node.length());
  }

  void make_passes(const Repeat& repeat, std::int64_t count) override {
    const InputTree* const outer = block_;
    const std::vector<InputTree>& passes = child(&InputTree::repeat, repeat).children;
    for (std::int64_t number = 0; number < count; ++number) {
      block_ = number < std::ssize(passes) ? &passes[number] : &nothing_;
      pass(repeat, number);
    }
    block_ = outer;
  }

  const InputTree* block_;
  const InputTree nothing_;
};

void gather_spots(InputTree& node, std::vector<Spot>& found) {
  for (std::int64_t& value : node.values) found.push_back({node.field, &value});
  for (InputTree& child : node.children) gather_spots(child, found);
}

}  // namespace

InputTree to_tree(const Format& format, const Input& input) {
  InputTree whole;
  TreeRecorder recorder{&whole};
  const Trace trace(format, input, recorder);
  return whole;
}

std::optional<Input> conform(const Format& format, const InputTree& tree) {
  Random random(0);
  return Conformer(format, random, tree).build();
}

std::vector<Spot> spots(InputTree& tree) {
  std::vector<Spot> found;
  gather_spots(tree, found);
  return found;
}

}  // namespace upsolve::format
