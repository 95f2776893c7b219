// Turns the statements after `arguments` into the lines and repeats that every format is made of.
// A list of numbers and a string are fields, any other list is a repeat with a pass for each item,
// and a binary tree is two lists: its shape and its values.
//
// JSON states no counts, but drawing and shrinking steer by them. So a free length of a whole
// argument becomes a hidden size just before it, as if the format had a `size` for it. `count(x)`
// is then that field, and a condition on it is repaired before the list is drawn.
#pragma once

#include <deque>
#include <functional>

#include "format/syntax/parse_field.hpp"

namespace upsolve::format {

/// It throws FormatError.
class ArgumentParser {
 public:
  /// Adds a graph and the further fields of its edges, as any format has them.
  using AddGraph = std::function<void(std::span<const Syntax> items, Block& into)>;

  ArgumentParser(Names& names, FieldParser& fields, AddGraph add_graph)
      : names_(names), fields_(fields), add_graph_(std::move(add_graph)) {}

  void add_sizes(const Syntax& statement, Block& into);
  void add_argument(const Syntax& line, Block& into);
  /// The names of the arguments. Throws if a size is the length of nothing.
  std::vector<std::string> finish();

 private:
  void check_item(const Syntax& item, bool may_be_a_list) const;
  void add_value(const Syntax& item, std::span<const Syntax> lengths, Block& into);
  void add_list(const Syntax& item, std::span<const Syntax> lengths, Block& into);
  void add_places(const Syntax& item, Block& into);
  std::size_t add_field(Syntax item, const Syntax* length, Block& into);
  void add_binary_tree(const Syntax& item, Block& into);
  void add_graph(std::vector<Syntax> items, Block& into);

  bool is_whole_argument() const { return path_.size() == 1; }
  /// Declares a hidden size for a range of lengths, and returns its name. One length stays as it
  /// is.
  Syntax fixed(const Syntax& length, std::string_view function, const Syntax& item, Block& into);
  /// Keeps the draws of a distinct list to the lengths that its values can fill.
  void require_room(const Field& list, Block& into) const;
  /// Notes that the value at `path_` has this length.
  void note_length(const Expression& length, bool is_flat);

  Names& names_;
  FieldParser& fields_;
  AddGraph add_graph_;
  std::vector<std::string> arguments_;
  std::vector<std::size_t> path_;       ///< To the value in hand, as in a Witness.
  std::deque<std::string> made_names_;  ///< What the syntax that `fixed` makes points into.
  std::map<std::size_t, std::string_view> stated_sizes_;  ///< Where each is written, by field.
};

}  // namespace upsolve::format
