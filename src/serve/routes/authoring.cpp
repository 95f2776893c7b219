// Help with a problem's parts: fetching, drafting and trying them. Nothing here writes a user's
// file.
#include "app/verify.hpp"
#include "export/statement_folder.hpp"
#include "format/infer/infer.hpp"
#include "inputs/format/format_source.hpp"
#include "load/gather_parts.hpp"
#include "load/statements/statement_file.hpp"
#include "serve/routes/routes.hpp"
#include "support/text.hpp"
#include "view/text/wording.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kExamplesShown = 3;
constexpr std::size_t kMostValuesOfAnExample = 60;
constexpr int kInputsLookedAt = 40;
constexpr double kSecondsForAPreview = 2;
constexpr double kSecondsForEachTrial = 3;
constexpr std::int64_t kInputsForEachTrial = 20;

std::vector<format::Sample> samples_in(const Json& fields) {
  std::vector<format::Sample> samples;
  for (const std::string input : fields.at("samples"))
    samples.push_back({tr("Sample {}", samples.size() + 1), without_trailing_blanks(input) + '\n'});
  return samples;
}

/// The first is the smallest, and the others are the most like real tests.
void draw_examples(const model::InputSource& source, const Deadline& deadline, Json& preview) {
  Json& examples = preview["examples"];
  const auto stream = source.stream(1, 1);
  for (int left = kInputsLookedAt; left > 0; --left) {
    const std::optional<model::Drawn> drawn = stream->next({.large = false}, deadline);
    if (!drawn) break;
    if (drawn->input.size().values > kMostValuesOfAnExample && !examples.empty()) continue;
    if (examples.size() == kExamplesShown) examples.erase(1);
    examples.push_back(drawn->input.text().substr(0, 2000));
  }
  if (examples.empty())
    preview["faults"].push_back(
        view::in_words(model::message("no-legal-input", stream->rejection())));
}

}  // namespace

Reply try_the_parts(Site& site, const Json& fields) {
  const load::ProblemRequest problem = problem_named(site, fields.at("problem"));
  const app::VerifyRequest request{.budget = kSecondsForEachTrial,
                                   .runs = kInputsForEachTrial,
                                   .no_sandbox = problem.no_sandbox,
                                   .additions = problem.additions};
  const int job = site.jobs.start([=](const std::stop_token& stop, const Update& update) {
    const model::Verification found =
        app::verify(problem.name, request, stop, [](const auto&) {}).verification;
    std::vector<model::Message> faults;
    for (const model::Finding& finding : found.findings) {
      // A reference gets no verdict only for the fault of another part.
      const model::Message& text = finding.text;
      const model::Message& fault =
          text.id == "no-verdict" ? std::get<model::Message>(text.values.back()) : text;
      // A part that is still missing is no fault of those that are there.
      const bool is_a_lack = is_listed(
          fault.id, "nothing-is-judged no-parts no-inputs no-usable-inputs interactor-is-missing");
      const bool is_repeated =
          text.id == "no-verdict" && std::ranges::count(faults, fault.id, &model::Message::id) > 0;
      if (!is_a_lack && !is_repeated) faults.push_back(fault);
    }
    for (const model::Message& note : found.notes) {
      if (note.id == "helper-passed-over") faults.push_back(note);
    }
    update([&](JobState& state) { state.faults = faults; });
  });
  return json_reply({{"job", job}});
}

Reply fetch_a_statement(Site& /*site*/, const Json& fields) {
  const std::string url = fields.at("url");
  if (!load::is_a_web_address(url))
    throw UserError(std::string(tr("Give an address that starts with https://.")));
  const load::StatementPart part = load::statement_named(url);
  return json_reply(
      {{"text", load::text_of(part)}, {"language", part.path.extension().string().substr(1)}});
}

Reply draft_a_format(Site& /*site*/, const Json& fields) {
  const std::vector<format::Sample> samples = samples_in(fields);
  if (samples.empty()) throw UserError(std::string(tr("Give a sample input first.")));
  return json_reply({{"text", format::draft_for_editing(samples)}});
}

Reply draft_a_checker(Site& /*site*/, const Json& fields) {
  return json_reply({{"text", packaging::checker_skeleton(fields.at("format"))}});
}

Reply preview_a_format(Site& /*site*/, const Json& fields) {
  const Deadline deadline = Deadline().within(kSecondsForAPreview);
  const std::string text = fields.at("format");
  Json preview{{"faults", Json::array()},
               {"lines", Json::array()},
               {"assumed", Json::array()},
               {"examples", Json::array()}};
  try {
    if (text.size() > load::kMostFormatBytes)
      throw UserError(tr("A format may have {} KB at most.", load::kMostFormatBytes >> 10));
    const format::Format parsed = format::parse(text);
    preview["assumed"] = parsed.assumed;
    const auto source = inputs::format_source({parsed});
    for (const format::Sample& sample : samples_in(fields)) {
      const model::Admission admission = source->admit(sample.text, deadline);
      if (!admission.input)
        preview["faults"].push_back(sample.name + ": " + view::in_words(admission.cause));
    }
    // A preview runs no program, and without the required ones its inputs could be illegal.
    if (parsed.programs.empty()) draw_examples(*source, deadline, preview);
  } catch (const Interrupted&) {
    if (preview["examples"].empty())
      preview["faults"].push_back(view::in_words(model::message("no-input-in-time")));
  } catch (const format::FormatError& error) {
    preview["faults"].push_back(error.what());
    if (error.line > 0) preview["lines"].push_back(error.line);
  } catch (const UserError& error) {
    preview["faults"].push_back(view::in_words(model::cause_of(error)));
  }
  return json_reply(preview);
}

}  // namespace upsolve::serve
