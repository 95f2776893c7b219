// How a field's values are drawn throughout one input. Styles vary what a solution meets, and the
// right ones also meet a validator's checks by construction: a permutation of 100,000 values is
// never found by repairs.
#pragma once

#include <array>
#include <cstdint>

#include "reverse_validator/attempt/record.hpp"
#include "support/random.hpp"

namespace upsolve::reverse_validator {

/// Where numbers lie within their bounds.
enum class Spread : std::uint8_t {
  simplest,
  least,
  most,
  tiny,   ///< About as many different values as the input's size.
  small,  ///< Within 100 of the simplest.
  top,    ///< Near the upper bound.
  uniform,
  one_scale,  ///< Below one random power of two.
  any_scale,
  ends,    ///< At and beside the bounds and zero.
  few,     ///< Two or three random values.
  powers,  ///< Of two and ten, and their neighbours.
};

/// How a number follows the field's earlier ones. The last three make an edge with the next number.
enum class Order : std::uint8_t {
  none,
  equal,
  ascending,
  increasing,
  descending,
  decreasing,
  distinct,
  counting,
  parent,  ///< At most its own position.
  tree,    ///< Edges past those of the tree are new and random.
  path,
  star,
};

/// How a number relates to one just before it.
enum class Link : std::uint8_t { none, at_least, above, at_most, below, differs, new_pair };

/// How much of the plan's size a count or a length takes.
enum class Share : std::uint8_t { least, tiny, any, root, full };

enum class Letters : std::uint8_t {
  any,
  first,
  last,
  two,
  three,
  mostly_one,
  rare_once,  ///< Two common letters, and each other one once, as in a maze with a start.
  like_examples,
  examples,  ///< Whole words.
  periodic,
  mirrored,
  balanced,
};

struct Style {
  std::uint32_t seed = 0;
  Spread spread = Spread::tiny;
  Order order = Order::none;
  Link link = Link::none;
  std::uint8_t link_back = 1;  ///< How many numbers back the link reaches.
  bool is_inner = false;       ///< It keeps off both bounds.
  Share share = Share::any;
  Letters letters = Letters::any;
  std::int16_t length_like = -1;  ///< The field whose latest value is a word's length.
};

struct Recipe {
  Style& operator[](std::size_t field) { return styles[field]; }
  const Style& operator[](std::size_t field) const { return styles[field]; }

  std::uint64_t seed = 0;
  std::array<Style, kMostFields> styles;
};

Recipe random_recipe(Random& random);
/// With the orders, links and lengths of one that worked, and other values.
Recipe recipe_like(const Recipe& proven, Random& random);
/// Puts all values at the corner.
void move_to(Corner corner, Recipe& recipe);
/// Changes one aspect of a style, in the hope of passing a check.
void restyle(Style& style, const Field& field, Random& random);

/// A count or a length in low..high, for a plan of this size.
std::int64_t share_of(Share share, std::int64_t size, std::int64_t low, std::int64_t high,
                      Random& random);

}  // namespace upsolve::reverse_validator
