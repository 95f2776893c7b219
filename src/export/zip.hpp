#pragma once

#include <filesystem>

#include "export/package.hpp"

namespace upsolve::packaging {

/// The same files give the same bytes. Throws UserError if the zip cannot be written.
void write_zip(const std::filesystem::path& path, const Files& files);

}  // namespace upsolve::packaging
