#pragma once

// A parsed format is a tree of three kinds of statement: a line of fields, a repeat and a require.
// A grid is a repeat around a list, so nothing that walks the tree has a case for it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "format/interval.hpp"
#include "support/errors.hpp"

namespace upsolve::format {

enum class Relation { equal, unequal, less, at_most, greater, at_least };

enum class Operation {
  constant,
  field,  ///< The operands are its indices.
  negate,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  compare,  ///< A chain, with a relation between each two operands.
  all_of,
  any_of,
  opposite,
  count,
  sum,
  min,
  max,
};

struct Expression {
  Operation operation = Operation::constant;
  std::int64_t value = 0;  ///< Of a constant.
  std::size_t field = 0;
  /// For a name that is used after its repeat has ended: the depth of that repeat.
  std::optional<std::size_t> gathered;
  int rank = 0;  ///< How many indices it lacks to be one number.
  std::vector<Expression> operands;
  std::vector<Relation> relations;
  std::string text;  ///< As it was written.

  bool mentions(std::size_t field_id) const;
};

struct Field {
  std::size_t id = 0;  ///< Its place in Format::fields, and that of its column in an Input.
  std::string name;
  Expression low;
  Expression high;
  std::optional<Expression> length;  ///< Of a list.
  bool grid = false;                 ///< A list that is one row of a grid.
  std::size_t depth = 0;             ///< How many repeats stand around it.
  bool sizes = false;                ///< A length or a number of passes depends on it.
  Interval outer;                    ///< Bounds that hold whatever the earlier fields are.
};

struct Statement;
using Block = std::vector<Statement>;

struct Line {
  std::vector<std::size_t> fields;
};

/// What `require sum(n) <= limit` says of the passes of the repeat before it.
struct Total {
  Expression sum;
  Expression limit;
};

struct Repeat {
  Expression count;
  Block body;
  std::size_t first_field = 0;  ///< The fields inside it are first_field..end_field - 1.
  std::size_t end_field = 0;
  std::optional<Total> total;
  bool may_reject = false;  ///< The values of a pass can leave it no way to go on.
};

/// It stands right after the last statement that it mentions, wherever it was written.
struct Require {
  Expression condition;
};

struct Statement : std::variant<Line, Repeat, Require> {
  using variant::variant;
};

struct Format {
  std::string source;
  std::vector<Field> fields;
  Block body;

  /// Throws std::out_of_range if no field has the name.
  const Field& field(std::string_view name) const;
};

/// A fault in a format's text.
class FormatError : public UserError {
 public:
  using UserError::UserError;
};

/// Throws FormatError.
Format parse(std::string_view source);

}  // namespace upsolve::format
