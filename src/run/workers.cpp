#include "run/workers.hpp"

#include <mutex>

#include "run/embedded.hpp"
#include "run/program.hpp"
#include "support/files.hpp"

namespace upsolve::run {
namespace {

bool runs_on_jvm(const Artifact& artifact) { return artifact.language->id == "java"; }

/// Built by the user's own JDK, since upsolve itself is built without one.
std::vector<File> java_worker_classes(bool sandbox, const Deadline& deadline) {
  static std::timed_mutex guard;
  static std::vector<File> classes;
  std::unique_lock lock(guard, std::defer_lock);
  while (!lock.try_lock_for(std::chrono::milliseconds(5))) deadline.enforce();
  if (classes.empty()) {
    const TemporaryFolder folder;
    const auto source = folder.path() / "Main.java";
    write_file(source, embedded("languages/java_worker.java"));
    classes =
        build({source}, {.sandbox = sandbox, .helper = true, .deadline = deadline}).artifact->files;
  }
  return classes;
}

}  // namespace

bool has_worker(const Artifact& artifact) {
  const std::string_view id = artifact.language->id;
  return id == "python" || id == "pypy" || id == "java";
}

std::vector<File> worker_files(const Artifact& artifact, const Deadline& deadline) {
  std::vector<File> files =
      runs_on_jvm(artifact)
          ? java_worker_classes(artifact.sandbox, deadline)
          : std::vector<File>{{"worker.py", std::string(embedded("languages/python_worker.py"))}};
  for (File& file : files) file.name.insert(0, ".worker/");
  return files;
}

Profile worker_profile(const Artifact& artifact) {
  return runs_on_jvm(artifact) ? Profile::program : Profile::forking_worker;
}

Command worker_command(const Artifact& artifact, Command fresh) {
  // The last word names the script or the main class, and becomes the worker's argument.
  const Command worker = runs_on_jvm(artifact)
                             ? Command{"-cp", "/program/.worker", "Main", "/program"}
                             : Command{"/program/.worker/worker.py"};
  fresh.insert(fresh.end() - 1, worker.begin(), worker.end());
  return fresh;
}

}  // namespace upsolve::run
