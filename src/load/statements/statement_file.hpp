// A statement's text: from a file, or from a page that is downloaded once and then cached.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "load/parts.hpp"
#include "statement/statement.hpp"

namespace upsolve::load {

/// The statement that a path or a URL names. This is the one place that downloads a page, and it
/// keeps only one that is a statement. Throws UserError, Unavailable and Interrupted.
StatementPart statement_named(const std::string& word);

/// The page of a URL, if it has been downloaded before.
std::optional<StatementPart> cached_statement(const std::string& url);

/// In UTF-8, however it was saved. Throws UserError.
std::string text_of(const StatementPart& part);

/// `samples` are for a statement that shows none. Throws a UserError that names the file.
statement::Statement read_statement(const StatementPart& part,
                                    std::vector<statement::Sample> samples = {},
                                    const std::optional<model::Signature>& function = {});

/// False too for a file that cannot be read.
bool has_samples(const StatementPart& part);

}  // namespace upsolve::load
