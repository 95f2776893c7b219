// metadata.yaml, which is testcase.ac's with upsolve's own keys added.

#include "load/judge_rules.hpp"
#include "load/packages/layouts.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

constexpr std::string_view kOwnKeys = "compare ignore_case tolerance input_file output_file";
constexpr std::string_view kOtherKeys =
    " upsolve timeLimitMs memoryLimitMb isSpecialJudge interactive";

void refuse_unknown_rules(const Setting& metadata) {
  const std::vector<std::string> keys =
      metadata.unknown_rules(std::string(kOwnKeys).append(kOtherKeys));
  if (!keys.empty())
    throw model::ProblemError(model::message("key-is-unknown", metadata.file, keys.front()));
  for (const Setting& setting : metadata["upsolve"].children) {
    if (!is_listed(setting.key, kOwnKeys))
      setting.refuse(
          tr("left out: the keys under upsolve are compare, ignore_case, tolerance, input_file and "
             "output_file"));
  }
}

const Setting& own_setting(const Setting& metadata, std::string_view key) {
  const Setting& nested = metadata["upsolve"][key];
  return nested ? nested : metadata[key];
}

}  // namespace

bool is_of_testcase_ac(const Setting& metadata) {
  return metadata["timeLimitMs"] || metadata["isSpecialJudge"];
}

void read_metadata(const Setting& metadata, Parts& parts) {
  parts.title = metadata["title"].text();
  parts.url = metadata["externalLink"].text();
  parts.seconds = metadata["timeLimitMs"].seconds(1000);
  parts.megabytes = metadata["memoryLimitMb"].megabytes();
  parts.needs_an_interactor = metadata["interactive"].is_true();
  if (metadata["outputOnly"].is_true())
    parts.tests.push_back({.name = "the empty input", .input_text = ""});
  refuse_unknown_rules(metadata);
}

void read_rules(const Setting& metadata, Parts& parts) {
  model::JudgeRules rules = rules_of_the_judge_at(parts.url);
  const auto file = [&](std::string_view key, const std::string& of_cph) {
    return own_setting(metadata, key) ? own_setting(metadata, key).file_name() : of_cph;
  };
  rules.input_file = file("input_file", parts.rules.input_file);
  rules.output_file = file("output_file", parts.rules.output_file);
  parts.rules = std::move(rules);
  model::Comparison& comparison = parts.rules.comparison;
  const Setting& compare = own_setting(metadata, "compare");
  if (compare) {
    const auto mode = model::mode_named(compare.text());
    if (!mode) compare.refuse(tr("auto, words, lines, baekjoon, exact or values"));
    comparison.mode = *mode;
  }
  comparison.ignore_case = own_setting(metadata, "ignore_case").is_true();
  comparison.tolerance = own_setting(metadata, "tolerance").number(1);
  const bool has_a_rule = compare || comparison.ignore_case || comparison.tolerance;
  parts.states_its_comparison = has_a_rule || metadata["isSpecialJudge"];
  if (metadata["isSpecialJudge"].is_true() && !has_a_rule) parts.allows_many_answers = true;
}

}  // namespace upsolve::load
