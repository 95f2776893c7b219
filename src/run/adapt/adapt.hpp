// Making a file build and run as its author meant, on a copy.
//
// Every adaptation is noted in the copy, keeps the numbers of the lines, and leaves alone a
// program that a judge would accept as it is. Where there is doubt, nothing is done.
#pragma once

#include <string>
#include <string_view>

#include "run/adapt/working_copy.hpp"

namespace upsolve::run {

struct Passes {
  bool local_files = true;
  bool repairs = true;  ///< Those that only a file which does not build can need.
};

/// The first copy of a file: its bytes after each of the passes below.
WorkingCopy adapt(const Language& language, std::string bytes, Passes passes = {});

/// Changes a copy so that it may avoid the compiler's errors. Returns false if nothing is left to
/// try, which it does after a few calls at most.
bool remedy(WorkingCopy& copy, std::string_view errors);

void adapt_encoding(WorkingCopy& copy);
void adapt_spaces(WorkingCopy& copy);
void adapt_c_habits(WorkingCopy& copy);
void repair_c_habits(WorkingCopy& copy);
void adapt_java_classes(WorkingCopy& copy);
void adapt_local_files(WorkingCopy& copy);

// Remedies, which return false if they have nothing to change.
bool replace_invalid_bytes(WorkingCopy& copy);
bool ignore_declared_encoding(WorkingCopy& copy);

}  // namespace upsolve::run
