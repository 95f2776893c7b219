// What a language tells the rest of run/. Each language fills this in in one file of this folder,
// and list.hpp lists them. A function that is left null is skipped.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "run/adapt/lexer.hpp"
#include "run/file.hpp"
#include "run/outcome.hpp"

namespace upsolve::run {

class Code;
struct Artifact;
struct BuildOptions;
struct Definitions;
struct Function;
struct Installation;
struct LocatedCommand;
struct Passes;
struct WorkingCopy;

/// A command's words. The first is a path in the sandbox, or a tool that is looked for on the PATH.
using Command = std::vector<std::string>;

/// What the build of a solution may use.
struct BuildLimits {
  double seconds = 20;
  std::int64_t megabytes = 1024;
};

/// A change to try when the compiler refuses a program.
struct Remedy {
  std::string_view complaint;   ///< Part of the compiler's message.
  bool (*apply)(WorkingCopy&);  ///< Returns false if it has nothing left to change.
};

/// A header, module or package that a program needs and that was not found.
struct MissingLibrary {
  std::string what;                ///< Such as "the module numpy".
  std::vector<std::string> files;  ///< Where it would be, if it were beside the program.
  bool is_mistake = false;         ///< The name looks mistyped. Ignored if one of the files exists.
  std::string remedy;
  bool can_be_included = false;  ///< The language looks in Source::include_folders.
  std::string too_new;    ///< If set, as by Language::too_new, it takes the place of all the above.
  std::string only_with;  ///< What the source, without its spaces, must hold for too_new to count.
};

/// A file that a source asks for.
struct Include {
  std::string name;
  bool quoted = true;  ///< It is looked for beside the including file first, and otherwise last.
};

/// How a source includes other files.
struct HeaderRules {
  std::vector<Include> (*includes_in)(std::string_view text) = nullptr;
  std::vector<std::string_view> extensions;
  // Each of these flags is followed by a folder to search.
  std::string_view quoted_flag;    ///< Only for quoted names.
  std::string_view folder_flag;    ///< Before the system's folders.
  std::string_view fallback_flag;  ///< After the system's folders.
  std::string_view precompiled;    ///< A system header that is slow and popular enough for that.
};

/// A file that an import may mean. One import gives several, and those that exist are copied.
struct Import {
  std::string path;
  bool relative = false;  ///< From the importing file. Otherwise it is looked for as a library.
  bool with_its_folder = false;  ///< It stands for a package, any part of which may be loaded.
};

/// How a script imports other files.
struct ModuleRules {
  std::vector<Import> (*imports_in)(std::string_view text) = nullptr;
  std::string_view library_folder;  ///< Where the interpreter finds libraries, from the script.
  std::string_view manifest;        ///< A file that says how to load the modules beside it.
};

/// How a source that is a function becomes a program. Each language's are in drivers/.
struct FunctionRules {
  Definitions (*read)(const Code&) = nullptr;
  /// It may throw Unavailable.
  void (*add_driver)(WorkingCopy&, const Function&, const BuildOptions&) = nullptr;
};

struct Sanitizers {
  Command flags;  ///< In place of Language::optimize.
  File settings;  ///< A source that is built with the program.
};

/// A program that starts the runtime once and runs a solution many times.
struct WarmWorker {
  std::string_view source;    ///< An embedded file: languages/*_worker.*
  std::string_view name;      ///< What that file is called in /program/.worker.
  std::string_view built_as;  ///< A language's id, if the worker has to be compiled.
  Command arguments;          ///< Inserted before the last word of Language::run.
  bool forks = false;
  /// It is fork_server/, which is linked into the program, and none of the fields above is used.
  bool is_linked = false;
  /// Names, between spaces, of what acts when the runtime exits or changes what warm runs share. A
  /// program whose built files hold one always runs fresh.
  std::string_view fresh_only;
  /// A stack trace as a fresh run would have printed it.
  std::string (*without_own_frames)(std::string_view errors) = nullptr;
};

/// A program in the language itself that calls its compiler. warm_compiler.hpp has the protocol.
struct CompilingProgram {
  std::string_view source;  ///< An embedded file: languages/*_compiler.*
  std::string_view name;    ///< What that file is called in its build.
  std::string_view entry;
  Command run_flags;
};

struct Language {
  std::string_view id;
  std::string_view title;  ///< Of its row in a problem's table of limits. Empty for no row.
  std::vector<std::string_view> extensions;
  std::string_view source_name;  ///< The copy's name, so that the user's never enters a command.
  Syntax syntax;

