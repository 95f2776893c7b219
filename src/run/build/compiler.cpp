#include "run/build/compiler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "run/sandbox/sandbox.hpp"
#include "run/sanitizer.hpp"

namespace upsolve::run {
namespace {

constexpr std::int64_t kBuildScratchBytes = 512 << 20;
constexpr std::string_view kRefusalName = ".refusal";

ResourceLimits build_limits(const BuildOptions& options) {
  return {.seconds = options.helper ? 120.0 : 20.0,
          .resident_bytes = std::int64_t{options.helper ? 2 : 1} << 30,
          .stack_bytes = 64 << 20,
          .file_bytes = 256 << 20};
}

/// All that decides what a build makes.
struct Recipe {
  LocatedCommand command;
  std::vector<File> files;

  void add_flags(const Command& flags) {
    command.words.insert(command.words.end(), flags.begin(), flags.end());
  }

  CacheKey key() const {
    CacheKey key;
    key.add_tool(command.words.front());
    for (const std::string& word : command.words) key.add(word);
    for (const File& file : files) key.add(file.name).add(file.bytes);
    return key;
  }

  Reply follow(const BuildOptions& options) const {
    options.deadline.enforce();
    Sandbox sandbox({.toolchain = command.toolchain,
                     .scratch_bytes = kBuildScratchBytes,
                     .isolated = options.sandbox});
    return sandbox.execute({.profile = Profile::build,
                            .command = command.words,
                            .limits = build_limits(options),
                            .files = files},
                           options.deadline);
  }
};

Recipe recipe_for(const Language& language, const File& source, bool sanitize) {
  Recipe recipe{locate(language, language.build), {source}};
  std::ranges::replace(recipe.command.words, std::string("{source}"), source.name);
  recipe.add_flags(sanitize ? language.sanitize : language.optimize);
  return recipe;
}

/// A folder in which the compiler finds the language's big header ready compiled. Every build
/// trusts it, so no text of a user's goes into it.
std::optional<std::filesystem::path> precompiled(const Language& language, bool sanitize,
                                                 const Cache& cache, const Deadline& deadline) {
  const std::string header(language.big_header);
  const Recipe recipe = recipe_for(language, {"all.hpp", "#include <" + header + ">\n"}, sanitize);
  if (auto folder = cache.find(recipe.key())) return folder;
  const auto turn = cache.lock(deadline);
  if (turn && !cache.find(recipe.key())) {
    Reply reply = recipe.follow({.helper = true, .deadline = deadline});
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
  const std::string_view header = copy.language->big_header;
  const auto is_standard = [](const std::string& flag) { return flag.starts_with("-std="); };
  return !header.empty() && std::ranges::none_of(copy.flags, is_standard) &&
         (copy.source.bytes.find(header) != std::string::npos ||
          std::ranges::count(copy.flags, header) > 0);
}

void refuse_excess(const Outcome& outcome, const ResourceLimits& limits, const std::string& name) {
  if (outcome.ending == Ending::out_of_time) {
    throw CompileError(fmt::format("{}: the build took more than {} s", name, limits.seconds));
  }
  if (outcome.ending == Ending::out_of_memory) {
    throw CompileError(fmt::format("{}: the build needed more than {} MB of memory", name,
                                   limits.resident_bytes >> 20));
  }
}

}  // namespace

Compiler::Compiler(BuildOptions options, std::string user_name)
    : options_(std::move(options)), user_name_(std::move(user_name)) {}

Compiled Compiler::compile(const WorkingCopy& copy) {
  const Language& language = *copy.language;
  const bool sanitize = options_.sanitize && !language.sanitize.empty();
  Recipe recipe = recipe_for(language, copy.source, sanitize);
  recipe.add_flags(copy.flags);
  recipe.files.insert(recipe.files.end(), copy.headers.begin(), copy.headers.end());
  if (sanitize) {
    recipe.files.push_back(sanitizer_settings());
    recipe.add_flags({recipe.files.back().name});
  }

  // Outside the sandbox a build can read more than its recipe tells, so the cache stays out of it.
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
      recipe.add_flags({"-I", *folder});
    }
  }
  Reply reply = recipe.follow(options_);
  refuse_excess(reply.outcome, build_limits(options_), user_name_);
  if (!reply.outcome.succeeded()) {
    refusals_.emplace_back(key, reply.outcome.errors);
    return {.errors = std::move(reply.outcome.errors)};
  }
  if (isolated) {
    for (const auto& [refused, errors] : refusals_) {
      cache_.store(refused, {{std::string(kRefusalName), errors}});
    }
    cache_.store(key, reply.files);
  }
  return {.succeeded = true, .files = std::move(reply.files)};
}

}  // namespace upsolve::run
