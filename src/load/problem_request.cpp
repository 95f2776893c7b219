#include "load/problem_request.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <filesystem>

#include "load/collections/catalogue.hpp"
#include "problems/problems.hpp"
#include "support/text.hpp"

namespace upsolve::load {
namespace {

bool has_the_extension(const std::string& word, const char* extension) {
  return strcasecmp(std::filesystem::path(word).extension().c_str(), extension) == 0;
}

}  // namespace

bool gives_inputs(const ProblemRequest& request) {
  return request.tests || !request.generators.empty();
}

bool gives_a_part(const ProblemRequest& request) {
  return gives_inputs(request) || !request.references.empty() || !request.validators.empty() ||
         request.checker || request.interactor;
}

bool gives_a_comparison(const ProblemRequest& request) {
  return request.compare || request.ignore_case || request.tolerance || request.any_order;
}

bool names_a_format(const std::string& word) { return has_the_extension(word, ".format"); }

bool names_a_folder_or_zip(const std::string& word) {
  std::error_code missing;
  return has_the_extension(word, ".zip") || has_the_extension(word, ".kpp") ||
         std::filesystem::is_directory(word, missing);
}

bool is_a_web_address(const std::string& word) {
  return word.starts_with("https://") || word.starts_with("http://");
}

bool names_a_statement(const std::string& word) {
  const std::string extension = in_lower_case(std::filesystem::path(word).extension());
  return is_a_web_address(word) || is_listed(extension, ".html .htm .md .tex .txt");
}

bool names_a_problem(const std::string& word) {
  if (problems::find(word) != nullptr || names_a_format(word) || names_a_folder_or_zip(word))
    return true;
  std::error_code missing;
  return !word.empty() && !std::filesystem::exists(word, missing) &&
         !Catalogue().matches(word).empty();
}

std::vector<std::string> flags_of(const ProblemRequest& request) {
  std::vector<std::string> flags;
  const auto add = [&](const char* flag, const auto& value) {
    if (value) flags.insert(flags.end(), {flag, fmt::format("{}", *value)});
  };
  const auto add_each = [&](const char* flag, const std::vector<std::string>& values) {
    for (const std::string& value : values) add(flag, &value);
  };
  add_each("--reference", request.references);
  add("--compare", request.compare);
  if (request.ignore_case) flags.emplace_back("--ignore-case");
  add("--any-order", request.any_order);
  add("--tolerance", request.tolerance);
  add("--checker", request.checker);
  add("--interactor", request.interactor);
  add_each("--generator", request.generators);
  add_each("--validator", request.validators);
  add("--tests", request.tests);
  add("--input", request.input);
  add("--time-limit", request.time_limit);
  add("--memory-limit", request.memory_limit);
  add_each("--set", request.narrowings);
  add_each("-I", request.include_folders);
  if (request.no_sandbox) flags.emplace_back("--no-sandbox");
  return flags;
}

std::vector<std::string> paths_in(const ProblemRequest& request) {
  std::vector<std::string> paths = {request.name};
  for (const auto* list : {&request.references, &request.generators, &request.validators})
    paths.insert(paths.end(), list->begin(), list->end());
  for (const auto* path : {&request.checker, &request.interactor, &request.tests, &request.input}) {
    if (*path) paths.push_back(**path);
  }
  return paths;
}

}  // namespace upsolve::load
