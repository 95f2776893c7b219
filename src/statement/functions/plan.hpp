// All that has been accepted of the claims on a function's arguments. It is a plain value, so a
// claim is tried on a copy, and the copy is kept only if its format still reads every example.
//
// In a plan's terms, a name is an index or the number of a slot. That stands for the slot's
// measure, and its subscripts choose among the slot's values. One subscript more chooses a letter.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "statement/functions/slots.hpp"

namespace upsolve::statement::functions {

/// Where it says nothing, the slot keeps what the examples show.
struct SlotPlan {
  /// The slots in them come earlier, and have no subscripts.
  std::vector<Term> lows, highs;
  /// The length is declared before its argument, so all of the slot's values have the same one.
  bool is_a_size = false;
  bool comes_first =
      false;  ///< That size is declared at the top, since it bounds an earlier argument.
  std::set<char> alphabet;
  std::string values;  ///< In place of the bounds.
  std::set<std::string> words;
  enum class Shape { plain, brackets, graph, tree, parents } shape = Shape::plain;
  Term vertices;  ///< Of a graph or a tree of edges.

  /// The one value that the bounds leave. Null where they leave more.
  const Term* exact() const;
};

struct Requirement {
  /// Operands, and the operators between them as terms of the kind `dots`.
  std::vector<Term> parts;
  std::size_t sentence = 0;
};

struct Plan {
  const Slots* slots = nullptr;
  std::vector<SlotPlan> fields;                     ///< For each slot.
  std::map<std::string, Term> aliases;              ///< Such as the n of n == nums.length.
  std::vector<std::pair<Term, Term>> inequalities;  ///< The first side is at most the second.
  std::vector<Requirement> requirements;
  std::map<std::size_t, std::set<std::size_t>> sources;  ///< The sentences behind each argument.
  std::vector<std::string> assumed;
  std::size_t sentence = 0;  ///< The one whose claim is being added.

  SlotPlan& operator[](const Slot& slot) { return fields[slot.id]; }
  const SlotPlan& operator[](const Slot& slot) const { return fields[slot.id]; }
  /// Null for a term that is no slot's name.
  const Slot* slot_of(const Term& term) const;
  /// The least or the greatest value that the bounds allow a term. None where they set no limit.
  std::optional<long double> extreme(const Term& term, bool is_high) const;
  void require(std::vector<Term> parts);
  void credit(const Slot& slot) { sources[slot.argument].insert(sentence); }
};

Term measure_of(const Slot& slot, std::vector<Term> indices = {});
/// A text or a list itself, and not its length.
Term whole(const Slot& slot, std::vector<Term> indices = {});
Term symbol(std::string text);

// Each of these returns false where the format language cannot say a claim, and may then have
// changed the plan.

/// Gives a meaning to the n of n == nums.length.
bool add_alias(Plan& plan, const Claim& claim);
bool add_comparison(Plan& plan, const Claim& claim);
/// Its sides are a plan's terms.
bool add_relation(Plan& plan, const Term& left, const std::string& relation, const Term& right);
/// Gives each slot the bounds that follow from those of later ones: from l < r and r <= n, that l
/// is at most n - 1.
void add_implied_bounds(Plan& plan);
bool add_property(Plan& plan, const Claim& claim, const Reference& subject);
/// `promise` is "tree", or a word such as "connected". The bounds of the edges' ends must be in.
bool add_graph(Plan& plan, const Slot& list, const std::string& promise);

/// The format. Given the sentences, it quotes them as comments.
std::string printed(const Plan& plan, std::span<const Said> sentences = {});

}  // namespace upsolve::statement::functions
