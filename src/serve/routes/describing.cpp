// A problem as the page shows it: what it is, and each of its parts. A problem with a faulty part
// is described as far as it can be, since the page is where that part gets corrected.
#include <algorithm>

#include "load/gather_parts.hpp"
#include "load/load_problem.hpp"
#include "load/test_files.hpp"
#include "problems/problems.hpp"
#include "serve/own_parts.hpp"
#include "serve/routes/routes.hpp"
#include "support/files.hpp"
#include "view/text/credit.hpp"
#include "view/text/wording.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kMostExamplesShown = 5;
constexpr std::uintmax_t kMostBytesOfAnExample = 2000;

std::vector<model::Description::Example> examples_among(std::vector<load::TestPart> tests) {
  std::erase_if(tests, [](const load::TestPart& test) {
    const auto is_large = [](const auto& file) {
      return file && file_size(*file) > kMostBytesOfAnExample;
    };
    return is_large(test.input_file) || is_large(test.answer_file);
  });
  std::ranges::stable_partition(tests,
                                [](const load::TestPart& test) { return test.group.is_sample; });
  tests.resize(std::min(tests.size(), kMostExamplesShown));
  std::vector<load::TestTexts> read = load::read_tests(tests, {});
  std::ranges::sort(read, {}, &load::TestTexts::part);
  std::vector<model::Description::Example> examples;
  examples.reserve(read.size());
  for (const load::TestTexts& test : read)
    examples.push_back(
        {test.input, load::details_of(*test.part).answer.value_or(model::Answer()).text});
  return examples;
}

model::Description description_of(const load::ProblemRequest& request,
                                  const load::GatheredParts& parts) {
  if (problems::find(request.name) != nullptr)
    return load::load_problem(request, {}, load::Purpose::describing).description;
  model::Description description{
      .title = parts.title, .statement = parts.statement, .url = parts.url};
  description.limits.base = {parts.seconds.value_or(0), parts.megabytes.value_or(0)};
  description.examples = examples_among(parts.tests);
  if (parts.format) description.format = read_file(*parts.format, load::kMostFormatBytes);
  if (parts.statement_format) description.format = parts.statement_format->text;
  return description;
}

/// The kinds of part that the problem has, wherever they come from.
Json kinds_present(const load::GatheredParts& parts) {
  return {{"statement", !parts.statement.empty()},
          {"reference", !parts.references.empty()},
          {"format", parts.has_a_format()},
          {"samples", !parts.tests.empty()},
          {"generator", !parts.generators.empty()},
          {"checker", parts.checker.has_value()},
          {"interactor", parts.interactor.has_value()},
          {"validator", !parts.validators.empty()}};
}

Json facts_json(const load::ProblemRequest& request, const load::GatheredParts& parts) {
  const model::Description description = description_of(request, parts);
  Json examples = Json::array();
  for (const auto& [input, output] : description.examples)
    examples.push_back({{"input", input}, {"output", output}});
  std::vector<std::string> notes;
  if (parts.why_no_format) notes.push_back(view::in_words(*parts.why_no_format));
  for (const model::Message& warning : parts.warnings) {
    if (!parts.listed) notes.push_back(view::in_words(warning));
  }
  const auto& tolerance = parts.rules.comparison.tolerance;
  return {{"title", description.title},
          {"url", load::is_a_web_address(description.url) ? description.url : ""},
          {"credit", parts.listed ? view::in_words(parts.listed->collection) : ""},
          {"statement", description.statement},
          {"examples", examples},
          {"format", description.format},
          {"seconds", description.limits.base.seconds},
          {"megabytes", description.limits.base.megabytes},
          {"tolerance", tolerance ? tolerance->absolute : 0},
          {"is_built_in", problems::find(request.name) != nullptr},
          {"is_interactive", parts.needs_an_interactor || parts.interactor},
          {"allows_many_answers", parts.allows_many_answers},
          {"has", kinds_present(parts)},
          {"notes", notes}};
}

}  // namespace

Reply describe_a_problem(Site& site, const Json& fields) {
  // The empty id stands for a problem that is yet to be made.
  const std::string id = fields.at("id");
  const load::ProblemRequest request =
      id.empty() ? load::ProblemRequest() : problem_named(site, id);
  const std::filesystem::path folder = id.empty() ? "" : own_folder_of(id);
  const OwnParts own(folder);
  Json reply = facts_json({}, {});
  try {
    if (!id.empty()) reply = facts_json(request, load::gather_parts(request));
  } catch (const UserError& error) {
    reply["notes"].push_back(view::in_words(model::cause_of(error)));
  }
  reply["id"] = id;
  for (const OwnPart& part : own.all()) {
    reply["parts"].push_back(
        {{"kind", part.kind},
         {"key", part.key},
         {"file", part.file.empty() ? "" : (folder / part.file).lexically_normal().string()},
         {"bytes", byte_string(part.text)},
         {"language", part.language},
         {"stamp", part.stamp()}});
  }
  return json_reply(reply);
}

}  // namespace upsolve::serve
