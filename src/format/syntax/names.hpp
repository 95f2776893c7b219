#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "format/model/format.hpp"
#include "format/syntax/syntax.hpp"

namespace upsolve::format {

/// The fields and variables that a format has declared so far, and what each name means here.
class Names {
 public:
  /// How many items an argument has.
  struct Count {
    Expression items;
    bool is_flat =
        false;  ///< It is a string, a list of numbers or a tree, so `len` gives this too.
  };

  explicit Names(std::string_view source) : source_(source) {}

  /// The format starts with `arguments`.
  bool of_arguments = false;

  std::vector<Field>& fields() { return fields_; }
  const std::vector<Field>& fields() const { return fields_; }
  std::size_t depth() const { return depth_; }

  /// Gives a field its id and makes it visible. `place` is where it is written.
  std::size_t declare(Field field, std::string_view place);
  /// Until the repeat around them ends, for the fields of one option of a choice.
  void hide_from(std::size_t first_field);

  void enter_repeat(std::string_view place);
  /// From here on, a field of this repeat stands for all its values.
  void leave_repeat(const Repeat& repeat);

  std::size_t push_variable(std::string_view name);
  void pop_variable() { variables_.pop_back(); }

  /// A field without indices, or a variable. Throws FormatError.
  Expression find(std::string_view name) const;
  /// The first end of the edges of the graph with this name, if there is one.
  std::optional<std::size_t> edges_of(std::string_view graph) const;
  Expression reference(std::size_t field) const;

  void set_count(const std::string& argument, Count count) { counts_[argument] = std::move(count); }
  /// What `count(argument)` or `len(argument)` stands for, if that is the argument's own length.
  std::optional<Expression> count_of(std::string_view argument, std::string_view function) const;

  FormatError error(std::string_view place, std::string_view message) const {
    return fault(source_, place, message);
  }

 private:
  struct Visibility {
    std::optional<std::size_t> gathered;
    bool hidden = false;
  };

  std::vector<std::size_t> visible(std::string_view name) const;
  void refuse_if_taken(std::string_view name, std::string_view place) const;

  std::string_view source_;
  std::vector<Field> fields_;
  std::vector<Visibility> visibility_;  ///< By field.
  std::vector<std::string_view> variables_;
  std::map<std::string, Count, std::less<>> counts_;
  std::size_t depth_ = 0;
};

}  // namespace upsolve::format
