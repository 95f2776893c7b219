#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "load/collections/index.hpp"
#include "model/listed_problem.hpp"
#include "model/message.hpp"

namespace upsolve::load {

bool is_of_leetcode(const model::ListedProblem& problem);

/// The problems of all the user's collections. docs/learner/collections.md has the forms of an id.
class Catalogue {
 public:
  /// Throws UserError where the list of collections cannot be read.
  Catalogue();

  /// The problems that an id or a URL may mean.
  std::vector<model::ListedProblem> matches(std::string_view word) const;
  /// Throws UserError, with the choices, where it may mean several.
  std::optional<model::ListedProblem> find(std::string_view word) const;
  /// Those whose id or title holds every word of the text. Exact matches come first, and then
  /// built-in problems.
  std::vector<model::ListedProblem> search(std::string_view text) const;
  /// None if there is no such collection. Throws UserError if its folder is gone.
  std::optional<std::vector<model::ListedProblem>> problems_of(std::string_view name) const;

  /// Where to look for a problem that is in no collection, if there is anything to say.
  std::optional<model::Message> advice_on(const std::string& word) const;

 private:
  struct Indexed {
    Collection collection;
    Index index;
  };

  template <class Wanted>
  std::vector<model::ListedProblem> select(const Wanted& wanted) const;

  std::vector<Indexed> all_;
};

}  // namespace upsolve::load
