#include "run/languages.hpp"

namespace upsolve::run {

std::span<const Language> languages() {
  // Compilers stop at the first error and give no warnings, so all that they say is worth showing.
  static const std::vector<Language> table{
      {
          .id = "c",
          .extensions = {".c"},
          .source_name = "main.c",
          .build = {"gcc", "-std=gnu11", "-O2", "-DONLINE_JUDGE", "-static", "-s", "-w",
                    "-fmax-errors=1", "main.c", "-o", "main", "-lm"},
          .run = {"/program/main"},
          .package = "gcc",
      },
      {
          .id = "cpp",
          .extensions = {".cpp", ".cc", ".cxx", ".c++"},
          .source_name = "main.cpp",
          .build = {"g++", "-std=gnu++20", "-O2", "-DONLINE_JUDGE", "-static", "-s", "-w",
                    "-fmax-errors=1", "main.cpp", "-o", "main"},
          .run = {"/program/main"},
          .package = "g++",
          .out_of_memory = {"std::bad_alloc"},
      },
      {
          .id = "java",
          .extensions = {".java"},
          .source_name = "Main.java",
          .build = {"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                    "-J-XX:-UsePerfData", "-J-Xmx768m", "-encoding", "UTF-8", "-proc:none",
                    "-nowarn", "-Xmaxerrs", "1", "-d", ".", "Main.java"},
          .entry = {"Main.class", "the program must start in a class Main, outside any package"},
          // Without the serial collector, its threads nearly double the CPU time.
          .run = {"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx{megabytes}m",
                  "-Xss{stack_kilobytes}k", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-cp",
                  "/program", "Main"},
          .package = "default-jdk-headless",
          .runtime_megabytes = 128,
          .out_of_memory = {"java.lang.OutOfMemoryError"},
      },
      {
          .id = "python",
          .extensions = {".py"},
          .source_name = "main.py",
          .build = {"python3", "-W", "ignore", "-m", "py_compile", "main.py"},
          .run = {"python3", "-B", "/program/main.py"},
          .package = "python3",
          .locate = {"-I", "-c", "import sys; print(sys.executable); print(sys.base_prefix)"},
          .out_of_memory = {"MemoryError"},
      },
      {
          .id = "javascript",
          .extensions = {".js", ".cjs"},
          .source_name = "main.js",
          .build = {"node", "--check", "main.js"},
          .run = {"node", "--max-old-space-size={megabytes}", "--stack-size={stack_kilobytes}",
                  "/program/main.js"},
          .package = "nodejs",
          .locate = {"--print", "process.execPath"},
          .runtime_megabytes = 128,
          .out_of_memory = {"JavaScript heap out of memory", "Array buffer allocation failed",
                            "Fatal JavaScript out of memory", "Fatal JavaScript invalid size"},
      },
  };
  return table;
}

}  // namespace upsolve::run
