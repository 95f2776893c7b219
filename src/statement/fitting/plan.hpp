// All that has been accepted of a statement's claims so far. It is a plain value, so a claim is
// tried on a copy, and the copy is kept only if its format still reads every sample.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "statement/fitting/layout.hpp"

namespace upsolve::statement {

/// Where it says nothing, the field keeps what the samples show.
struct FieldPlan {
  /// Of a number, or of a text's length. The names in them are those of earlier fields.
  std::vector<Term> lows, highs;
  std::string alphabet;    ///< Without its quotes.
  std::string values;      ///< In place of the bounds.
  std::string parents_of;  ///< The number of vertices, where the list gives a tree's parents.
  std::set<std::string> modifiers;
  int decimals = 0;
  std::size_t digits = 0;    ///< Of a number that is too long for 64 bits.
  bool may_be_zero = false;  ///< Said of such a number.
  bool is_balanced = false;
  bool is_open = false;  ///< The statement gives no upper bound.
};

/// The first two fields of a repeated line, read as the ends of edges.
struct GraphPlan {
  const Place* from = nullptr;
  std::string vertices;
  bool is_tree = false;
  std::set<std::string> modifiers;

  const Place* to() const { return from + 1; }
};

struct Plan {
  std::map<const Place*, FieldPlan> fields;
  std::vector<GraphPlan> graphs;
  std::vector<std::pair<Scope, std::string>> requirements;
  std::map<const format::DraftItem*, std::set<std::size_t>>
      sources;  ///< The sentences behind each line.
  std::vector<std::string> assumed;

  GraphPlan* graph_with(const Place& end);
  /// False inside a graph's lines, where no condition can stand.
  bool require(const Scope& scope, std::string condition);
};

std::string as_a_comment(const Sentence& sentence);

/// The layout with a plan's bounds and rules. Given the sentences, it quotes them as comments.
format::Draft drafted(const Layout& layout, const Plan& plan, std::span<const Said> sentences = {});

}  // namespace upsolve::statement
