#include "diagnosis/instrument/instrumenter.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "diagnosis/instrument/mutant_schema.hpp"
#include "run/build/artifact.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kLargestSource = 200'000;
constexpr int kMostBuildsOfASchema = 5;
/// Some errors are reported once for a function, so refusing one edit at a time might never end.
constexpr int kBuildsBeforeRefusingUnits = 2;

int number_at_start(std::string_view text) {
  int number = 0;
  std::from_chars(text.begin(), text.end(), number);
  return number;
}

/// The lines of a file that the compiler's errors name.
std::set<int> lines_refused(std::string_view errors, const std::string& file) {
  std::set<int> found;
  std::set<int> undeclared;
  for (const std::string_view line : lines(errors)) {
    if (!line.starts_with(file + ':') || mentions(line, ": note:") || mentions(line, ".warn."))
      continue;
    if (const int number = number_at_start(line.substr(file.size() + 1)))
      (mentions(line, "was not declared") ? undeclared : found).insert(number);
  }
  // After an error g++ skips the rest of a declaration, and then misses its other names.
  return found.empty() ? undeclared : found;
}

std::string used_source(const run::Program& program, const Prober& prober) {
  const Code code(source_text(program), program.artifact->language->syntax);
  // The driver of a solution that is a function calls it from outside the source.
  if (program.function) return std::string(code.source());
  return without_unused_functions(code, prober.outline(code), prober.unused_body);
}

}  // namespace

std::vector<std::string> probe_arguments(int mutant, Probe probe, double seconds) {
  return {std::to_string(mutant),
          {static_cast<char>(probe)},
          std::to_string(std::lround(1000 * seconds))};
}

std::vector<std::pair<int, int>> probe_reports(const run::Outcome& outcome) {
  std::vector<std::pair<int, int>> reports;
  for (const std::string_view line : lines(outcome.errors)) {
    const std::vector<std::string_view> parts = words(following(line, "@upsolve "));
    if (parts.size() == 2)
      reports.emplace_back(number_at_start(parts[0]), number_at_start(parts[1]));
  }
  return reports;
}

std::unique_ptr<Instrumenter> Instrumenter::start(const run::Program& program,
                                                  const Deadline& deadline,
                                                  std::shared_ptr<run::WarmCompiler> compiler) {
  const Prober* prober = prober_of(program.artifact->language->id);
  const std::string_view text = source_text(program);
  // The runtime for Java can start only a classic main.
  if (prober == nullptr || !program.artifact->has_classic_main || text.empty() ||
      text.size() > kLargestSource)
    return nullptr;
  auto made = std::make_unique<Instrumenter>(program, *prober);
  made->compiler_ = std::move(compiler);
  made->first_build_ = std::async(std::launch::async, [own = made.get(), deadline] {
    std::vector<Edit> none;
    return own->instrumented(none, deadline);
  });
  return made;
}

Instrumenter::Instrumenter(run::Program program, const Prober& prober)
    : program_(std::move(program)),
      prober_(prober),
      used_source_(used_source(program_, prober)),
      code_(used_source_, program_.artifact->language->syntax),
      outline_(prober.outline(code_)),
      helper_lines_(lines_of_helper_classes(code_, prober.is_python())) {
  // The value of a global in C must be a constant.
  for (Unit& unit : outline_.units) {
    if (program_.artifact->language->id == "c" && unit.kind == Unit::Kind::value &&
        unit.function < 0)
      unit.kind = Unit::Kind::fixed;
  }
}

std::vector<Edit> Instrumenter::edits(const Clues& clues,
                                      const std::set<int>& lines_that_ran) const {
  std::vector<Edit> all = small_edits(code_, outline_, prober_, clues, lines_that_ran);
  // An edit that spans an unused function would blank it in the user's text too.
  std::erase_if(all, [&](const Edit& edit) {
    return source().substr(edit.offset, edit.length) !=
           code_.source().substr(edit.offset, edit.length);
  });
  for (Edit& edit : all) {
    if (plain_units_.contains(edit.unit) || plain_units_.contains(edit.dropped_unit))
      edit.unit = Edit::kOwnBuild;
  }
  return all;
}

std::optional<std::pair<int, int>> Instrumenter::lines_around(const Edit& edit) const {
  return diagnosis::lines_around(code_, outline_, prober_,
                                 edit.dropped_unit < 0 ? edit.unit : edit.dropped_unit);
}

std::size_t Instrumenter::most_mutants_in_a_build() const {
  // A method of Java has at most 64 KB of code.
  return prober_.is_python() ? 5000 : prober_.is_java() ? 900 : 1200;
}

std::optional<run::Program> Instrumenter::instrumented(std::vector<Edit>& edits,
                                                       const Deadline& deadline) {
  const auto with_runtime = [&](std::string_view text) {
    return build(prober_.with_runtime(text, edits, program_), deadline);
  };
  if (prober_.is_python()) return with_runtime(used_source_).program;
  for (int builds = 0; builds < kMostBuildsOfASchema; ++builds) {
    const MutantSchema made = mutant_schema(code_, outline_, prober_, edits, plain_units_);
    const run::BuiltVariant built = with_runtime(made.text);
    if (built.program) return built.program;

    // First drop the edits whose own lines have errors.
    bool has_changed = false;
    std::set<int> source_lines;
    for (const int line : lines_refused(built.errors, program_.artifact->copy_name)) {
      if (line >= std::ssize(made.origins)) continue;
      const MutantSchema::Origin& origin = made.origins[line];
      for (Edit& edit : edits) {
        if (origin.gap < 0 || edit.unit != origin.gap) continue;
        edit.unit = Edit::kRefused;
        has_changed = true;
      }
      if (origin.edit < 0) source_lines.insert(origin.line);
      if (origin.edit < 0 || edits[origin.edit].unit < 0) continue;
      const int unit = std::exchange(edits[origin.edit].unit, Edit::kRefused);
      has_changed = true;
      for (Edit& edit : edits) {
        if (builds >= kBuildsBeforeRefusingUnits && edit.unit == unit) edit.unit = Edit::kRefused;
      }
    }
    if (has_changed) continue;
    // The errors are all in unedited code, so drop the edits that can cause errors elsewhere.
    for (Edit& edit : edits) {
      const bool is_suspect = edit.unit >= 0 && (edit.kind >= Edit::Kind::changes_flow ||
                                                 outline_.units[edit.unit].type == "var" ||
                                                 source_lines.contains(edit.line));
      if (is_suspect) edit.unit = Edit::kRefused;
      has_changed |= is_suspect;
    }
    if (has_changed) continue;
    // No edit is to blame, so the outline is wrong. Leave the units with errors as they were.
    for (int at = 0; at < std::ssize(outline_.units); ++at) {
      const TokenRange range = outline_.units[at].range;
      if (range.first == range.end) continue;
      const auto named = source_lines.lower_bound(code_[range.first].line);
      if (named != source_lines.end() && *named <= code_[range.end - 1].line)
        has_changed |= plain_units_.insert(at).second;
    }
    if (!has_changed) break;
  }
  return std::nullopt;
}

std::optional<run::Program> Instrumenter::mutant(const Edit& edit, const Deadline& deadline) const {
  return build({edit.applied_to(source())}, deadline).program;
}

std::optional<run::Program> Instrumenter::rewritten(Experiment experiment,
                                                    const Deadline& deadline) const {
  Code code(source(), program_.artifact->language->syntax);
  std::optional<Variant> variant = experiment != nullptr ? experiment(code) : std::nullopt;
  return variant ? build(std::move(*variant), deadline).program : std::nullopt;
}

}  // namespace upsolve::diagnosis
