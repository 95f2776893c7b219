// Which problem a program is for, where the user has named none. docs/learner/collections.md has
// the order.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/message.hpp"
#include "run/program.hpp"

namespace upsolve::load {

struct ProblemChoice {
  std::string name;                     ///< Empty where the program's folder is to be the problem.
  std::optional<model::Message> guess;  ///< Which problem `name` is, and on what ground.
  /// The folder, if it is the problem and has inputs, and those of them named after the program.
  std::filesystem::path folder;
  std::vector<std::filesystem::path> own_inputs;
  /// The id that the program gives, where nothing has that id and its folder has no inputs.
  std::string unknown_id;
};

/// Throws UserError for an ambiguous id. With `only_its_folder`, no id is looked for.
ProblemChoice problem_of(const run::Source& program, bool only_its_folder);

/// The judges' problems that a text links to, without the URLs' schemes.
std::set<std::string> problem_urls_in(std::string_view text);

/// Throws UserError if there is advice on where to get the problem with this id.
void advise_on_unknown_id(const std::filesystem::path& program, const std::string& id);

}  // namespace upsolve::load
