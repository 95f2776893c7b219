#include "run/warm/workers.hpp"

#include "run/build/compiler.hpp"
#include "run/embedded.hpp"
#include "run/fork_server/fork_server.hpp"
#include "run/functions/driver.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {

std::vector<File> built_from_embedded(std::string_view path, std::string_view name,
                                      std::string_view language, BuildOptions options) {
  File source{std::string(name), std::string(embedded(path))};
  if (language.empty()) return {source};
  options.helper = true;
  Compiled compiled = Compiler(options).compile(
      {.language = language_of_id(language), .user_path = source.name, .source = source});
  if (!compiled.succeeded) throw CompileError(compiled.errors);
  return std::move(compiled.files);
}

std::unique_lock<std::timed_mutex> lock_by(std::timed_mutex& guard, const Deadline& deadline) {
  std::unique_lock lock(guard, std::defer_lock);
  while (!lock.try_lock_for(std::chrono::milliseconds(5))) deadline.enforce();
  return lock;
}

bool suits(const WarmWorker& worker, const Artifact& artifact) {
  // Some builds go without the server, which is known by the name of its variable.
  if (worker.is_linked) {
    return !artifact.starts_processes &&
           mentions(artifact.files.front().bytes, kForkServerVariable);
  }
  for (const std::string_view name : words(worker.fresh_only)) {
    for (const File& file : artifact.files)
      if (mentions(file.bytes, name) && !names_a_driver(file.name)) return false;
  }
  return true;
}

std::vector<File> worker_files(const WarmWorker& worker, const Artifact& artifact,
                               const Deadline& deadline) {
  if (worker.is_linked) return {};
  auto& [guard, files] = *artifact.worker;
  const std::unique_lock lock = lock_by(guard, deadline);
  if (files.empty()) {
    files = built_from_embedded(worker.source, worker.name, worker.built_as,
                                {.sandbox = artifact.sandbox, .deadline = deadline});
    for (File& file : files) file.name.insert(0, ".worker/");
  }
  return files;
}

Request worker_request(const WarmWorker& worker, Command fresh, std::size_t argument_count) {
  if (worker.is_linked) {
    fresh.resize(fresh.size() + argument_count);
    return {.profile = Profile::fork_server,
            .warm = true,
            .command = std::move(fresh),
            .environment = {kForkServerVariable + std::string(kForkServerBufferBytes, ' ')}};
  }
  // The last word names the script or the main class, and becomes the worker's argument.
  fresh.insert(fresh.end() - 1, worker.arguments.begin(), worker.arguments.end());
  return {.profile = worker.forks ? Profile::forking_worker : Profile::program,
          .warm = true,
          .command = std::move(fresh)};
}

}  // namespace upsolve::run
