#pragma once

// A parsed format is a tree of four kinds of statement: a line of fields, a repeat, a choice and a
// require. The other forms are made of these. A grid is a repeat around a list, a word is a list of
// characters, and a graph is a repeat around an edge, so what walks the tree has few cases.
// A function's arguments are the same tree, which is read and written as JSON.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "format/model/expression.hpp"
#include "format/model/interval.hpp"
#include "format/model/position.hpp"
#include "format/sets/value_set.hpp"
#include "support/errors.hpp"

namespace upsolve::format {

class Pattern;

/// A length, or a number of passes.
struct Size {
  Expression least;
  std::optional<Expression> most;  ///< Where the input is free to choose.
  Interval static_bounds;          ///< As for a field, but kept small where `open`.
  bool open = false;               ///< The statement gives no upper bound.

  bool mentions(std::size_t field) const {
    return least.mentions(field) || (most && most->mentions(field));
  }
};

/// A graph that is written as a line of neighbours for each vertex. Its passes are the entries of
/// those lines, in order, so an undirected edge is two passes.
struct Adjacency {
  std::string closing;    ///< The word that ends a line. If empty, the line has a count instead.
  bool numbered = false;  ///< A line starts with its own vertex.
  bool sorted = false;    ///< The neighbours of a vertex never fall.
};

/// What the edges of a tree or a graph keep to.
struct Graph {
  Expression vertices;
  std::int64_t first_vertex = 1;
  bool simple = false;  ///< No loops and no parallel edges.
  bool loopless = false;
  bool connected = false;  ///< With directions ignored.
  bool directed = false;
  bool acyclic = false;
  bool rooted = false;   ///< The parent comes first, and the first vertex is the root.
  bool ordered = false;  ///< The lower vertex comes first.
  std::optional<Adjacency> adjacency;

  std::int64_t passes_of_an_edge() const { return adjacency && !directed ? 2 : 1; }
};

/// The marks of a list such as [1, 2, 3]. It may have no brackets.
struct Punctuation {
  std::string opening;
  std::string separator;  ///< One mark, and perhaps a space that is written after it.
  std::string closing;
};

/// Where the arguments show a hidden size: a list or a string has the length factor * size +
/// offset.
struct Witness {
  /// The number of an argument, and then an index for each list within. Empty for the next value.
  std::vector<std::size_t> path;
  std::int64_t factor = 1;
  std::int64_t offset = 0;
};

enum class TreeKind {
  any,
  full,      ///< A node has two children or none.
  complete,  ///< Only the last level may have room, and only on its right.
  perfect,   ///< No level has room.
};

/// The word for it in a format.
std::string_view name_of_kind(TreeKind kind);

/// How a value is written.
enum class Notation {
  integer,
  real,     ///< The value is the number times 10 ^ decimals.
  text,     ///< An occurrence is one word, and a value is a character's place in the alphabet.
  label,    ///< The value is a place in the list of labels.
  boolean,  ///< The labels are false and true.
  shape,    ///< The depths of a values::BinaryTree. The next field has its nodes' values, in order.
};

struct Field {
  std::size_t id = 0;  ///< Its place in Format::fields, and that of its column in an Input.
  std::string name;
  Expression low;
  Expression high;
  std::optional<Size> length;  ///< Of a list or a word.
  std::size_t indices = 0;     ///< How many of the repeats around it are written as its lengths.
  std::size_t depth = 0;       ///< How many repeats stand around it.
  /// The fields of the innermost of those repeats.
  std::size_t first_sibling = 0;
  std::size_t end_sibling = 0;
  bool sizes = false;      ///< A length or a number of passes depends on its value.
  bool open = false;       ///< The statement leaves out a bound.
  Interval static_bounds;  ///< Bounds that hold whatever the earlier fields are.
  Interval drawn;          ///< The part of those that new values come from: small where `open`.

