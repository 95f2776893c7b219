// The values of an input, in the order in which the statement gives them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "format/infer/known.hpp"
#include "statement/maths/term.hpp"

namespace upsolve::statement {

/// Where something was said: a sentence, and a place in its skeleton.
struct Origin {
  std::size_t sentence = 0;
  std::size_t at = 0;

  auto operator<=>(const Origin&) const = default;
};

struct Variable {
  format::Known known;  ///< Its name there is its field's, and no other variable has it.
  /// The statement's name is the base and the subscripts that are no indices: x_1 and v_x, but a
  /// for a_i. A variable that the statement only describes has the name of its field.
  std::string base;
  std::vector<std::string> fixed;
  bool is_unnamed = false;
  std::optional<Term> length;  ///< Of its list.
  std::optional<Term> rows;
  std::optional<Term> letters;  ///< Of each of its words.
  std::int64_t first_index = 1;
  std::optional<std::size_t> query;  ///< The kind of query whose line holds it.
  std::optional<Origin> origin;      ///< None where a block shows the layout.

  /// A term that names it.
  Term term() const;
};

class Variables {
 public:
  std::vector<Variable> all;
  std::vector<std::string> query_tags;
  /// Names that stand for no value of the input, such as the n of "a string of length n".
  std::map<std::string, Term> aliases;

  Variable& add(const Term& name);
  Variable& add_unnamed(std::string_view letters);
  void give_name(Variable& unnamed, const Term& name);
  /// Adds a kind of query from its tag and its names, unless that tag is known.
  void add_query(const Term& line, std::optional<Origin> origin = std::nullopt);

  /// Those that a name stands for. There are several where it is used again, or where a_i stands
  /// for a_1 and a_2.
  std::vector<const Variable*> named(const Term& name) const;
  bool is_an_index(const Term& name) const;
  /// The subscripts of a name that choose among a variable's values.
  std::vector<Term> indices_of(const Term& name, const Variable& variable) const;
  /// With products such as HW, and sums with dots, written out.
  Term normalised(const Term& term) const;

  /// What the layout guess is told. The kinds of query are one line of text to it.
  std::vector<format::Known> known(bool with_queries) const;

 private:
  std::vector<std::string> fixed_subscripts(const Term& name) const;
  std::string free_name(std::string wanted) const;
  std::optional<format::Formula> formula_of(const std::optional<Term>& written,
                                            const Variable& user) const;
};

/// The variable that stands for the lines of all queries.
constexpr std::string_view kQueries = "query";

}  // namespace upsolve::statement
