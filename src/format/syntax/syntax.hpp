#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/model/format.hpp"

namespace upsolve::format {

/// A piece of a format's text, before its names mean anything.
struct Syntax {
  enum class Kind {
    block,
    line,
    repeat,
    numbering,
    ending,
    choice,
    require,
    loop,
    program,
    assume,
    arguments,
    sizes,
    field,
    form,
    set,
    places,
    modifier,
    label,
    quoted,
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
    span,  ///< A range between square brackets.
  };

  Kind kind = Kind::block;
  std::string_view text;  ///< A view into the source.
  std::vector<Syntax> children;

  /// The first child of a kind, or null.
  const Syntax* child(Kind wanted) const;
  /// Of a quoted text: what stands between the quotes, escapes and all.
  std::string_view inside() const { return text.substr(1, text.size() - 2); }
};

/// Throws FormatError.
Syntax parse_syntax(std::string_view source);

/// An error that shows the line of `place`, a view into `source`, with a caret under it.
FormatError fault(std::string_view source, std::string_view place, std::string_view message);

/// "; did you mean sorted?" if one of the choices is close to a word, and otherwise a list of them.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& choices);

/// The same, and where no choice is close, what to write for a guarantee that the language lacks.
std::string suggestion_or_way_out(std::string_view word,
                                  const std::vector<std::string_view>& choices);

}  // namespace upsolve::format
