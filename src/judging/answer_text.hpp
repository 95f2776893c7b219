#pragma once

#include <string>
#include <string_view>

namespace upsolve::judging {

/// An answer file as it looks in an editor. Copying from a web page or saving on Windows brings in
/// odd spaces, marks of no width, CRLF and Ctrl-Z, which no program is meant to print.
std::string as_it_looks(std::string_view saved);

}  // namespace upsolve::judging
