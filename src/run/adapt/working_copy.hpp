#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "model/report.hpp"
#include "run/file.hpp"
#include "run/languages/language.hpp"

namespace upsolve::run {

/// The copy of a user's file that is built in its place. Its lines keep the file's numbers.
struct WorkingCopy {
  const Language* language = nullptr;
  std::filesystem::path user_path;  ///< As the user gave it.
  File source;
  /// A driver's text, which stands around the source when that is compiled. `before` either has no
  /// line end, or ends with a #line.
  std::string before;
  std::string after;
  std::string entry;  ///< What a run starts from, such as a class, if that is not the file.
  Command flags;      ///< For the compiler, after the language's own.
  std::vector<File> extra_files;
  std::vector<model::Adaptation> adaptations;

  /// Records what was done. An id is listed once.
  void note(const model::Message& done) {
    if (std::ranges::count(adaptations, done.id, &model::Adaptation::id) > 0) return;
    adaptations.push_back({done.id, done});
  }
};

}  // namespace upsolve::run
