#include "format/infer/infer.hpp"

#include <algorithm>

#include "format/infer/arguments.hpp"
#include "format/infer/drafting.hpp"
#include "format/infer/search.hpp"
#include "format/model/position.hpp"
#include "format/read/read.hpp"
#include "format/read/scanner.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace inference {
namespace {

constexpr std::string_view kDraftHeading = translatable(
    "# A draft. Its bounds, lengths and characters are only those that the samples show:\n"
    "# put in the statement's own, and add its guarantees with `require`.\n");

void refuse_odd_bytes(const Sample& sample, std::string_view word) {
  const auto* odd = std::ranges::find_if(word, [](char byte) { return byte <= ' ' || byte > '~'; });
  if (odd == word.end()) return;
  if (valid_utf8(word) != word || sample.text.find('\0') != std::string::npos)
    throw UserError(tr("{} is not UTF-8 text; save the sample as UTF-8", sample.name));
  throw UserError(tr("{}: {}: a format can describe only visible ASCII characters", sample.name,
                     position(sample.text, odd - sample.text.data()).describe()));
}

void add_sample(const Sample& sample, Sheet& sheet) {
  const char* previous_end = nullptr;
  Scanner scanner(sample.text, false);
  for (std::string_view word = scanner.next(); !word.empty(); word = scanner.next()) {
    refuse_odd_bytes(sample, word);
    if (previous_end == nullptr ||
        std::string_view(previous_end, word.data()).find_first_of("\r\n") != std::string::npos) {
      sheet.lines.emplace_back();
    }
    Row& row = sheet.lines.back();
    // A list such as [3, 1, 4] is one word, spaces and all.
    if (!row.empty() && row.back().starts_with('[') && row.back().ends_with(',')) {
      row.back() = {row.back().begin(), word.end()};
    } else {
      row.push_back(word);
    }
    previous_end = word.end();
  }
  if (previous_end == nullptr)
    throw UserError(tr("{} is empty; paste a sample input of the statement into it", sample.name));
  sheet.ends.push_back(sheet.lines.size());
}

bool accepts_all(std::string_view draft, std::span<const Sample> samples) {
  try {
    const Format format = parse(draft);
    for (const Sample& sample : samples) read(format, sample.text);
    return true;
  } catch (const UserError&) {
    return false;
  }
}

}  // namespace
}  // namespace inference

Draft infer(std::span<const Sample> samples, std::span<const Known> known) {
  using namespace inference;
  if (samples.empty()) throw UserError(tr("name at least one sample input"));
  Sheet sheet;
  for (std::size_t bytes = 0; const Sample& sample : samples) {
    bytes += sample.text.size();
    if (bytes > kMostSampleBytes) {
      throw UserError(tr("the samples are larger than the limit of {} KB; use small ones",
                         kMostSampleBytes >> 10));
    }
    add_sample(sample, sheet);
  }

  // The search matches lines, but the reader matches values, so confirm with the reader.
  Draft draft;
  const auto keep = [&](const Outline& outline, const inference::Trace& trace,
                        const Naming& naming) {
    Draft offered = draft_of(outline, trace, naming);
    if (!accepts_all(print(offered), samples)) return false;
    draft = std::move(offered);
    return true;
  };
  return search_outlines(sheet, known, keep) ? draft : loose_draft(sheet);
}

std::string draft_for_editing(std::span<const Sample> samples) {
  const Draft draft = infer(samples);  // It also refuses the samples that no format can describe.
  return std::string(tr(inference::kDraftHeading)) +
         inference::draft_of_arguments(samples).value_or(print(draft));
}

}  // namespace upsolve::format
