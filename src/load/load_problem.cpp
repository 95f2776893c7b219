#include "load/load_problem.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <filesystem>

#include "inputs/format_source.hpp"
#include "inputs/generator_source.hpp"
#include "judging/checkers.hpp"
#include "judging/oracles.hpp"
#include "load/test_files.hpp"
#include "problems/problems.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace upsolve::load {
namespace {

using model::message;

constexpr std::size_t kMostFormatBytes = 64 << 10;
constexpr model::Limits kUsualLimits{.seconds = 2, .megabytes = 512};

bool names_a_format(const std::string& name) {
  return strcasecmp(std::filesystem::path(name).extension().c_str(), ".format") == 0;
}

model::Comparison comparison_in(const ProblemRequest& request) {
  const auto refuse_beside_checker = [&](bool given, std::string_view flag) {
    if (given && request.checker)
      throw UserError(fmt::format("a checker does all the comparing; leave out {}", flag));
  };
  refuse_beside_checker(request.tolerance.has_value(), "--tolerance");
  refuse_beside_checker(request.compare.has_value(), "--compare");
  refuse_beside_checker(request.ignore_case, "--ignore-case");
  const std::string spelling = request.compare.value_or("words");
  const auto mode = model::mode_named(spelling);
  if (!mode)
    throw UserError(fmt::format("--compare is \"{}\"; choose words, lines or exact", spelling));
  return {.mode = *mode, .ignore_case = request.ignore_case, .tolerance = request.tolerance};
}

std::vector<model::Mistake<model::Input>> mistakes_of(const problems::BuiltIn& built_in) {
  std::vector<model::Mistake<model::Input>> all;
  for (const problems::Mistake& mistake : built_in.mistakes) {
    all.push_back({mistake.id, mistake.hint});
    for (const problems::Variant& variant : mistake.variants) {
      all.back().variants.emplace_back([&variant](const model::Input& input) {
        return variant(input.structure<format::Input>());
      });
    }
  }
  return all;
}

/// Puts a problem together from a request, part by part.
class Loader {
 public:
  Loader(const ProblemRequest& request, const Deadline& deadline)
      : request_(request), deadline_(deadline), built_in_(problems::find(request.name)) {}

  model::Problem load() && {
    describe();
    const model::Comparison comparison = comparison_in(request_);
    apply_limits();
    problem_.inputs = inputs::format_source(rules());
    GivenTests given;
    if (request_.tests) given = read_tests(*request_.tests, *problem_.inputs, deadline_);
    problem_.tests = std::move(given.tests);
    add_oracle(std::move(given));
    add_checker(comparison);
    if (request_.generator) {
      problem_.inputs = inputs::with_generators(
          problem_.inputs,
          {std::make_shared<inputs::Generator>(
              helper(message("the-generator", *request_.generator), *request_.generator))});
    }
    return std::move(problem_);
  }

 private:
  void describe() {
    model::Description& description = problem_.description;
    if (built_in_ != nullptr) {
      if (request_.reference || request_.checker || request_.tolerance) {
        throw UserError(built_in_->name +
                        " is built in and has its own answers; leave out --reference, --checker "
                        "and --tolerance");
      }
      description = problems::describe(*built_in_);
      problem_.mistakes = mistakes_of(*built_in_);
    } else if (names_a_format(request_.name)) {
      description.name = request_.name;
      description.title = std::filesystem::path(request_.name).stem();
      description.limits.base = kUsualLimits;
      description.format = read_file(request_.name, kMostFormatBytes);
    } else {
      throw UnknownProblem(request_.name);
    }
  }

  void apply_limits() {
    model::JudgeLimits& limits = problem_.description.limits;
    if (request_.time_limit)
      limits = {.base = {*request_.time_limit, limits.base.megabytes}, .same_time_for_all = true};
    if (request_.memory_limit) {
      limits.base.megabytes = *request_.memory_limit;
      limits.same_memory_for_all = true;
    }
  }

  inputs::FormatRules rules() {
    std::string& text = problem_.description.format;
    inputs::FormatRules made{.narrowed = !request_.narrowings.empty(), .built_in = built_in_};
    try {
      made.format = format::parse(text, request_.narrowings);
    } catch (const format::FormatError& error) {
      throw UserError(fmt::format("{}: {}", request_.name, error.what()));
    }
    for (const std::string& narrowing : request_.narrowings)
      text += fmt::format("{}# --set {}\n", text.ends_with('\n') ? "" : "\n", narrowing);
    made.format.source = text;
    for (const std::string& name : made.format.programs) {
      const std::string path = std::filesystem::path(request_.name).parent_path() / name;
      made.programs.push_back(
          inputs::required_program(path, helper(message("the-program", path), path)));
    }
    return made;
  }

  void add_oracle(GivenTests given) {
    if (built_in_ != nullptr) {
      // Its own answers are exact, and a file's may not be.
      problem_.oracle = judging::solver_oracle([built_in = built_in_](const model::Input& input) {
        return built_in->methods.front().answer(input.structure<format::Input>());
      });
      return;
    }
    std::shared_ptr<model::Oracle> reference;
    if (const auto& path = request_.reference)
      reference = judging::reference_oracle(helper(message("the-reference", *path), *path));
    if (!given.unanswered.empty()) {
      problem_.warnings.push_back(reference
                                      ? message("tests-answered-by-the-reference", given.unanswered)
                                      : message("tests-lack-answers", given.unanswered));
    }
    problem_.oracle = judging::answer_file_oracle(std::move(given.answers), reference);
  }

  void add_checker(const model::Comparison& comparison) {
    std::optional<std::string> heading;
    if (built_in_ != nullptr && built_in_->verdict_lines) heading = built_in_->verdict_lines->legal;
    const auto& path = request_.checker;
    problem_.checker =
        path ? judging::testlib_checker(helper(message("the-checker", *path), *path, true))
             : judging::comparing_checker(comparison, heading);
  }

  std::shared_ptr<run::HelperProgram> helper(model::Message name, const std::string& path,
                                             bool given_files = false) const {
    run::Source source{path};
    source.sees_neighbours = true;
    source.root = "/";
    run::BuildOptions options{.sandbox = !request_.no_sandbox, .given_files = given_files};
    options.deadline = deadline_;
    return std::make_shared<run::HelperProgram>(std::move(name), source, options);
  }

  const ProblemRequest& request_;
  const Deadline& deadline_;
  const problems::BuiltIn* built_in_;
  model::Problem problem_;
};

}  // namespace

model::Problem load_problem(const ProblemRequest& request, const Deadline& deadline) {
  return Loader(request, deadline).load();
}

const problems::BuiltIn& built_in(const std::string& name, std::string_view what_is_done) {
  if (const problems::BuiltIn* found = problems::find(name)) return *found;
  if (!names_a_format(name)) throw UnknownProblem(name);
  throw UserError(
      fmt::format("only a built-in problem can be {}; upsolve list names them", what_is_done));
}

}  // namespace upsolve::load
