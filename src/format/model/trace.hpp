#pragma once

#include <vector>

#include "format/model/format.hpp"
#include "format/model/input.hpp"

namespace upsolve::format {

/// Goes through a finished input in reading order, for a visitor that has
/// `field(field, column, slice)`, `end_line()` and `repeat(repeat, count, walk_one_pass)`.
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
        visitor_.repeat(*repeat, input_.passes[repeats_++], [&] { follow(repeat->body); });
      } else if (const auto* choice = std::get_if<Choice>(&statement)) {
        follow(choice->options[input_.columns[choice->tag][seen_[choice->tag] - 1]]);
      }
    }
  }

  const Format& format_;
  const Input& input_;
  Visitor& visitor_;
  std::vector<std::size_t> seen_;
  std::size_t repeats_ = 0;
};

}  // namespace upsolve::format
