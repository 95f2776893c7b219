// A problem's own programs, as other judges call them. Each becomes a folder with the scripts
// `build` and `run`, and `run` translates between the conventions.
#pragma once

#include <span>

#include "export/files.hpp"
#include "load/parts.hpp"

namespace upsolve::packaging {

// These add the program under `folder`, and throw UserError for one that cannot be carried.

void carry_as_output_validator(const load::ProgramPart& checker, const std::string& folder,
                               Files& files);
void carry_as_input_validator(const load::ProgramPart& validator, const std::string& folder,
                              Files& files);
/// For `oj test --judge-command`, which calls it as testlib does.
void carry_as_oj_judge(const load::ProgramPart& checker, const std::string& folder, Files& files);
/// An output validator that minds the layout. Its arguments are a comparison's mode, and the flags
/// of the judges' default validator.
void carry_comparison(std::span<const std::string> arguments, const std::string& folder,
                      Files& files);

}  // namespace upsolve::packaging
