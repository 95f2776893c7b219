#pragma once

#include <vector>

#include "load/statements/statement_file.hpp"
#include "run/file.hpp"

namespace upsolve::packaging {

/// The files of an ordinary problem folder that holds all that was read from a statement. Where
/// many answers are right, it has a checker that gives no verdict until it is filled in.
std::vector<run::File> folder_of(const load::StatementPart& part, const statement::Statement& read);

}  // namespace upsolve::packaging
