#include "run/build/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "run/build/compiler_message.hpp"
#include "run/build/testlib.hpp"
#include "run/embedded.hpp"
#include "run/sandbox/sandbox.hpp"
#include "run/text_search.hpp"
#include "run/warm/warm_compiler.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

constexpr std::int64_t kBuildScratchBytes = 512 << 20;
constexpr int kBuildsBeforePrecompiling = 3;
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
  std::vector<File> tools;  ///< In /program, where they can be executed.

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
                     .files = tools,
                     .scratch_bytes = kBuildScratchBytes,
                     .isolated = options.sandbox},
                    options.deadline);
    std::vector<std::string> environment = language.environment;
    std::ranges::copy(command.environment, std::back_inserter(environment));
    return sandbox.execute({.profile = Profile::build,
                            .command = command.words,
                            .environment = std::move(environment),
                            .limits = build_limits(language, options),
                            .files = files},
                           options.deadline);
  }
};

Recipe recipe_for(const Language& language, const File& source, const BuildOptions& options) {
  Recipe recipe{language, locate(language, language.build, options.deadline), {source}};
  std::ranges::replace(recipe.command.words, std::string("{source}"), source.name);
  if (options.sanitize && language.sanitizers) {
    recipe.add_flags(language.sanitizers->flags);
    return recipe;
  }
  recipe.add_flags(language.optimize);
  if (options.quick) recipe.add_flags(language.quick);
  return recipe;
}

/// The archive is for this machine's usual word size, and not every sanitizer survives a fork.
void link_fork_server(Recipe& recipe, const Command& user_flags) {
  const auto rules_it_out = [](const std::string& flag) {
    return flag == "-m32" || flag == "-mx32" || flag.starts_with("-fsanitize=");
  };
  if (std::ranges::any_of(user_flags, rules_it_out)) return;
  recipe.files.push_back({"libfork_server.a", std::string(embedded("libfork_server.a"))});
  recipe.add_flags({"-Wl,-u,upsolve_fork_server,libfork_server.a"});
}

/// Precompiling costs as much as it saves in several builds, so the first few only leave a mark.
bool is_often_needed(const CacheKey& header, const Cache& cache) {
  for (int need = 0; need < kBuildsBeforePrecompiling; ++need) {
    const CacheKey mark = CacheKey(header).add(std::to_string(need));
    if (cache.find(mark)) continue;
    cache.store(mark, {{"needed", ""}});
    return false;
  }
  return true;
}

/// A source that many programs share, and the name of what is made of it.
struct SharedPart {
  Recipe recipe;
  std::string product;
};

/// A folder with the products, and with `plain`, the header that the compiler reads where the
/// precompiled one does not fit, as after a #define. Nothing if a part does not build.
std::optional<std::filesystem::path> precompiled(const std::vector<SharedPart>& parts,
                                                 const File& plain, const Deadline& deadline) {
  const Cache cache;
  CacheKey key;
  for (const SharedPart& part : parts) key.add(part.recipe.key().hash());
  const auto lock =
      !cache.find(key) && is_often_needed(key, cache) ? cache.lock(deadline) : std::nullopt;
  if (lock && !cache.find(key)) {
    std::vector<std::future<Reply>> builds;
    builds.reserve(parts.size());
    for (const SharedPart& part : parts) {
      builds.push_back(std::async(std::launch::async, &Recipe::execute, &part.recipe,
                                  BuildOptions{.helper = true, .deadline = deadline}));
    }
    std::vector<File> files{plain};
    for (std::size_t at = 0; at < parts.size(); ++at) {
      Reply reply = builds[at].get();
      const auto made = std::ranges::find(reply.files, "main", &File::name);
      if (made == reply.files.end()) {
        files = {{std::string(kRefusalName), reply.outcome.errors}};
        break;
      }
      files.push_back({parts[at].product, std::move(made->bytes)});
    }
    cache.store(key, files);
  }
  auto folder = cache.find(key);
  return folder && exists(*folder / plain.name) ? folder : std::nullopt;
}

/// Makes the recipe use what is precompiled, where that helps. Returns whether that is testlib.
bool use_precompiled(Recipe& recipe, const WorkingCopy& copy, const Headers& headers,
                     const Command& user_flags, const BuildOptions& options) {
  const Language& language = *copy.language;
  const std::string header(language.headers.precompiled);
  const auto is_standard = [](const std::string& flag) { return flag.starts_with("-std="); };
  if (header.empty() || std::ranges::any_of(copy.flags, is_standard)) return false;
  // A header is used precompiled only under the flags that it was compiled with.
  const auto part = [&](const File& source, std::string product) {
    SharedPart made{recipe_for(language, source, options), std::move(product)};
    made.recipe.add_flags({"-c"});
    for (const std::string& flag : user_flags) {
      if (!flag.starts_with("-l") && !flag.starts_with("-Wl,")) made.recipe.add_flags({flag});
    }
    return made;
  };

  const auto testlib = testlib_prelude(copy, headers);
  if (const auto declared =
          testlib ? testlib_declarations(*testlib, language.syntax) : std::nullopt) {
    const auto folder = precompiled(
        {part({"all.hpp", *declared}, "prelude.h.gch"), part({"all.cpp", *testlib}, "testlib.o")},
        {"prelude.h", *declared}, options.deadline);
    if (!folder) return false;
    recipe.command.toolchain.push_back(*folder);
    // The object comes first, so that its variables are made before the program's.
    Command& words = recipe.command.words;
    words.insert(words.begin() + 1, {*folder / "testlib.o", "-include", *folder / "prelude.h"});
    std::erase(words, "-fwhole-program");
    return true;
  }

  const auto names_it = [&](const File& file) { return mentions(file.bytes, header); };
  if (!names_it(copy.source) && !mentions(copy.before, header) &&
      std::ranges::none_of(headers.files, names_it) && std::ranges::count(copy.flags, header) == 0)
    return false;
  const auto folder =
      precompiled({part({"all.hpp", "#include <" + header + ">\n"}, header + ".gch")},
                  {header, "#include_next <" + header + ">\n"}, options.deadline);
  if (!folder) return false;
  recipe.command.toolchain.push_back(*folder);
  recipe.add_flags({std::string(language.headers.folder_flag), *folder});
  return false;
}

