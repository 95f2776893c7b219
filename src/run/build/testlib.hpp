// Building programs that use testlib quickly. It is one header of 6,000 lines, most of whose
// functions are not inline, so an ordinary build parses and optimises all of it for each program.
//
// So testlib is compiled once, into an object that programs are linked with, and they read only its
// declarations, precompiled. What the split gets wrong makes a symbol missing or defined twice. The
// build then fails, and is made again in the ordinary way.
#pragma once

#include <optional>
#include <string>

#include "run/adapt/working_copy.hpp"
#include "run/build/headers.hpp"

namespace upsolve::run {

/// Flags that make the compiler drop what the program does not call, before it optimises. None for
/// a program without testlib, or where code outside its file could need what is dropped.
Command testlib_flags(const WorkingCopy& copy, const Headers& headers);

/// A text to precompile and to read before the program, whose own include then does nothing:
/// testlib, after the program's macros that bear on it. Nothing if that could change what the
/// program means.
std::optional<std::string> testlib_prelude(const WorkingCopy& copy, const Headers& headers);

/// The prelude without what its object holds: the bodies of functions and the values of variables.
/// Templates and what is inline or static stay whole. Nothing if a static variable would then
/// exist twice.
std::optional<std::string> testlib_declarations(std::string_view prelude, const Syntax& syntax);

}  // namespace upsolve::run
