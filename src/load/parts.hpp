// What a problem's folder or package holds, before anything is read in full or built.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/judge_rules.hpp"
#include "model/message.hpp"
#include "model/test_details.hpp"
#include "run/program.hpp"
#include "support/temporary.hpp"

namespace upsolve::load {

/// How a helper program is called, and what its exit status means.
enum class Convention {
  testlib,
  icpc,
  testcase_ac,  ///< As testlib, but a checker gets outputs without trailing blanks.
};

struct ProgramPart {
  std::string name;  ///< For messages: its path as the user would type it.
  run::Source source;
  std::vector<std::string> arguments;
  Convention convention = Convention::testlib;
};

/// An input comes from exactly one of `input_file`, `input_text` and `generator`.
struct TestPart {
  /// What is done to the bytes of its input and its answer.
  enum class Bytes {
    as_they_look,  ///< They lose what an editor adds unseen.
    without_crlf,
    unchanged,
  };

  std::string name;
  std::optional<std::filesystem::path> input_file;
  std::optional<std::string> input_text;
  std::optional<ProgramPart> generator;  ///< Is run with its own arguments, and no seed.
  std::optional<std::filesystem::path> answer_file;
  std::optional<std::string> answer_text;
  Bytes bytes = Bytes::as_they_look;
  model::TestGroup group;
  std::vector<std::string> arguments;        ///< For the solution.
  std::vector<std::filesystem::path> files;  ///< For the solution's working folder.
};

/// A statement that has been found, and not yet read.
struct StatementPart {
  std::string name;  ///< For messages: its path as the user would type it, or its URL.
  std::filesystem::path path;
  std::string url;          ///< Of its problem, where that is known without reading it.
  bool is_a_guess = false;  ///< It may as well be notes or an input, so it need not be readable.
};

/// The format that was read from a statement.
struct StatementFormat {
  std::string text;
  std::string cautious_text;  ///< A narrower one that keeps what all samples share, or empty.
};

struct Parts {
  std::string title;
  std::string url;
  std::string statement;  ///< Markdown, where there is such a file.
  std::optional<double> seconds;
  std::optional<std::int64_t> megabytes;
  model::JudgeRules rules;
  bool is_package = false;  ///< A judge's own package, whose tests are known to be legal.
  bool has_accepted_solutions = false;  ///< A judge has accepted the references.
  bool has_fast_references() const { return is_package || has_accepted_solutions; }
  bool allows_many_answers = false;    ///< The judge has a checker, whether or not it is here.
  bool needs_an_interactor = false;    ///< The problem is interactive, whether or not one is here.
  bool states_its_comparison = false;  ///< A manifest does, so a statement has no say in that.

  std::optional<StatementPart> statement_file;
  std::optional<std::filesystem::path> format;
  std::optional<StatementFormat> statement_format;  ///< Only where there is no other format.
  bool has_a_format() const { return format || statement_format; }
  std::vector<ProgramPart> validators;  ///< An input must pass every one.
  std::vector<ProgramPart> generators;  ///< Each gets a seed after its own arguments.
  std::vector<ProgramPart> references;  ///< The most trusted and the quickest first.
  std::vector<ProgramPart> rejected;    ///< Known to be wrong or too slow.
  std::optional<ProgramPart> checker;
  std::optional<ProgramPart> interactor;
  std::vector<TestPart> tests;
  /// The distinct groups of a package's tests, the last first: it usually has the full bounds.
  std::vector<model::TestGroup> groups;
  /// The accepted solutions whose times give a derived limit. None for one that cannot run.
  std::vector<std::optional<ProgramPart>> timed_solutions;
  /// Files such as scratch.in, with neither an answer nor a test's name. They become tests only
  /// where something can tell whether they are legal inputs.
  std::vector<TestPart> stray_inputs;
  /// The files named after the solution that have or make inputs, but for a test with no answer.
  std::vector<std::filesystem::path> own_inputs;

  /// Names each part that cannot be used, and why. A "rule-is-unsupported" forbids any verdict.
  std::vector<model::Message> warnings;
  /// A validator is among those parts, so the others may allow more than the statement does.
  bool lacks_a_validator = false;
  std::shared_ptr<TemporaryFolder> scratch;  ///< Holds an unpacked zip or generated headers.

  /// Whether some test gives a solution arguments or files, which no new input could have.
  bool has_tests_with_extras() const;
  bool groups_differ_in_what_is_legal() const;
};

/// Whether there is a part that has or makes inputs.
bool has_inputs(const Parts& parts);

/// The parts in a folder of any known layout, or in a package's zip. It only reads, and no path or
/// link leads it outside. `solution` tells which of a contest's files belong to the problem. Throws
/// UserError for a manifest or a zip that is damaged or too large.
Parts read_parts(const std::filesystem::path& path,
                 const std::optional<std::filesystem::path>& solution = {});

/// The tests at any depth of a folder, for --tests. Throws UserError if there are none.
std::vector<TestPart> tests_in(const std::filesystem::path& folder);

}  // namespace upsolve::load
