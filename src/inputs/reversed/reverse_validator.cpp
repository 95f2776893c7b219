#include "inputs/reversed/reverse_validator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "format/model/format.hpp"
#include "inputs/embedded.hpp"
#include "inputs/validator/text_input.hpp"
#include "support/files.hpp"
#include "support/translation.hpp"

namespace upsolve::inputs {
namespace {

constexpr double kSecondsForARequest = 30;

reverse_validator::Narrowing parsed_narrowing(const std::string& narrowing) {
  const std::size_t equals = std::min(narrowing.find('='), narrowing.size());
  const std::vector<std::string> as_a_field{"x" + narrowing.substr(equals)};
  try {
    const format::Format parsed =
        format::parse("x: -9223372036854775807..9223372036854775807", as_a_field);
    const format::Interval& bounds = parsed.fields.front().static_bounds;
    return {narrowing.substr(0, equals), static_cast<std::int64_t>(bounds.low),
            static_cast<std::int64_t>(bounds.high)};
  } catch (const format::FormatError&) {
    throw UserError(tr("cannot narrow by \"{}\": give a range, as in n=1..8", narrowing));
  }
}

}  // namespace

bool is_a_testlib_validator(const run::Source& source) {
  std::error_code missing;
  if (source.command || !is_regular_file(source.path, missing) ||
      !run::looks_like_program(source.path) || run::language_of(source) != "cpp" ||
      file_size(source.path, missing) > run::kLargestSourceBytes) {
    return false;
  }
  return read_file(source.path).find("registerValidation") != std::string::npos;
}

run::Source as_a_reverse_validator(run::Source validator) {
  validator.stand_ins = {
      {"testlib.h", std::string(embedded("../reverse_validator/testlib.h"))},
      {"libreverse_validator.a", std::string(embedded("libreverse_validator.a"))}};
  validator.compile_flags.insert(validator.compile_flags.end(),
                                 {"-fsanitize-coverage=trace-cmp", "-Wl,libreverse_validator.a"});
  validator.starts_processes = true;
  return validator;
}

bool ReverseValidator::study(std::vector<std::string> examples, const Deadline& deadline) {
  knowledge_.clear();
  reverse_validator::Reply reply =
      ask({.job = reverse_validator::Job::study, .texts = std::move(examples)}, deadline);
  knowledge_ = std::move(reply.knowledge);
  fields_ = std::move(reply.summaries);
  needs_examples_ = reply.needs_examples;
  return !knowledge_.empty();
}

void ReverseValidator::narrow(std::span<const std::string> narrowings) {
  std::set<std::string> names;
  for (const reverse_validator::FieldSummary& field : fields_) {
    if (field.kind == reverse_validator::Kind::integer && !field.name.empty())
      names.insert(field.name);
  }
  for (const std::string& narrowing : narrowings) {
    narrowings_.push_back(parsed_narrowing(narrowing));
    if (names.contains(narrowings_.back().name)) continue;
    throw UserError(tr("cannot narrow by \"{}\": the validator names {}", narrowing,
                       names.empty() ? std::string(tr("none of its integers"))
                                     : fmt::to_string(fmt::join(names, ", "))));
  }
}

reverse_validator::Reply ReverseValidator::ask(reverse_validator::Request request,
                                               const Deadline& deadline) const {
  request.knowledge = knowledge_;
  request.narrowings = narrowings_;
  const run::Outcome outcome =
      program_->run(packed(request), kSecondsForARequest, deadline,
                    {.arguments = arguments_, .scratch_bytes = reverse_validator::kScratchBytes});
  try {
    if (outcome.succeeded()) return unpacked<reverse_validator::Reply>(outcome.output);
  } catch (const std::runtime_error&) {
    return {.fault = std::string(tr("it prints something before registerValidation"))};
  }
  return {.fault = std::string(tr("it did not get through its input"))};
}

reverse_validator::Reply ReverseValidator::read(std::string text, const Deadline& deadline) const {
  reverse_validator::Request request{.job = reverse_validator::Job::read};
  request.texts.push_back(std::move(text));
  return ask(std::move(request), deadline);
}

model::Input ReverseValidator::input_of(std::string text,
                                        const std::vector<reverse_validator::Span>& spans) const {
  model::InputSize size = size_of_text(text);
  for (std::size_t at = 0; at < std::min(fields_.size(), spans.size()); ++at) {
    if (fields_[at].is_size && !fields_[at].name.empty())
      size.measurements.push_back({fields_[at].name, true, 0, spans[at].most});
  }
  return {std::move(text), std::move(size)};
}

bool ReverseValidator::is_within_narrowings(const reverse_validator::Legal& input) const {
  for (std::size_t at = 0; at < std::min(fields_.size(), input.spans.size()); ++at) {
    const reverse_validator::Span& span = input.spans[at];
    for (const reverse_validator::Narrowing& narrowing : narrowings_) {
      if (narrowing.name == fields_[at].name && span.count > 0 &&
          (span.least < narrowing.low || span.most > narrowing.high)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace upsolve::inputs
