// Making a problem of one's own.
#include <fmt/format.h>

#include "format/infer/infer.hpp"
#include "inputs/format/format_source.hpp"
#include "serve/routes/routes.hpp"
#include "serve/served_folder.hpp"
#include "support/text.hpp"
#include "view/text/wording.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kMostSamples = 100;
constexpr std::size_t kMostFormatBytes = 64 << 10;
constexpr std::size_t kExamplesShown = 3;
constexpr std::size_t kMostValuesOfAnExample = 60;
constexpr int kInputsLookedAt = 40;
constexpr double kSecondsForAPreview = 2;

/// A text box leaves out the last line end.
std::string as_a_file(const std::string& text) {
  return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

std::vector<Json> filled_samples(const Json& fields) {
  std::vector<Json> samples;
  for (const Json& sample : fields.at("samples")) {
    if (!words(sample.at("input").get<std::string>()).empty()) samples.push_back(sample);
  }
  if (samples.size() > kMostSamples)
    throw Refusal(413, fmt::format("there may be {} samples at most", kMostSamples));
  return samples;
}

std::shared_ptr<const model::InputSource> source_of_a_format(const std::string& text) {
  if (text.size() > kMostFormatBytes) throw Refusal(413, "a format may have 64 KB at most");
  inputs::FormatRules rules{.format = format::parse(text)};
  // Its path could name any file of the machine.
  if (!rules.format.programs.empty())
    throw UserError(
        std::string(tr("Add \"require program\" to the saved format in your own editor.")));
  return inputs::format_source(std::move(rules));
}

}  // namespace

Reply draft_a_format(Site& /*site*/, const Json& fields) {
  std::vector<format::Sample> samples;
  for (const Json& sample : filled_samples(fields))
    samples.push_back({tr("Sample {}", samples.size() + 1), as_a_file(sample.at("input"))});
  if (samples.empty()) throw UserError(std::string(tr("Give a sample input first.")));
  return json_reply({{"format", format::draft_for_editing(samples)}});
}

Reply preview_a_format(Site& /*site*/, const Json& fields) {
  const Deadline deadline = Deadline().within(kSecondsForAPreview);
  std::vector<std::string> faults;
  std::vector<std::string> examples;
  try {
    const auto source = source_of_a_format(fields.at("format"));
    for (int number = 0; const Json& sample : filled_samples(fields)) {
      const model::Admission admission =
          source->admit(sample.at("input").get<std::string>(), deadline);
      const std::string name = tr("Sample {}", ++number);
      if (!admission.input) faults.push_back(name + ": " + view::in_words(admission.cause));
    }
    const auto stream = source->stream(1, 1);
    for (int left = kInputsLookedAt; left > 0; --left) {
      const std::optional<model::Drawn> drawn = stream->next({.large = false}, deadline);
      if (!drawn) break;
      if (drawn->input.size().values > kMostValuesOfAnExample && !examples.empty()) continue;
      // The first is the smallest, and the latest ones are the most like real tests.
      if (examples.size() == kExamplesShown) examples.erase(examples.begin() + 1);
      examples.push_back(drawn->input.text().substr(0, 2000));
    }
    if (examples.empty())
      faults.push_back(view::in_words(model::message("no-legal-input", stream->rejection())));
  } catch (const Interrupted&) {
    if (examples.empty()) faults.push_back(view::in_words(model::message("no-input-in-time")));
  } catch (const UserError& error) {
    faults.emplace_back(error.what());
  }
  return json_reply({{"faults", faults}, {"examples", examples}});
}

Reply create_a_problem(Site& /*site*/, const Json& fields) {
  const std::string title = fields.at("title");
  if (words(title).empty()) throw UserError(std::string(tr("Give the problem a name.")));
  std::vector<run::File> files{{"metadata.yaml", fmt::format("title: {}\n", Json(title).dump())}};
  for (int number = 0; const Json& sample : filled_samples(fields)) {
    const std::string output = sample.value("output", "");
    files.push_back({fmt::format("sample_{}.in", ++number), as_a_file(sample.at("input"))});
    if (!words(output).empty())
      files.push_back({fmt::format("sample_{}.out", number), as_a_file(output)});
  }
  bool has_inputs = files.size() > 1;
  for (const std::string part : {"brute", "generator"}) {
    const std::string code = fields.contains(part) ? fields[part].value("code", "") : "";
    if (words(code).empty()) continue;
    files.push_back({file_in_language(part, fields[part].at("language")), as_a_file(code)});
    has_inputs |= part == "generator";
  }
  if (const std::string text = fields.value("format", ""); !words(text).empty()) {
    source_of_a_format(text);
    files.push_back({"input.format", as_a_file(text)});
    has_inputs = true;
  }
  if (!has_inputs) throw UserError(std::string(tr("Give a sample, a generator or a format.")));
  const std::string name = folder_name_for(title);
  if (!make_folder(name, files))
    throw Refusal(409, tr("There is already a folder {}. Choose another name.", name));
  return json_reply({{"id", "./" + name}});
}

}  // namespace upsolve::serve
