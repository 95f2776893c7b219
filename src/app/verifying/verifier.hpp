// A problem while it is verified. Only app/verify.cpp and this folder use it.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>

#include "app/verify.hpp"
#include "check/check.hpp"
#include "check/problem.hpp"
#include "load/gather_parts.hpp"
#include "load/helper_builds.hpp"

namespace upsolve::app {

struct Verifier {
  const load::ProblemRequest& request;
  const load::GatheredParts& parts;
  load::HelperBuilds& builds;
  const upsolve::check::Options& options;
  const Deadline& deadline;
  const OnVerifyStep& on_step;
  model::Verification& result;
  bool& lacks_a_tool;  ///< This machine cannot build one of its programs.
  /// Says what is legal. Null where the problem has no format and no validator that works.
  std::shared_ptr<const model::InputSource> rules;

  void find(std::string id, model::Message text, std::optional<std::string> input = {}) const {
    result.findings.push_back({std::move(id), std::move(text), std::move(input)});
  }
  /// For a part's failed trial, which every search meets again.
  void find_once(std::string id, model::Message text) const {
    const auto is_alike = [&](const model::Finding& one) { return one.text.id == text.id; };
    if (std::ranges::none_of(result.findings, is_alike)) find(std::move(id), std::move(text));
  }
  void note(model::Message text) const { result.notes.push_back(std::move(text)); }
  /// Null, with a finding or a note, for a program that cannot be used.
  load::HelperBuilds::Helper built(load::Role role, const load::ProgramPart& part) const;
};

/// The tests and the generators' inputs are legal.
void verify_inputs(const Verifier& verifier);
/// The validator or the format can be drawn from.
void verify_drawing(const Verifier& verifier, const model::InputSource& source);
/// The references give the tests' answers, and agree with each other.
void verify_references(const Verifier& verifier, const check::Problem& problem);
/// Each program that is known to be wrong fails.
void verify_wrong_programs(const Verifier& verifier, const check::Problem& problem);

}  // namespace upsolve::app
