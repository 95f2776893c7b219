// Making a file build and run as its author meant, on a copy.
//
// Every adaptation is noted in the copy, keeps the numbers of the lines, and leaves alone a program
// that a judge would accept as it is. Where there is doubt, nothing is done.
#pragma once

#include <string>
#include <string_view>

#include "run/adapt/working_copy.hpp"

namespace upsolve::run {

struct Passes {
  bool local_files = true;
  bool repairs = true;  ///< Changes that only a file which does not build can need.
};

/// The file after its language's passes.
WorkingCopy adapt(const Language& language, File file, const Passes& passes = {});

/// The passes of encoding.hpp, for a language whose compiler takes only UTF-8.
void adapt_to_utf8(WorkingCopy& copy, const Passes& passes, bool return_ends_line = true);

/// Changes the copy so that it may avoid the compiler's errors. Returns false if nothing is left to
/// try, which it does after a few calls at most.
bool remedy(WorkingCopy& copy, std::string_view errors);

}  // namespace upsolve::run
