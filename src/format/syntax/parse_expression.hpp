#pragma once

// Turns the syntax of expressions into their meaning. All of these throw FormatError.

#include "format/syntax/names.hpp"

namespace upsolve::format {

/// An expression that is one number, real or whole.
Expression parse_number(const Names& names, const Syntax& syntax);
Expression parse_whole(const Names& names, const Syntax& syntax);
/// A condition, which holds place by place if it names lists. No variable may be in use.
Expression parse_for_each(const Names& names, const Syntax& syntax);

/// The same number with more decimal places.
Expression with_decimals(Expression number, int decimals);

/// The text between quotes, with its escapes undone.
std::string unquoted(const Syntax& quoted);

}  // namespace upsolve::format
