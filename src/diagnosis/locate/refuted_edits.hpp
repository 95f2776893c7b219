// The edits that earlier checks of the same program and problem have refuted, so that a second
// check goes on with the others. They are kept in the cache, since losing them costs only time.
#pragma once

#include <set>
#include <string>

#include "diagnosis/source/edit.hpp"
#include "run/build/cache.hpp"

namespace upsolve::diagnosis {

class RefutedEdits {
 public:
  /// `identity` names the program and all that judges it. If it is empty, nothing is kept.
  RefutedEdits(std::string_view identity, std::string_view source, run::Cache cache = {});

  bool has(const Edit& edit) const;
  /// Keeps these for the next check, besides those that are known.
  void save(const std::vector<Edit>& edits) const;

 private:
  run::Cache cache_;
  std::optional<run::CacheKey> next_entry_;
  std::set<std::string, std::less<>> known_;
};

}  // namespace upsolve::diagnosis
