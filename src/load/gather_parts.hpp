#pragma once

#include <set>
#include <string>

#include "load/parts.hpp"
#include "load/problem_request.hpp"
#include "model/description.hpp"
#include "model/listed_problem.hpp"

namespace upsolve::load {

constexpr std::size_t kMostFormatBytes = 64 << 10;

/// The parts of a folder or package, with those that flags give in their place.
struct GatheredParts : Parts {
  /// What the user gave in place of the problem's own: programs by their names, and whether the
  /// tests. A fault in one of these is an error, where a folder's part is named and passed over.
  std::set<std::string> asked_for;
  bool tests_asked_for = false;
  std::optional<model::ListedProblem> listed;  ///< Where the problem is a collection's.
  bool needs_its_statement = false;            ///< It is read whatever other parts there are.
  bool has_read_its_statement = false;
  std::optional<model::Message> why_no_format;  ///< Where a statement gives nothing but samples.
  std::string url_to_fetch;  ///< As a word of the shell, where its statement would give a format.
  std::optional<model::Signature> function;  ///< Where its solutions are functions.
  bool statement_is_for_programs = false;
};

/// Throws UserError, also for flags that contradict each other or the problem.
GatheredParts gather_parts(const ProblemRequest& request, bool is_for_a_check = false);

/// Fills in from the statement, if there is one, what the other parts leave open. Throws UserError
/// if it is needed and cannot be read.
void add_statement(GatheredParts& parts, bool is_for_a_check);

/// What the references, or else the programs to be checked, say of the function that they define.
std::optional<model::Signature> signature_in_the_sources(const GatheredParts& parts,
                                                         const ProblemRequest& request);

/// Decides whether solutions are functions. If so, results are compared as values, and each
/// reference learns the signature.
void settle_the_function(GatheredParts& parts, const ProblemRequest& request);

/// Lets programs find headers and modules in the folders of -I, after their own folders.
/// `gather_parts` does this for every part that it returns.
void add_include_folders(const ProblemRequest& request, ProgramPart& part);
void add_include_folders(const ProblemRequest& request, Parts& parts);

/// The program of a format's `require program NAME`.
ProgramPart program_required_by(const std::filesystem::path& format, const std::string& name,
                                const ProblemRequest& request);

/// Gives a collection's problem its id and its credit.
void describe_as_listed(const GatheredParts& parts, model::Description& description);

}  // namespace upsolve::load
