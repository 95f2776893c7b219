// What a source says of itself, before it is built. A file that cannot be read says nothing.
#pragma once

#include <string>

#include "run/program.hpp"

namespace upsolve::run {

/// Its comments and Python's docstrings, a line for each of their lines.
std::string comments_in(const Source& source);

/// Whether it defines a function or a class for a judge to call, as on LeetCode and Programmers,
/// and has nothing that would run. Where there is doubt, it is a program.
bool is_only_a_function(const Source& source);

/// The function that a build of this source would call, with the types that the source states, or
/// else those of Source::function. None for a program, and for a function that no driver can call.
std::optional<model::Signature> signature_of(const Source& source);

}  // namespace upsolve::run
