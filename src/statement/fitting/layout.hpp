// The layout that was guessed for a statement's variables, and where each of them stands in it.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "format/infer/infer.hpp"
#include "statement/facts/facts.hpp"

namespace upsolve::statement {

using Scope = std::vector<const format::DraftItem*>;

struct Place {
  const format::DraftField* field = nullptr;
  const format::DraftItem* line = nullptr;
  /// The repeats around it, the outermost first. For a query, its own line comes last.
  Scope scope;
  const Variable* variable = nullptr;  ///< Null for a field that the statement does not name.
  /// How many of those repeats are cases. The others are the dimensions of its values.
  std::size_t case_depth = 0;
  std::size_t order = 0;

  const std::string& name() const { return field->name; }
  bool is_text() const { return field->form != format::DraftField::Form::number; }
  bool is_list() const { return !field->length.empty(); }
  bool is_many() const { return is_list() || scope.size() > case_depth; }
  int decimals() const;
  /// The number of its values along each dimension within one case, in the format language.
  std::vector<std::string> dimensions() const;
  Scope case_scope() const { return {scope.begin(), scope.begin() + case_depth}; }
  /// Whether another field has one value, already read, wherever this one is read.
  bool sees(const Place& other) const;
};

class Layout {
 public:
  /// Throws UserError for samples that cannot be used.
  Layout(const Variables& variables, std::span<const format::Sample> samples);
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;

  const format::Draft& draft() const { return draft_; }
  const std::vector<Place>& places() const { return places_; }
  const Place* place(std::string_view field) const;
  /// The fields that a claim means by a name. Beside a declaration, it means that one alone.
  std::vector<const Place*> places_of(const Term& name, const Origin& origin) const;
  /// Whether a format reads every sample.
  bool fits(const format::Draft& draft) const;

 private:
  void add_places(const std::vector<format::DraftItem>& items, Scope scope, std::size_t case_depth);
  void add_line(const format::DraftItem& line, const Scope& scope, std::size_t case_depth);
  void write_out_queries(std::vector<format::DraftItem>& items) const;

  const Variables& variables_;
  std::span<const format::Sample> samples_;
  format::Draft draft_;
  std::vector<Place> places_;
};

}  // namespace upsolve::statement
