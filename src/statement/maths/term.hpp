// An expression of a statement, and its parser.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "statement/maths/tokens.hpp"

namespace upsolve::statement {

/// A little below the largest 64-bit integer.
constexpr long double kLargestWhole = 9.2e18L;

struct Term {
  enum class Kind {
    number,
    name,  ///< Its parts are its subscripts.
    literal,
    operation,  ///< Its text is + - * / ^, or a function such as "abs" or "sum".
    tuple,
    set,
    dots,
  };

  Kind kind = Kind::number;
  std::string text;
  std::vector<Term> parts;

  static Term number(std::int64_t value);
  static Term name(std::string name, std::vector<Term> subscripts = {});
  static Term operation(std::string name, std::vector<Term> operands);

  bool is_name() const { return kind == Kind::name; }
  bool is(std::string_view operation) const { return kind == Kind::operation && text == operation; }
  bool operator==(const Term&) const = default;
};

/// Takes the longest expression that starts at `at`, and moves `at` past it. With `multiplies`,
/// terms that touch are a product, as in 2N.
std::optional<Term> take_term(std::span<const Token> tokens, std::size_t& at,
                              bool multiplies = true);

/// The term plus a constant, with the constants added up: n - 1 and 1 make n.
Term shifted(const Term& term, std::int64_t offset);

/// The names in a term, outside any subscript.
std::vector<const Term*> names_in(const Term& term);

using ValueOfName = std::function<std::optional<long double>(const Term&)>;
/// None if it has a name without a value, or no finite value.
std::optional<long double> value_of(const Term& term, const ValueOfName& value_of_name = {});

/// Spells a name, or a function that needs to know its field. None leaves a function to `spelled`.
using Speller = std::function<std::optional<std::string>(const Term&)>;
/// The term in the format language. None if that has no way to say it.
std::optional<std::string> spelled(const Term& term, const Speller& speller);

/// A whole number as a person would write it in a format: 2e5, 998244353.
std::string spelled(long double whole);

}  // namespace upsolve::statement