  Notation notation = Notation::integer;
  int decimals = 0;
  std::string alphabet;     ///< The simplest character comes first.
  bool whole_line = false;  ///< The text runs to the end of its line, and may have spaces inside.
  bool balanced = false;    ///< The alphabet is pairs of brackets, each opening one first.
  std::optional<Graph> end_of;  ///< The field is one end of this graph's edges.
  std::optional<ValueSet> set;  ///< A value must be in it, as well as within the bounds.
  std::optional<Punctuation> punctuation;
  std::shared_ptr<const Pattern> pattern;
  std::vector<std::string> labels;

  bool distinct = false;
  bool sorted = false;
  bool descending = false;
  std::optional<Graph> parents;  ///< The list gives the parent of each vertex but the root.

  // Only arguments have the rest.
  bool hidden = false;  ///< A size or a shape, which is not written but follows from what is.
  std::vector<Witness> witnesses;  ///< Of a hidden size. The first that the text has gives it.
  std::optional<TreeKind> tree;    ///< The field is the shape or the values of a binary tree.
  bool as_characters = false;      ///< The text is written as a list of its characters.
  bool opens = false;              ///< It is the first place of a list such as [start, end].
  bool closes = false;             ///< It is the last place of one.
};

struct Statement;
using Block = std::vector<Statement>;

struct Line {
  std::vector<std::size_t> fields;
  bool ends = true;  ///< Otherwise the next statement goes on with it.
};

/// What `require sum(n) <= limit` says of the passes of the repeat before it.
struct Total {
  Expression sum;
  Expression limit;
};

struct Repeat {
  Size count;
  Block body;
  std::size_t first_field = 0;  ///< The fields inside it are first_field..end_field - 1.
  std::size_t end_field = 0;
  std::optional<std::size_t> variable;  ///< Holds the number of the pass.
  /// The words of the line that ends a free count. There are none if the input's end does.
  std::vector<std::string> closing;
  bool within_line = false;    ///< Its passes and its closing words share one line.
  std::optional<Graph> graph;  ///< Its first two fields are the ends of an edge.
  std::optional<Total> total;
  bool may_reject = false;  ///< The values of a pass can leave it no way to go on.
};

/// The latest value of the label field `tag` tells which option follows. The options' fields come
/// right after that one.
struct Choice {
  std::size_t tag = 0;
  std::vector<Block> options;
};

/// It stands right after the last statement that it mentions, wherever it was written.
struct Require {
  Expression condition;
};

struct Statement : std::variant<Line, Repeat, Choice, Require> {
  using variant::variant;
};

struct Format {
  std::string source;
  std::vector<Field> fields;
  Block body;
  /// The names in `require program`. Running them is the caller's job.
  std::vector<std::string> programs;
  Interval sizes{1, 1};  ///< From the least to the largest value that any size may be drawn with.
  std::vector<std::string> assumed;  ///< The sentences of `assume`: guarantees that nothing checks.
  std::vector<std::string> arguments;  ///< Their names, if the format starts with `arguments`.

  /// Throws std::out_of_range if no field has the name.
  const Field& field(std::string_view name) const;
};

/// A fault in a format's text. what() is `reason`, after the place if there is one.
struct FormatError : UserError {
  explicit FormatError(std::string_view why) : UserError(why), reason(why) {}
  FormatError(const Position& at, const std::string& why)
      : UserError(at.describe() + ": " + why), reason(why), line(at.line), column(at.column) {}

  std::string reason;  ///< With a place, it ends with that line of the text and a caret under it.
  /// From 1, or 0 for a fault of the whole. A narrowing's fault has its place in the narrowing.
  std::size_t line = 0;
  std::size_t column = 0;
};

/// Each of `narrowings`, such as "n=1..8" or "k=2", limits a field further; for a word of free
/// length, it limits the length. Throws FormatError.
Format parse(std::string_view source, std::span<const std::string> narrowings = {});

}  // namespace upsolve::format
