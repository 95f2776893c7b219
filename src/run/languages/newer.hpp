// Telling a feature that is newer than the local toolchain from a program's own mistake. A judge
// may well have the feature, so the program is not accused.
//
// Only the first error counts, since the later ones may follow from it. It must be about a feature
// of a table, and the local tool must be older than that feature.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "run/adapt/code.hpp"

namespace upsolve::run {

/// Names that a version added to the library. Both lists are words between spaces.
struct NewNames {
  std::string_view version;
  std::string_view owners;  ///< Modules, namespaces or types. Empty for names that stand alone.
  std::string_view names;
};

/// A feature that shows in an error's words, in the code up to the error's line, or in both.
struct NewFeature {
  std::string_view version;
  std::string_view what;
  std::string_view complaint;
  bool (*starts_at)(const Code&, int at) = nullptr;
};

/// The functions return a text for Language::too_new, which is empty if nothing is too new.
struct Newer {
  const Language& language;
  std::string_view title;  ///< As in "Python 3.12".

  std::string feature(std::string_view what, std::string_view version) const;
  std::string name(std::span<const NewNames> table, std::string_view owner, std::string_view name,
                   std::string_view separator = ".") const;
  std::string feature(std::span<const NewFeature> table, std::string_view error,
                      const Code* code = nullptr, int line = 0) const;
};

/// The number that the text starts with, or 0.
int number_at(std::string_view text);

std::string too_new_for_gcc(const WorkingCopy& copy, std::string_view errors);
std::string too_new_for_java(const WorkingCopy& copy, std::string_view errors);
std::string too_new_for_python(const WorkingCopy& copy, std::string_view errors);

/// Reads the uncaught error of a run.
std::optional<MissingLibrary> too_new_in_python_run(const Language& language,
                                                    std::string_view error);

/// Whether a method main lies outside every class, as Java 25 allows.
bool is_compact_java(const Code& code);

}  // namespace upsolve::run
