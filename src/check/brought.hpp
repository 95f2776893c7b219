#pragma once

// Makes the programs and files that a user brings into parts of a Problem. All of these throw
// UserError for one that is unusable, then or when it is used, and Unavailable.

#include <filesystem>

#include "model/problem.hpp"

namespace upsolve::check {

void add_reference(model::Problem& problem, const std::filesystem::path& path, bool sandbox);

/// Called as testlib's are, with the files of the input, the output and the answer.
void add_checker(model::Problem& problem, const std::filesystem::path& path, bool sandbox);

/// The format's `require program` lines, whose paths start from `folder`.
void add_guarantees(model::Problem& problem, const std::filesystem::path& folder, bool sandbox);

// These two pass over an input that a narrowed format refuses. Otherwise that is an error.

/// Called with a seed as its one argument.
void add_generator(model::Problem& problem, const std::filesystem::path& path, bool sandbox);

/// NAME.in, with NAME.ans, NAME.out or NAME.a where there is one, at any depth.
void add_tests(model::Problem& problem, const std::filesystem::path& folder);

}  // namespace upsolve::check
