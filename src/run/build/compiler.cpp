#include "run/build/compiler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "run/sandbox/sandbox.hpp"

namespace upsolve::run {
namespace {

constexpr std::int64_t kBuildScratchBytes = 512 << 20;
constexpr std::string_view kRefusalName = ".refusal";

/// A helper program may include a large library, such as testlib.
ResourceLimits build_limits(const Language& language, const BuildOptions& options) {
  const auto [seconds, megabytes] = language.build_limits;
  return {.seconds = seconds * (options.helper ? 6 : 1),
          .resident_bytes = (megabytes * (options.helper ? 2 : 1)) << 20,
          .stack_bytes = 64 << 20,
          .file_bytes = 256 << 20};
}

/// All that decides what a build makes.
struct Recipe {
  const Language& language;
  LocatedCommand command;
  std::vector<File> files;

  void add_flags(const Command& flags) {
    command.words.insert(command.words.end(), flags.begin(), flags.end());
  }

  CacheKey key() const {
    CacheKey key;
    key.add_tool(command.words.front());
    for (const std::string& word : command.words) key.add(word);
    for (const std::string& setting : language.environment) key.add(setting);
    for (const File& file : files) key.add(file.name).add(file.bytes);
    return key;
  }

  Reply execute(const BuildOptions& options) const {
    options.deadline.enforce();
    Sandbox sandbox({.toolchain = command.toolchain,
                     .scratch_bytes = kBuildScratchBytes,
                     .isolated = options.sandbox},
                    options.deadline);
    return sandbox.execute({.profile = Profile::build,
                            .command = command.words,
                            .environment = language.environment,
                            .limits = build_limits(language, options),
                            .files = files},
                           options.deadline);
  }
};

Recipe recipe_for(const Language& language, const File& source, bool sanitize,
                  const Deadline& deadline) {
  Recipe recipe{language, locate(language, language.build, deadline), {source}};
  std::ranges::replace(recipe.command.words, std::string("{source}"), source.name);
  recipe.add_flags(sanitize && language.sanitizers ? language.sanitizers->flags
                                                   : language.optimize);
  return recipe;
}

/// A folder in which the compiler finds the language's precompiled header. All builds share
/// it, so no user's text goes into it.
std::optional<std::filesystem::path> precompiled(const Language& language, bool sanitize,
                                                 const Cache& cache, const Deadline& deadline) {
  const std::string header(language.headers.precompiled);
  const Recipe recipe =
      recipe_for(language, {"all.hpp", "#include <" + header + ">\n"}, sanitize, deadline);
  if (auto folder = cache.find(recipe.key())) return folder;
  const auto lock = cache.lock(deadline);
  if (lock && !cache.find(recipe.key())) {
    Reply reply = recipe.execute({.helper = true, .deadline = deadline});
    const auto made = std::ranges::find(reply.files, "main", &File::name);
    if (made == reply.files.end()) return std::nullopt;
    // The compiler reads the plain header where the other does not fit, as after a #define.
    std::vector<File> files{{header, "#include_next <" + header + ">\n"}};
    files.push_back({header + ".gch", std::move(made->bytes)});
    cache.store(recipe.key(), files);
  }
  return cache.find(recipe.key());
}

bool gains_from_precompiling(const WorkingCopy& copy) {
  const std::string_view header = copy.language->headers.precompiled;
  const auto is_standard = [](const std::string& flag) { return flag.starts_with("-std="); };
  return !header.empty() && std::ranges::none_of(copy.flags, is_standard) &&
         (copy.source.bytes.find(header) != std::string::npos ||
          std::ranges::count(copy.flags, header) > 0);
}

void enforce_limits(const Outcome& outcome, const ResourceLimits& limits, const std::string& name) {
  if (outcome.ending == Ending::out_of_time) {
    throw CompileError(fmt::format("{}: the build took more than {} s", name, limits.seconds));
  }
  if (outcome.ending == Ending::out_of_memory) {
    throw CompileError(fmt::format("{}: the build needed more than {} MB of memory", name,
                                   limits.resident_bytes >> 20));
  }
}

}  // namespace

Compiled Compiler::compile(const WorkingCopy& copy) {
  const Language& language = *copy.language;
  const bool sanitize = options_.sanitize;
  Recipe recipe = recipe_for(language, copy.source, sanitize, options_.deadline);
  recipe.add_flags(copy.flags);
  recipe.add_flags(headers_.flags);
  std::ranges::copy(copy.extra_files, std::back_inserter(recipe.files));
  std::ranges::copy(headers_.files, std::back_inserter(recipe.files));
  if (sanitize && language.sanitizers) {
    recipe.files.push_back(language.sanitizers->settings);
    recipe.add_flags({recipe.files.back().name});
  }

  // Outside the sandbox a build can read files that the key does not cover, so it is not cached.
  const bool isolated = options_.sandbox;
  const CacheKey key = recipe.key();
  if (auto files = isolated ? cache_.load(key) : std::nullopt) {
    if (files->size() == 1 && files->front().name == kRefusalName) {
      return {.errors = std::move(files->front().bytes)};
    }
    return {.succeeded = true, .files = std::move(*files)};
  }

  if (isolated && gains_from_precompiling(copy)) {
    if (const auto folder = precompiled(language, sanitize, cache_, options_.deadline)) {
      recipe.command.toolchain.push_back(*folder);
      recipe.add_flags({std::string(language.headers.folder_flag), *folder});
    }
  }
  Reply reply = recipe.execute(options_);
  enforce_limits(reply.outcome, build_limits(language, options_), copy.user_path.filename());
  if (!reply.outcome.succeeded()) {
    refusals_.emplace_back(key, reply.outcome.errors);
    return {.errors = std::move(reply.outcome.errors)};
  }
  std::erase_if(reply.files, [&](const File& file) {
    return !language.products.empty() && std::ranges::count(language.products, file.name) == 0;
  });
  if (isolated) {
    for (const auto& [refused, errors] : refusals_) {
      cache_.store(refused, {{std::string(kRefusalName), errors}});
    }
    cache_.store(key, reply.files);
  }
  return {.succeeded = true, .files = std::move(reply.files)};
}

}  // namespace upsolve::run
