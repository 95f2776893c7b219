#include "run/probes/probed_source.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "run/build/artifact.hpp"
#include "run/probes/edits.hpp"
#include "run/probes/switched_source.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kLargestProbedSource = 200'000;
constexpr int kMostBuildsOfACopy = 5;
/// Some errors are reported once for a function, so refusing one edit at a time might never end.
constexpr int kBuildsBeforeRefusingUnits = 2;

int number_at_start(std::string_view text) {
  int number = 0;
  std::from_chars(text.begin(), text.end(), number);
  return number;
}

/// The lines of the source that the compiler's errors name.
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

}  // namespace

std::vector<std::string> probe_arguments(int edit, Probe probe, double seconds) {
  return {std::to_string(edit),
          {static_cast<char>(probe)},
          std::to_string(std::lround(1000 * seconds))};
}

std::vector<std::pair<int, int>> probe_reports(const Outcome& outcome) {
  std::vector<std::pair<int, int>> reports;
  for (const std::string_view line : lines(outcome.errors)) {
    const std::vector<std::string_view> parts = words(following(line, "@upsolve "));
    if (parts.size() == 2)
      reports.emplace_back(number_at_start(parts[0]), number_at_start(parts[1]));
  }
  return reports;
}

std::unique_ptr<ProbedSource> ProbedSource::of(const Program& program) {
  const Prober* prober = program.artifact->language->prober;
  const std::string_view text = source_text(program);
  if (prober == nullptr || text.empty() || text.size() > kLargestProbedSource) return nullptr;
  return std::make_unique<ProbedSource>(program, *prober);
}

ProbedSource::ProbedSource(Program program, const Prober& prober)
    : program_(std::move(program)),
      prober_(prober),
      tokens_(source_text(program_), program_.artifact->language->syntax),
      outline_(prober.outline(tokens_)) {}

std::vector<Edit> ProbedSource::edits(const Clues& clues) const {
  std::vector<Edit> all = small_edits(tokens_, outline_, prober_, clues);
  for (Edit& edit : all) {
    if (plain_units_.contains(edit.unit)) edit.unit = -1;
  }
  return all;
}

std::optional<std::pair<int, int>> ProbedSource::probed_lines(const Edit& edit) const {
  if (edit.unit < 0) return std::nullopt;
  for (int at = edit.unit; at >= 0; --at) {
    const Unit& unit = outline_.units[at];
    const int first = tokens_[unit.range.first].line;
    const bool has_a_probe =
        !prober_.switching || (unit.kind != Unit::Kind::value && unit.kind != Unit::Kind::step &&
                               unit.kind != Unit::Kind::fixed);
    if (at < edit.unit && first != edit.line) break;
    if (has_a_probe) return std::pair(first, tokens_[unit.range.end - 1].line);
  }
  return std::nullopt;
}

std::size_t ProbedSource::edits_of_a_copy() const {
  // A method of Java has at most 64 KB of code.
  return !prober_.switching ? 5000 : prober_.switching->casts_values ? 900 : 1200;
}

std::optional<Program> ProbedSource::with_probes(std::vector<Edit>& edits,
                                                 const Deadline& deadline) {
  if (!prober_.switching)
    return build_variant(program_, prober_.with_edits(text(), edits), deadline).program;
  for (int builds = 0; builds < kMostBuildsOfACopy; ++builds) {
    SwitchedSource made =
        switched_source(tokens_, outline_, *prober_.switching, edits, plain_units_);
    const BuiltVariant built = build_variant(
        program_, prober_.switching->complete(std::move(made.text), program_), deadline);
    if (built.program) return built.program;

    bool has_changed = false;
    std::set<int> source_lines;
    for (const int line : lines_refused(built.errors, program_.artifact->copy_name)) {
      if (line >= std::ssize(made.origins)) continue;
      const SwitchedSource::Origin& origin = made.origins[line];
      if (origin.edit < 0) source_lines.insert(origin.line);
      if (origin.edit < 0 || edits[origin.edit].unit < 0) continue;
      const int unit = std::exchange(edits[origin.edit].unit, Edit::kRefused);
      has_changed = true;
      for (Edit& edit : edits) {
        if (builds >= kBuildsBeforeRefusingUnits && edit.unit == unit) edit.unit = Edit::kRefused;
      }
    }
    // An error outside every edit may still be an edit's doing, so those have their turn first.
    if (has_changed) continue;
    for (Edit& edit : edits) {
      const bool is_suspect = edit.unit >= 0 && (edit.kind == Edit::Kind::changes_flow ||
                                                 outline_.units[edit.unit].type == "var" ||
                                                 source_lines.contains(edit.line));
      if (is_suspect) edit.unit = Edit::kRefused;
      has_changed |= is_suspect;
    }
    if (has_changed) continue;
    for (int at = 0; at < std::ssize(outline_.units); ++at) {
      const TokenRange range = outline_.units[at].range;
      const auto named = source_lines.lower_bound(tokens_[range.first].line);
      if (named != source_lines.end() && *named <= tokens_[range.end - 1].line)
        has_changed |= plain_units_.insert(at).second;
    }
    if (!has_changed) break;
  }
  return std::nullopt;
}

std::optional<Program> ProbedSource::with_edit(const Edit& edit, const Deadline& deadline) const {
  return build_variant(program_, {edit.applied_to(text())}, deadline).program;
}

std::optional<Program> ProbedSource::copy_for(Experiment experiment,
                                              const Deadline& deadline) const {
  std::optional<Variant> variant = prober_.copy_for(experiment, tokens_);
  return variant ? build_variant(program_, std::move(*variant), deadline).program : std::nullopt;
}

}  // namespace upsolve::run
