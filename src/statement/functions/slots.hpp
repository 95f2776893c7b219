// The parts of the arguments, as a tree of slots: a list has a slot for its items, and a record
// such as [start, end] has one for each place. Each slot has one measure that can be bounded, which
// is a number's value, or the length of anything else.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/signature.hpp"
#include "statement/facts/facts.hpp"
#include "statement/functions/description.hpp"

namespace upsolve::statement::functions {

struct Slot {
  enum class Kind { integer, real, boolean, text, list, record, tree };

  Kind kind = Kind::integer;
  std::string name;          ///< Of its field in the format. The items of a list share the list's.
  std::size_t id = 0;        ///< Slots are numbered in the order in which they are read.
  std::size_t argument = 0;  ///< The id of the outermost slot around it.
  std::size_t depth = 0;     ///< How many lists and trees stand around it.
  const Slot* parent = nullptr;
  std::vector<const Slot*> children;
  std::optional<Term> written;  ///< How the statement names an argument or a place.
  bool has_nodes = false;       ///< It is a tree or a linked list.
  std::vector<const Value*> seen;

  bool is(Kind wanted) const { return kind == wanted; }
  bool is_a_number() const { return is(Kind::integer) || is(Kind::real); }
  bool has_a_length() const { return is(Kind::text) || is(Kind::list) || is(Kind::tree); }
  bool is_a_place() const { return parent != nullptr && parent->is(Kind::record); }
  /// Its measure in each of the values that were seen.
  std::vector<long double> measures() const;
};

/// What a name such as grid[i].length stands for.
struct Reference {
  enum class Part { itself, length, letter };

  const Slot* slot = nullptr;
  std::vector<Term> indices;  ///< One for each list around the slot, and one more for a letter.
  Part part = Part::itself;
};

class Slots {
 public:
  /// It points into the description.
  Slots(const Description& description, const model::Signature& signature,
        std::span<const Said> sentences);
  Slots(const Slots&) = delete;
  Slots& operator=(const Slots&) = delete;

  const std::deque<Slot>& all() const { return slots_; }
  /// There are several where a name means each place of a record, or the nodes of each tree, and
  /// none for a name that is unknown.
  std::vector<Reference> resolve(const Term& name) const;
  bool is_an_index(const Term& term) const;
  /// A name that no field has, as near to the wanted one as can be.
  std::string free_name(std::string wanted) const;

 private:
  Slot& add(Slot slot, model::ValueType type, const std::vector<Term>& places);
  std::vector<Reference> resolve_a_place(const Term& name) const;
  std::vector<Reference> follow(std::vector<Reference> references,
                                std::span<const Term> parts) const;

  std::deque<Slot> slots_;
  std::vector<std::string> arguments_;
};

/// Any one of a slot's values.
Reference any_of(const Slot& slot);

/// The numbers and texts inside what a reference stands for, or else that itself.
std::vector<Reference> leaves_of(const Reference& reference);

/// The name followed by a member such as ".length".
Term with_member(Term name, const char* member);

}  // namespace upsolve::statement::functions