/// The source with its driver's text around it. A compiler quotes lines from the file that a #line
/// names, so then the source must stay under its own name, and this gets another.
File with_its_driver(const WorkingCopy& copy) {
  return {(copy.before.ends_with('\n') ? "whole_" : "") + copy.source.name,
          copy.before + copy.source.bytes + copy.after};
}

/// The errors as if the source had been compiled alone.
std::string errors_of_the_source(const WorkingCopy& copy, const File& whole, std::string errors) {
  if (whole.name != copy.source.name) return replaced(errors, whole.name, copy.source.name);
  if (copy.before.empty()) return errors;
  // Where the first line is quoted, the next one has a caret under the place.
  for (auto at = errors.find(copy.before); at != errors.npos; at = errors.find(copy.before, at)) {
    errors.erase(at, copy.before.size());
    const std::size_t next = errors.find('\n', at) + 1;
    errors.erase(next, std::min(errors.find_first_not_of(' ', next) - next, copy.before.size()));
  }
  return errors;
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

Compiled Compiler::compile(const WorkingCopy& copy, WarmCompiler* warm) {
  const Language& language = *copy.language;
  const bool sanitize = options_.sanitize;
  const File whole = with_its_driver(copy);
  Recipe recipe = recipe_for(language, whole, options_);
  if (whole.name != copy.source.name) recipe.files.push_back(copy.source);
  Command flags = sanitize ? Command() : testlib_flags(copy, headers_);
  flags.insert(flags.end(), user_flags_.begin(), user_flags_.end());
  // A sanitizer of the user's own choice cannot be linked statically either.
  const auto sanitizes = [](const std::string& flag) { return flag.starts_with("-fsanitize="); };
  if (std::ranges::any_of(flags, sanitizes)) std::erase(recipe.command.words, "-static");
  recipe.add_flags(copy.flags);
  recipe.add_flags(headers_.flags);
  recipe.add_flags(headers_.units);
  recipe.add_flags(flags);
  std::ranges::copy(copy.extra_files, std::back_inserter(recipe.files));
  std::ranges::copy(headers_.files, std::back_inserter(recipe.files));
  if (sanitize && language.sanitizers) {
    recipe.files.push_back(language.sanitizers->settings);
    recipe.add_flags({recipe.files.back().name});
  }
  if (language.worker && language.worker->is_linked) link_fork_server(recipe, user_flags_);

  // Outside the sandbox a build can read files that the key does not cover, so it is not cached.
  const bool isolated = options_.sandbox;
  const CacheKey key = recipe.key();
  if (auto files = isolated ? cache_.load(key) : std::nullopt) {
    if (files->size() == 1 && files->front().name == kRefusalName) {
      return {.errors = std::move(files->front().bytes)};
    }
    return {.succeeded = true, .files = std::move(*files)};
  }

  Recipe faster = recipe;
  const bool moves_testlib =
      isolated && use_precompiled(faster, copy, headers_, user_flags_, options_);
  std::optional<Reply> warm_reply =
      warm != nullptr ? warm->execute(recipe.command.words, recipe.files, options_.deadline)
                      : std::nullopt;
  Reply reply = warm_reply ? std::move(*warm_reply) : faster.execute(options_);
  // The program may depend on the order of its includes, and its errors must name its own files.
  if (moves_testlib && reply.outcome.crashed()) reply = recipe.execute(options_);
  enforce_limits(reply.outcome, build_limits(language, options_), start_of_file(copy.user_path));
  if (!reply.outcome.succeeded()) {
    refusals_.emplace_back(key, errors_of_the_source(copy, whole, reply.outcome.errors));
    return {.errors = refusals_.back().second};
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

Compiled Compiler::run_script(const Language& language, LocatedCommand command,
                              std::vector<File> files, const std::string& name, Caching caching) {
  // Nothing in a sandbox can change a file's mode, and every file of a program is executable
  // anyway. So the script's usual last line, chmod +x run, gets a chmod that does nothing.
  const Command start{"/bin/sh", "-c", R"(PATH=$0:$PATH exec "$@")", "/program"};
  command.words.insert(command.words.begin(), start.begin(), start.end());
  const Recipe recipe{language, std::move(command), std::move(files), {{"chmod", "#!/bin/sh\n"}}};
  if (auto made = options_.sandbox ? cache_.load(recipe.key()) : std::nullopt) {
    return {.succeeded = true, .files = std::move(*made)};
  }
  Reply reply = recipe.execute(options_);
  enforce_limits(reply.outcome, build_limits(language, options_), name);
  // The status of a shell that did not find a command.
  if (reply.outcome.exited_with(127)) {
    throw Unavailable(printable(tr("the build script of {} needs a tool that is not installed: {}",
                                   name, up_to(reply.outcome.errors, "\n"))));
  }
  const bool succeeded = reply.outcome.succeeded();
  if (options_.sandbox && succeeded &&
      (caching == Caching::on_success || reply.outcome.errors.empty()))
    cache_.store(recipe.key(), reply.files);
  return {succeeded, std::move(reply.files), std::move(reply.outcome.errors)};
}

}  // namespace upsolve::run
