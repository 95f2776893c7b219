#include "view/html/remedies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

struct Remedy {
  std::string_view name;
  std::string_view label;
  std::string_view messages;  ///< The ids of those that it answers.
};

constexpr auto kRemedies = std::to_array<Remedy>({
    {"longer", translatable("Search for longer"),
     "few-in-the-time time-ended-in-a-run no-line-in-time"},
    {"all-inputs", translatable("These are all the inputs"), "few-were-made"},
    {"program", translatable("Edit the program"),
     "is-its-own-reference partial-score undefined-and-unjudged near-the-limit "
     "problem-takes-a-program "
     "function-is-another reference-is-of-another-kind"},
    {"reference", translatable("Open the reference"),
     "the-reference is-its-own-reference add-a-reference add-a-statement-and-a-reference "
     "new-inputs-lack-answers "
     "tests-have-no-answers reference-answered-nothing-new undefined-and-unjudged "
     "few-were-answered "
     "references-mostly-disagree fails-test-unshrunk dialogues-lack-answers no-parts "
     "reference-misses-a-test reference-fails-tests reference-answers-nothing "
     "reference-answers-differ reference-is-of-another-kind checker-rejects-the-answer"},
    {"statement", translatable("Give the statement"),
     "add-a-statement-and-a-reference add-what-makes-inputs add-what-shrinks no-parts no-inputs "
     "statement-can-be-fetched statement-is-unreadable download-failed"},
    {"generator", translatable("Open the generator"),
     "the-generator add-what-makes-inputs no-inputs cannot-draw few-were-made only-the-samples-ran "
     "generator-layout-is-odd generated-input-is-illegal"},
    {"samples", translatable("Open the samples"),
     "tests-have-no-answers tests-lack-answers cannot-draw input-is-stray test-is-illegal "
     "test-is-malformed test-breaks-the-statement reference-misses-a-test reference-fails-tests "
     "reference-is-of-another-kind answer-is-not-json"},
    {"format", translatable("Open the format"),
     "unread-guarantee unchecked-guarantee bound-is-missing only-the-samples-ran few-were-answered "
     "few-were-made largest-not-run statement-has-no-format test-breaks-the-statement "
     "test-is-illegal test-is-malformed no-legal-input no-input-in-time nothing-drawn "
     "format-is-the-statements add-what-shrinks reference-answers-nothing generator-layout-is-odd "
     "generated-input-is-illegal"},
    {"checker", translatable("Open the checker"),
     "the-checker needs-a-checker references-mostly-disagree reference-misses-a-test "
     "reference-fails-tests both-may-be-right checker-rejects-the-answer"},
    {"interactor", translatable("Open the interactor"), "the-interactor interactor-is-missing"},
    {"validator", translatable("Open the validator"), "the-validator"},
    {"settings", translatable("Open the limits and comparison"),
     "needs-a-checker near-the-limit time-limit-is-unknown time-limit-is-assumed other-layout "
     "reference-misses-a-test reference-fails-tests"},
    {"input", translatable("Run an input of your own"), "largest-not-run"},
    {"parts", translatable("Open the problem's parts"), "part-has-a-rival"},
    {"new", translatable("New problem"), "several-problems several-cph-problems"},
});

}  // namespace

Remedies remedies_for(const model::Message& message) {
  Remedies found;
  for (const Remedy& remedy : kRemedies) {
    if (is_listed(message.id, remedy.messages)) found.push_back(remedy.name);
  }
  for (const model::Value& value : message.values) {
    std::span<const model::Message> inner;
    if (const auto* one = std::get_if<model::Message>(&value)) inner = {one, 1};
    if (const auto* list = std::get_if<std::vector<model::Message>>(&value)) inner = *list;
    for (const model::Message& one : inner) {
      if (found.empty()) found = remedies_for(one);
    }
  }
  return found;
}

std::string buttons_html(const Remedies& remedies) {
  std::string html;
  for (const Remedy& remedy : kRemedies) {
    if (!is_on_the_page() || std::ranges::count(remedies, remedy.name) == 0) continue;
    html += fmt::format(R"(<button type="button" data-remedy="{}" hidden>{}</button>)", remedy.name,
                        tr(remedy.label));
  }
  return html.empty() ? "" : fmt::format(R"(<span class="remedies">{}</span>)", html);
}

}  // namespace upsolve::view
