#pragma once

#include <string_view>
#include <vector>

#include "format/format.hpp"
#include "format/syntax.hpp"

namespace upsolve::format {

/// Turns the syntax of expressions into their meaning, given the fields that are declared so far.
class Names {
 public:
  Names(std::string_view source, const std::vector<Field>& fields)
      : source_(source), fields_(fields) {}

  /// Makes the newest field visible.
  void declare(std::string_view name);
  /// From here on, a field of this repeat stands for all its values.
  void close(const Repeat& repeat, std::size_t depth);

  /// An expression that is one number. Throws FormatError.
  Expression number(const Syntax& syntax) const;

  FormatError error(std::string_view place, std::string_view message) const {
    return fault(source_, place, message);
  }

 private:
  Expression any(const Syntax& syntax) const;
  Expression over_children(Operation operation, const Syntax& syntax) const;
  Expression literal(const Syntax& syntax) const;
  Expression reference(const Syntax& syntax) const;
  Expression call(const Syntax& syntax) const;
  Expression arithmetic(const Syntax& syntax) const;
  Expression comparison(const Syntax& syntax) const;

  std::string_view source_;
  const std::vector<Field>& fields_;
  std::vector<std::optional<std::size_t>> gathered_;  ///< For each visible field.
};

}  // namespace upsolve::format
