// A recipe gives each field of a validator the style that it keeps through one input. Styles vary
// what a solution meets, and the right ones also pass a validator's checks by construction: repairs
// would never find a permutation of 100,000 values. A recipe is plain data, so the study can keep
// those that worked, and a repair can change one aspect of one field.
#pragma once

#include <array>
#include <cstdint>

#include "reverse_validator/attempt/record.hpp"
#include "values/value_style.hpp"

namespace upsolve::reverse_validator {

using values::Arrangement, values::Distribution, values::Interval, values::Wide;

/// A rule between a number and the field's earlier ones, of the kind that validators check.
enum class Order : std::uint8_t {
  none,
  equal,
  ascending,
  increasing,
  descending,
  decreasing,
  distinct,
  counting,
  parent,  ///< The list gives the parent of each vertex of a tree, which is a lower vertex.
  edge,    ///< This number and the next are an edge of a connected graph.
};

/// How a number relates to one just before it.
enum class Link : std::uint8_t { none, at_least, above, at_most, below, differs, new_pair };

/// How much of the plan's size a count or a length takes.
enum class Share : std::uint8_t { least, tiny, any, root, full };

/// How the letters of a word are chosen.
enum class Letters : std::uint8_t {
  uniform,
  styled,         ///< By the field's distribution, in a random arrangement.
  rare_once,      ///< Two letters are common and each other one comes once, as in a maze.
  like_examples,  ///< Each letter is as frequent as in the examples.
  examples,       ///< The whole word is one of the examples.
  balanced,       ///< Brackets are balanced.
};

struct Style {
  std::uint32_t seed = 0;
  Distribution distribution = Distribution::tiny;
  Order order = Order::none;
  Arrangement arrangement = Arrangement::none;  ///< It counts only where there is no order.
  Link link = Link::none;
  std::uint8_t link_back = 1;  ///< How many numbers back the link reaches.
  bool is_inner = false;       ///< The numbers keep off both bounds.
  Share share = Share::any;
  Letters letters = Letters::uniform;
  std::int16_t length_like = -1;  ///< The field whose latest value is a word's length, or -1.
};

struct Recipe {
  Style& operator[](std::size_t field) { return styles[field]; }
  const Style& operator[](std::size_t field) const { return styles[field]; }

  std::uint64_t seed = 0;
  std::array<Style, kMostFields> styles;
};

Recipe random_recipe(Random& random);
/// A recipe with the orders, links and lengths of one that worked, but with other values.
Recipe recipe_like(const Recipe& proven, Random& random);
/// Makes every value the simplest, the least or the greatest, and every count full.
void move_to(Corner corner, Recipe& recipe);
/// Changes one aspect of a style, in the hope of passing a check.
void restyle(Style& style, const Field& field, Random& random);

/// A count or a length in low..high, for a plan of this size.
std::int64_t share_of(Share share, std::int64_t size, std::int64_t low, std::int64_t high,
                      Random& random);

}  // namespace upsolve::reverse_validator
