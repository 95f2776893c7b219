#pragma once

#include <functional>
#include <map>
#include <set>

#include "format/syntax/names.hpp"

namespace upsolve::format {

/// Turns the syntax of one field, or of one size, into its meaning. It throws FormatError.
class FieldParser {
 public:
  FieldParser(Names& names, std::span<const std::string> narrowings);

  /// Declares a field of numbers, a word or a list of parents. `length` is that of a list.
  std::size_t field(const Syntax& syntax, const Syntax* length);
  std::size_t labels(std::vector<std::string> spellings, std::string_view place);
  /// Declares the shape of a binary tree and then its values, and returns the first.
  std::size_t binary_tree(const Syntax& syntax, const Syntax& nodes);
  /// Declares a size for a range of lengths. A narrowing may call it by its name or by `alias`.
  std::size_t hidden_size(std::string name, const Syntax& lengths, std::string_view alias);
  /// One end of an edge.
  std::size_t vertex(const Graph& graph, std::string name, std::string_view place);
  /// What a tree(n), graph(n, m), adjacency(n) or parents(n) and the words after it ask for.
  Graph graph(const Syntax& field);

  /// From a range with one part or two.
  Size size(const Syntax& syntax);
  Size exact_size(Expression count);

  /// Throws if a narrowing has met no field.
  void finish() const;
  Interval sizes() const { return sizes_; }

 private:
  struct Range {
    std::optional<Expression> low;
    std::optional<Expression> high;
  };

  Range range(const Syntax& syntax, const Names& names) const;
  void narrow(std::string_view name, Range& wide);
  void make_numbers(Field& field, const Syntax& bounds);
  void make_set(Field& field, const Syntax& set);
  void make_word(Field& field, const Syntax& form);
  Size free_size(const Range& range, std::string_view place);
  void note_size(const Size& size);
  std::size_t declare(Field field, std::string_view place);

  Names& names_;
  std::map<std::string, std::string, std::less<>> narrowings_;
  std::set<std::string, std::less<>> narrowed_;
  Interval sizes_{kGreatest, 1};
};

/// `fill` adds the body.
Repeat make_repeat(Names& names, Size count, std::string_view place,
                   const std::function<void(Repeat&)>& fill);

/// What a field has between square brackets after its name.
std::span<const Syntax> lengths_of(const Syntax& field);

/// The name of a field's form, such as "tree". Empty for a field of numbers.
std::string_view form_of(const Syntax& field);

/// The first of the words after a field that is `word`, or null.
const Syntax* modifier_of(const Syntax& field, std::string_view word);

}  // namespace upsolve::format
