// What can be told of a language, a source or a built program without building anything.

#include "run/build/artifact.hpp"
#include "run/build/sources.hpp"
#include "run/languages/language.hpp"
#include "run/program.hpp"

namespace upsolve::run {

std::vector<std::string_view> language_ids() {
  std::vector<std::string_view> ids;
  for (const Language& language : languages()) ids.push_back(language.id);
  return ids;
}

std::string extension_of(std::string_view language) {
  const Language* known = language_of_id(language);
  return known == nullptr ? "" : std::filesystem::path(known->source_name).extension().string();
}

bool looks_like_program(const std::filesystem::path& path) {
  return language_of_extension(path) != nullptr;
}

bool is_runnable(const std::filesystem::path& path) {
  try {
    sources_of({path});
    return exists(path);
  } catch (const std::runtime_error&) {
    return false;
  }
}

std::string language_of(const Source& source) {
  const Language* language = source.command ? nullptr : sources_of(source).language;
  return std::string((language == nullptr ? command_language() : *language).id);
}

model::Allowance allowance_of(std::string_view language) {
  const Language* known = language_of_id(language);
  model::Allowance allowance = known == nullptr ? model::Allowance() : known->allowance;
  allowance.language = language;
  if (known != nullptr) allowance.title = known->title;
  return allowance;
}

std::vector<model::Allowance> listed_allowances() {
  std::vector<model::Allowance> listed;
  for (const Language& language : languages()) {
    if (!language.title.empty()) listed.push_back(allowance_of(language.id));
  }
  return listed;
}

bool starts_slowly(const Program& program) {
  const Artifact& artifact = *program.artifact;
  return !artifact.language->worker && !artifact.command.words.front().starts_with("/program/");
}

double seconds_to_start(const Program& program) {
  const std::optional<WarmWorker>& worker = program.artifact->language->worker;
  return !worker || worker->is_linked ? 0 : worker->forks ? 0.02 : 0.15;
}

bool can_sanitize(std::string_view language) {
  const Language* known = language_of_id(language);
  return known != nullptr && known->sanitizers;
}

}  // namespace upsolve::run
