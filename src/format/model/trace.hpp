#pragma once

#include <vector>

#include "format/model/format.hpp"
#include "format/model/input.hpp"

namespace upsolve::format {

/// Goes through a finished input in reading order, for a visitor that has
/// `field(field, column, slice)`, `end_line()` and `repeat(repeat, count, walk_one_pass)`. One that
/// has `adjacency(repeat, vertices, passes)` gets such lists whole, as a slice of their columns.
template <class Visitor>
class Trace {
 public:
  Trace(const Format& format, const Input& input, Visitor& visitor)
      : format_(format), input_(input), visitor_(visitor), seen_(format.fields.size()) {
    follow(format.body);
  }

 private:
  void follow(const Block& block) {
    for (const Statement& statement : block) {
      if (const auto* line = std::get_if<Line>(&statement)) {
        for (const std::size_t id : line->fields) {
          const Column& column = input_.columns[id];
          visitor_.field(format_.fields[id], column, column.slice(seen_[id]++));
        }
        if (line->ends) visitor_.end_line();
      } else if (const auto* repeat = std::get_if<Repeat>(&statement)) {
        follow(*repeat);
      } else if (const auto* choice = std::get_if<Choice>(&statement)) {
        follow(choice->options[input_.columns[choice->tag][seen_[choice->tag] - 1]]);
      }
    }
  }

  void follow(const Repeat& repeat) {
    const std::int64_t count = input_.passes[repeats_++];
    if (repeat.graph && repeat.graph->adjacency) {
      [[maybe_unused]] const std::int64_t vertices = input_.passes[repeats_++];
      if constexpr (requires { &Visitor::adjacency; }) {
        const std::size_t first = seen_[repeat.first_field];
        for (std::size_t id = repeat.first_field; id < repeat.end_field; ++id) seen_[id] += count;
        return visitor_.adjacency(repeat, vertices, Slice{first, first + count});
      }
    }
    visitor_.repeat(repeat, count, [&] { follow(repeat.body); });
  }

  const Format& format_;
  const Input& input_;
  Visitor& visitor_;
  std::vector<std::size_t> seen_;
  std::size_t repeats_ = 0;
};

}  // namespace upsolve::format
