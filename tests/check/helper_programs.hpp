#pragma once

#include <memory>
#include <string>

#include "run/helper_program.hpp"
#include "support/files.hpp"
#include "view/text/wording.hpp"

namespace upsolve::check {

/// A checker or an interactor that is given as text.
inline std::shared_ptr<run::HelperProgram> helper_from(std::string_view name,
                                                       std::string_view text) {
  const TemporaryFolder folder;
  write_file(folder.path() / name, text);
  return std::make_shared<run::HelperProgram>(model::verbatim(name),
                                              run::Source{folder.path() / name},
                                              run::BuildOptions{.given_files = true});
}

/// The words of the ProblemError that the action throws. Empty if it throws none.
inline std::string fault_of(const auto& action) {
  try {
    action();
  } catch (const model::ProblemError& error) {
    return view::in_words(error.cause());
  }
  return "";
}

}  // namespace upsolve::check
