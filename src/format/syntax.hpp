#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/format.hpp"

namespace upsolve::format {

/// A piece of a format's text, before its names mean anything.
struct Syntax {
  enum class Kind {
    block,
    line,
    repeat,
    require,
    field,
    range,
    name,
    number,
    symbol,
    reference,
    call,
    brackets,
    negation,
    opposite,
    arithmetic,
    comparison,
    conjunction,
    disjunction,
  };

  Kind kind = Kind::block;
  std::string_view text;  ///< A view into the source.
  std::vector<Syntax> children;
};

/// Throws FormatError.
Syntax parse_syntax(std::string_view source);

/// An error that shows the line of `place`, a view into `source`, with a caret under it.
FormatError fault(std::string_view source, std::string_view place, std::string_view message);

}  // namespace upsolve::format
