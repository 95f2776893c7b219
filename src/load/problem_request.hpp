#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/message.hpp"
#include "model/signature.hpp"

namespace upsolve::load {

/// A problem's name or path, and the parts and limits that the user adds to it.
struct ProblemRequest {
  std::string name;  ///< Empty where the flags, or the solution's folder, give all the parts.
  std::vector<std::string> narrowings;
  bool no_sandbox = false;
  /// Each program is a path or a command line.
  std::vector<std::string> references;
  std::vector<std::string> generators;
  std::vector<std::string> validators;
  std::optional<std::string> checker;
  std::optional<std::string> interactor;
  std::optional<double> tolerance;
  std::optional<std::string> compare;
  bool ignore_case = false;
  std::optional<std::string> any_order;
  std::optional<std::string> tests;
  std::optional<std::string> additions;  ///< A folder of the user's parts, laid over the problem's.
  std::optional<std::string> input;      ///< The one input to run, in place of all others.
  std::optional<double> time_limit;
  std::optional<std::int64_t> memory_limit;
  std::vector<std::string> include_folders;
  /// The program to be checked, where there is just one. It is no part of its own problem.
  std::optional<std::string> solution;
  std::optional<model::Signature> function;  ///< Where the programs to be checked are functions.
  /// The search need not wait for the builds of a folder's generators, if it can draw meanwhile.
  bool starts_early = false;
  std::optional<model::Message> guess;  ///< Where `name` was guessed: which problem, and why.
};

/// Whether flags give any part, and whether they give one that has or makes inputs.
bool gives_a_part(const ProblemRequest& request);
bool gives_inputs(const ProblemRequest& request);

/// Whether a word is the name, id or URL of a built-in problem or a collection's, or the path of a
/// format, a folder or a zip.
bool names_a_problem(const std::string& word);
bool names_a_format(const std::string& word);
bool names_a_folder_or_zip(const std::string& word);
/// Whether a word may be a statement: a web address, or a file with one of their extensions.
bool names_a_statement(const std::string& word);
bool is_a_web_address(const std::string& word);

/// Whether flags say how outputs are compared.
bool gives_a_comparison(const ProblemRequest& request);

/// The request as flags of the command line, without the problem's name.
std::vector<std::string> flags_of(const ProblemRequest& request);
/// The files and folders that it names, starting with the problem's name.
std::vector<std::string> paths_in(const ProblemRequest& request);

}  // namespace upsolve::load
