#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "model/report.hpp"

namespace upsolve::run {

/// A program as the user names it.
struct Source {
  std::filesystem::path path;
};

/// The compiler refused the program. The message is the compiler's own.
class CompileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The id of a source's language, such as "cpp". Throws UserError if its name does not tell.
std::string language_of(const Source& source);

struct Artifact;

/// A built program. It is cheap to copy, and any number of runners may share it.
struct Program {
  std::string language;
  std::vector<model::Adaptation> adaptations;
  std::shared_ptr<const Artifact> artifact;
};

/// Builds a copy of the source in the sandbox. Throws CompileError, Unavailable for a missing
/// toolchain or sandbox, and UserError for a file that cannot be read.
Program build(const Source& source);

}  // namespace upsolve::run