  /// Runs beside the copy, which is {source}.
  Command build;
  Command optimize;            ///< Flags that follow in an ordinary build.
  Command quick;               ///< Flags that follow those under BuildOptions::quick.
  bool takes_flags = false;    ///< Source::compile_flags.
  bool takes_sources = false;  ///< The compiler must be told of the other sources of a folder.
  /// {entry} is WorkingCopy::entry, or else the copy's name. {megabytes} is the memory limit, and
  /// {stack_kilobytes} a stack that just fits in it.
  Command run;
  /// The files of a build that make up /program. Empty for all of them, the source included.
  std::vector<std::string_view> products;
  std::vector<std::string> environment;  ///< NAME=VALUE, for builds and runs.
  BuildLimits build_limits;
  HeaderRules headers;
  ModuleRules modules;
  FunctionRules functions;
  std::optional<Sanitizers> sanitizers;
  std::optional<WarmWorker> worker;
  std::optional<CompilingProgram> compiling_program;

  std::string_view package;     ///< What to install on Debian and Ubuntu.
  std::string_view download;    ///< Where to get the tool, if that package is too old to advise.
  std::string_view etc_prefix;  ///< The sandbox shows the entries of /etc whose names start so.
  /// For a tool that is often a version manager's shim: arguments that make it print its real path,
  /// its prefix, or both in that order. Further lines become Installation::library_folders.
  Command locate;
  void (*show_libraries)(const Installation&, LocatedCommand&) = nullptr;

  model::Allowance allowance;  ///< allowance_of adds the id and the title.
  /// Resident memory allowed beyond the limit. A collector lets garbage fill the heap that it was
  /// given, so there the heap flag enforces the limit and the runtime's own needs come on top.
  std::int64_t runtime_megabytes = 0;

  /// Applies the passes of adapt/, and the language's own, in order.
  void (*adapt)(WorkingCopy&, const Passes&) = nullptr;
  std::vector<Remedy> remedies;  ///< The first that fits is tried.
  /// If set, a program whose WorkingCopy::entry stays empty is refused with these words.
  std::string_view without_entry;

  /// The last step of a build. It may throw Unavailable.
  void (*finish)(WorkingCopy&, Artifact&) = nullptr;

  /// A line of the compiler's output that starts so is no part of any message.
  std::string_view banner;
  /// Whether a line of the compiler's output comes after its first message.
  bool (*follows_first_message)(std::string_view line) = nullptr;
  /// Reads the compiler's errors.
  std::optional<MissingLibrary> (*missing_in_build)(std::string_view errors) = nullptr;
  /// Finds a library that the program includes only if it is there, and then failed without.
  /// `headers` are the copies that the build had.
  std::optional<MissingLibrary> (*missing_optional)(const WorkingCopy&,
                                                    std::span<const File> headers,
                                                    std::string_view errors) = nullptr;
  /// What a refused program uses that only a newer compiler knows, and what to do. Empty for
  /// nothing.
  std::string (*too_new)(const WorkingCopy&, std::string_view errors) = nullptr;
  /// Whether a remedy removed the line that named a missing library, going by the errors before any
  /// remedy and after the last.
  bool (*remedy_hid_a_library)(std::string_view first, std::string_view last) = nullptr;
  /// Reads the uncaught error of a run. `language` is this one, or command_language().
  std::optional<MissingLibrary> (*missing_in_run)(const Language& language,
                                                  std::string_view error) = nullptr;
  /// The line that names the exception, panic or assertion of which a run died. Empty for none.
  std::string (*uncaught_error)(const Outcome&) = nullptr;
  bool innermost_frame_is_last = false;  ///< In a stack trace.
  /// Whether the program itself may have printed the last stack trace, of an error that it caught.
  bool (*may_have_caught)(std::string_view source, std::string_view errors) = nullptr;
  /// The line of the source that the runtime calls `line`, where it counts lines in its own way.
  int (*line_in_source)(std::string_view source, int line) = nullptr;
  /// Part of what the runtime says of an index outside its list, and of a stack that is too deep.
  std::vector<std::string_view> out_of_bounds;
  std::vector<std::string_view> too_deep;
  /// What the runtime writes to standard error when it dies for lack of memory.
  std::vector<std::string_view> out_of_memory;
};

std::span<const Language> languages();

/// These return null where there is no such language.
const Language* language_of_id(std::string_view id);
const Language* language_of_extension(const std::filesystem::path& path);

/// Stands for the unknown language of a program that is given as a command line. It has the
/// environment of every language, and reads errors as each of them would.
const Language& command_language();

}  // namespace upsolve::run
