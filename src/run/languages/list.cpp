#include <algorithm>
#include <cctype>

#include "run/languages/language.hpp"

namespace upsolve::run {

std::span<const Language> languages() {
  // AddressSanitizer cannot be linked statically, and older ones can collide with the random
  // address of a position-independent program.
  static const Command sanitizers{"-O1",
                                  "-g1",
                                  "-no-pie",
                                  "-fsanitize=address,undefined",
                                  "-fno-sanitize-recover=all",
                                  "-D_GLIBCXX_ASSERTIONS"};
  // The user's own folder of packages is not on sys.path until it exists.
  static const Command where_python_is{
      "-E", "-c",
      "import site, sys; own = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []; "
      "print(sys.executable, sys.base_prefix, *filter(None, sys.path), *own, sep='\\n')"};
  // Compilers stop at the first error and give no warnings, so all that they say is worth showing.
  // javac goes on, since it may tell of a missing package only after the uses of its classes.
  static const std::vector<Language> table{
      {
          .id = "c",
          .extensions = {".c"},
          .source_name = "main.c",
          .syntax = {.preprocessor = true},
          .build = {"gcc", "-std=gnu11", "-DONLINE_JUDGE", "-DBOJ", "-w", "-fmax-errors=1",
                    "{source}", "-o", "main", "-lm"},
          .optimize = {"-O2", "-static", "-s"},
          .sanitize = sanitizers,
          .run = {"/program/main"},
          .package = "gcc",
      },
      {
          .id = "cpp",
          .extensions = {".cpp", ".cc", ".cxx", ".c++"},
          .source_name = "main.cpp",
          .syntax = {.preprocessor = true},
          .build = {"g++", "-std=gnu++2b", "-DONLINE_JUDGE", "-DBOJ", "-w", "-fmax-errors=1",
                    "{source}", "-o", "main"},
          .optimize = {"-O2", "-static", "-s"},
          .sanitize = sanitizers,
          .big_header = "bits/stdc++.h",
          .run = {"/program/main"},
          .package = "g++",
          .out_of_memory = {"std::bad_alloc"},
      },
      {
          .id = "java",
          .extensions = {".java"},
          .source_name = "Main.java",
          .syntax = {.long_quotes = {R"(""")"}},
          .build = {"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                    "-J-XX:-UsePerfData", "-J-Xmx768m", "-encoding", "UTF-8", "-proc:none",
                    "-nowarn", "-Xmaxerrs", "100", "-d", ".", "{source}"},
          // Without the serial collector, its threads nearly double the CPU time. A full stack
          // trace could push the exception's name out of the kept end of standard error.
          .run = {"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx{megabytes}m",
                  "-Xss{stack_kilobytes}k", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1",
                  "-XX:MaxJavaStackTraceDepth=128", "-cp", "/program", "{entry}"},
          .package = "default-jdk-headless",
          .runtime_megabytes = 128,
          .out_of_memory = {"java.lang.OutOfMemoryError"},
      },
      {
          .id = "python",
          .extensions = {".py"},
          .source_name = "main.py",
          .syntax = {.line_comment = "#", .long_quotes = {R"(""")", "'''"}},
          .build = {"python3", "-W", "ignore", "-m", "py_compile", "{source}"},
          .run = {"python3", "-B", "/program/{entry}"},
          .package = "python3",
          .locate = where_python_is,
          .out_of_memory = {"MemoryError"},
      },
      {
          .id = "pypy",
          .source_name = "main.py",
          .syntax = {.line_comment = "#", .long_quotes = {R"(""")", "'''"}},
          .build = {"pypy3", "-W", "ignore", "-m", "py_compile", "{source}"},
          .run = {"pypy3", "-B", "/program/{entry}"},
          .package = "pypy3",
          .locate = where_python_is,
          .runtime_megabytes = 128,
          .out_of_memory = {"MemoryError"},
      },
      {
          .id = "javascript",
          .extensions = {".js", ".cjs", ".mjs"},
          .source_name = "main.js",
          .syntax = {.long_quotes = {"`"}, .regex_literals = true, .unicode_blanks = true},
          .build = {"node", "--check", "{source}"},
          .run = {"node", "--max-old-space-size={megabytes}", "--stack-size={stack_kilobytes}",
                  "/program/{entry}"},
          .package = "nodejs",
          .locate = {"--print", "process.execPath"},
          .runtime_megabytes = 128,
          .out_of_memory = {"JavaScript heap out of memory", "Array buffer allocation failed",
                            "Fatal JavaScript out of memory", "Fatal JavaScript invalid size"},
      },
      {
          .id = "rust",
          .extensions = {".rs"},
          .source_name = "main.rs",
          .syntax = {.long_quotes = {"\""}, .lifetimes = true},
          .build = {"rustc", "--edition=2021", "--cap-lints=allow", "--cfg=ONLINE_JUDGE",
                    "--cfg=BOJ", "{source}", "-o", "main"},
          .optimize = {"-O", "-Cstrip=symbols"},
          .run = {"/program/main"},
          .package = "rustc",
          .locate = {"--print", "sysroot"},
          .out_of_memory = {"memory allocation of"},
      },
  };
  return table;
}

const Language* language_of_id(std::string_view id) {
  const auto language = std::ranges::find(languages(), id, &Language::id);
  return language == languages().end() ? nullptr : &*language;
}

const Language* language_of_extension(const std::filesystem::path& path) {
  std::string extension = path.extension();
  // Only .C means something else than its lower case, and there C++ is the convention.
  if (extension == ".C") extension = ".cpp";
  for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

const Language& command_language() {
  static const Language unknown{
      .id = "command", .out_of_memory = {"std::bad_alloc", "MemoryError", "memory allocation of"}};
  return unknown;
}

}  // namespace upsolve::run
