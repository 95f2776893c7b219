#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "model/report.hpp"
#include "run/file.hpp"
#include "run/languages/language.hpp"

namespace upsolve::run {

/// The copy of a user's file that is built in its place. Its lines keep the file's numbers.
struct WorkingCopy {
  const Language* language = nullptr;
  std::string user_name;  ///< The name of the user's file.
  File source;
  std::string entry;  ///< What a run starts from, such as a class, if that is not the file.
  Command flags;      ///< For the compiler, after the language's own.
  std::vector<File> extra_files;
  std::vector<model::Adaptation> adaptations;

  /// Records what was done. An id is listed once.
  void note(std::string id, std::string_view text) {
    if (std::ranges::count(adaptations, id, &model::Adaptation::id) > 0) return;
    adaptations.push_back({std::move(id), model::verbatim(text)});
  }
};

}  // namespace upsolve::run
