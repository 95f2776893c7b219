#pragma once

#include <vector>

#include "load/statements/statement_file.hpp"
#include "run/file.hpp"

namespace upsolve::packaging {

/// A checker in Python that reads an input of this format, and gives no verdict until it is filled
/// in.
std::string checker_skeleton(const std::string& format);

/// The files of an ordinary problem folder that holds all that was read from a statement. Where
/// many answers are right, it has a checker's skeleton.
std::vector<run::File> folder_of(const load::StatementPart& part, const statement::Statement& read);

}  // namespace upsolve::packaging
