// Making a file build and run as its author meant, on a copy.
//
// Every adaptation is noted in the draft, keeps the numbers of the lines, and leaves alone a
// program that a judge would accept as it is. Where there is doubt, nothing is done.
#pragma once

#include <string>
#include <string_view>

#include "run/draft.hpp"

namespace upsolve::run {

struct Passes {
  bool local_files = true;
  bool repairs = true;  ///< Those that only a file which does not build can need.
};

/// The first draft of a file: its bytes after each of the passes below.
Draft adapt(const Language& language, std::string bytes, Passes passes = {});

/// Changes a draft so that it may avoid the compiler's errors. Returns false if nothing is left to
/// try, which it does after a few calls at most.
bool remedy(Draft& draft, std::string_view errors);

void adapt_encoding(Draft& draft);
void adapt_spaces(Draft& draft);
void adapt_c_habits(Draft& draft);
void repair_c_habits(Draft& draft);
void adapt_java_classes(Draft& draft);
void adapt_local_files(Draft& draft);

// Remedies, which return false if they have nothing to change.
bool replace_invalid_bytes(Draft& draft);
bool ignore_declared_encoding(Draft& draft);

}  // namespace upsolve::run
