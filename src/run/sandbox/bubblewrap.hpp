// What a sandboxed program sees, written as bubblewrap's arguments.
//
// It has namespaces of its own, so no network and no other process. Its root is an empty folder in
// memory, made read-only once it holds the system's programs and libraries, the toolchain and the
// program's own files. None of the user's other files is visible.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "run/sandbox/layout.hpp"

namespace upsolve::run {

/// How to start the supervisor in a new sandbox.
Launch bubblewrap_launch(const std::filesystem::path& bubblewrap, const Layout& layout);

// Where there is no Landlock either, these give the cause and the remedy.

std::string explain_absence();
/// From what bubblewrap said when it could not start.
std::string explain_refusal(std::string_view complaint);

}  // namespace upsolve::run
