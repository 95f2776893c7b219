#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "model/report.hpp"
#include "model/signature.hpp"
#include "run/file.hpp"
#include "support/deadline.hpp"

namespace upsolve::run {

constexpr std::size_t kLargestSourceBytes = 4 << 20;

/// The files that a program's runs find in their working folder, or must leave there.
struct WorkingFiles {
  std::string input;            ///< Holds the input in place of standard input, if it is named.
  std::string output;           ///< Is read in place of standard output, if it is named.
  bool allows_streams = false;  ///< The standard streams will do too, as for a brute force.
  std::vector<File> own;        ///< Data that comes with the program.
  bool come_with_tests = false;

  bool any() const { return !input.empty() || !output.empty() || !own.empty() || come_with_tests; }
};

/// A program as the user names it.
struct Source {
  /// A source, an ELF binary, a script with a shebang, a .ctd grammar, or a folder: of the sources
  /// of one program, or with a `build` or a `run` script.
  std::filesystem::path path;
  std::optional<std::string> language;  ///< An id, in place of what the path's extension tells.
  std::optional<std::string> command;   ///< A command line to run. The path is then unused.
  std::vector<std::filesystem::path> include_folders;  ///< For headers and modules, in order.
  bool sees_neighbours = false;  ///< Headers and modules are also looked for beside the source.
  /// Files and folders that are never copied, whatever names them. The program itself may be
  /// listed.
  std::vector<std::filesystem::path> hidden;
  /// "../" and links may also lead to a header or a source anywhere in this folder. Without it they
  /// must stay in the program's own folder or an include folder.
  std::optional<std::filesystem::path> root;
  std::vector<std::string> compile_flags;  ///< For C and C++, after our own. Others ignore them.
  bool notes_unused_flags = true;          ///< False where the flags are a standing choice.
  /// Files of our own that a C++ build gets. One takes the place of any header of its name.
  std::vector<File> stand_ins;
  bool starts_processes = false;  ///< Its runs may fork.
  bool may_be_python2 = false;    ///< If its shebang says plain `python`, or Python 3 refuses it.
  WorkingFiles working_files;     ///< Where there are any, paths that it opens are not adapted.
  std::int64_t helper_megabytes = 1024;  ///< For each run as a HelperProgram.
  /// What the problem says of its function. It tells which method to call, and gives the types that
  /// the source leaves out. With it, a source that also has a `main` of its own is still a
  /// function.
  std::optional<model::Signature> function;
};

struct BuildOptions {
  bool sandbox = true;    ///< For the build and for every run of the program.
  bool sanitize = false;  ///< With sanitizers and library assertions, where the language has them.
  bool given_files = false;  ///< Its runs are given files, so paths that it opens are not adapted.
  bool helper = false;       ///< A reference, checker or generator, whose build has wider limits.
  bool quick = false;        ///< Optimised less, where the build takes longer than all its runs.
  Deadline deadline;
};

/// The compiler refused the program. The message is the compiler's own.
class CompileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The ids that Source::language may hold.
std::vector<std::string_view> language_ids();

/// Such as ".cpp". Empty for an unknown id.
std::string extension_of(std::string_view language);

/// Whether the file's extension is that of a known language.
bool looks_like_program(const std::filesystem::path& path);

/// Whether build() can tell how to make a program of this file or folder.
bool is_runnable(const std::filesystem::path& path);

/// The id of a source's language, such as "cpp". Throws UserError if its name does not tell.
std::string language_of(const Source& source);

/// The extra time and memory that a language usually gets. None for an unknown id.
model::Allowance allowance_of(std::string_view language);

/// The allowances of the languages that have a row in a problem's table of limits.
std::vector<model::Allowance> listed_allowances();

struct Artifact;

/// A built program. It is cheap to copy, and any number of runners may share it.
struct Program {
  std::string language;
  std::vector<model::Adaptation> adaptations;
  std::shared_ptr<const Artifact> artifact;
  std::shared_ptr<const WorkingFiles> working_files;  ///< Null if there are none.
  std::optional<model::Signature> function;  ///< That its driver calls, if the source is one.
};

/// Builds a copy of the source in the sandbox. Throws CompileError, Unavailable for a missing
/// toolchain, library or sandbox, UserError for a file that cannot be read, and Interrupted.
Program build(const Source& source, const BuildOptions& options = {});

/// The user's files that a build copies besides the source's own path: headers, modules, a folder's
/// files, or those that a command names. It compiles nothing. Where the build would be refused, it
/// gives those that were found until then.
std::vector<std::filesystem::path> dependencies_of(const Source& source);

/// Whether each run has to start an interpreter, because the language has no warm worker.
bool starts_slowly(const Program& program);

/// About what a run costs before the program's own work begins.
double seconds_to_start(const Program& program);

/// Whether BuildOptions::sanitize makes a difference in the language with this id.
bool can_sanitize(std::string_view language);

}  // namespace upsolve::run
