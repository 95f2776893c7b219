#include "view/text/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::view {
namespace {

thread_local bool on_the_page = false;

struct ValueWriter {
  std::string_view detail;  ///< What follows the colon.
  std::string_view own_file;

  std::string operator()(std::int64_t number) const {
    return detail.empty() ? with_commas(number) : counted(number, detail);
  }
  std::string operator()(double number) const {
    return fmt::format(fmt::runtime(fmt::format("{{:{}}}", detail.empty() ? "g" : detail)), number);
  }
  std::string operator()(const std::string& text) const {
    return detail == "translated" ? std::string(tr(text)) : text;
  }
  std::string operator()(const model::Place& place) const {
    const bool own =
        place.file.empty() || place.file == own_file || own_file.ends_with('/' + place.file);
    const std::string line = std::to_string(place.line);  // As editors show it, with no comma.
    return in_words(own ? model::message("line", line)
                        : model::message("line-of", line, place.file));
  }
  std::string operator()(const model::Message& inner) const { return in_words(inner, own_file); }
  std::string operator()(const std::vector<model::Message>& list) const {
    std::string text;
    for (const model::Message& item : list)
      text += fmt::format("{}{}", text.empty() ? "" : detail, in_words(item, own_file));
    return text;
  }
};

}  // namespace

std::span<const Wording> all_wordings() {
  static const std::vector<Wording> all = [] {
    std::vector<Wording> joined;
    for (const auto list : {check_wordings(), collection_wordings(), page_wordings(),
                            diagnosis_wordings(), folder_wordings(), judging_wordings(),
                            problem_wordings(), run_wordings(), verdict_wordings()})
      joined.insert(joined.end(), list.begin(), list.end());
    return joined;
  }();
  return all;
}

OnThePage::OnThePage() : outer_(std::exchange(on_the_page, true)) {}
OnThePage::~OnThePage() { on_the_page = outer_; }
bool is_on_the_page() { return on_the_page; }

std::string in_words(const model::Message& message, std::string_view own_file) {
  const std::string for_the_page = "page:" + message.id;
  const bool has_its_own =
      on_the_page && std::ranges::count(page_wordings(), for_the_page, &Wording::id) > 0;
  const auto wording =
      std::ranges::find(all_wordings(), has_its_own ? for_the_page : message.id, &Wording::id);
  if (wording == all_wordings().end())
    throw std::logic_error("there is no wording for " + message.id);
  std::string text;
  std::string_view rest = tr_in(wording->id, wording->text);
  for (std::size_t open = rest.find('{'); open != rest.npos; open = rest.find('{')) {
    const std::size_t close = rest.find('}', open);
    const std::string_view slot = rest.substr(open + 1, close - open - 1);
    const model::Value::variant& value = message.values.at(slot.front() - '0');
    text += rest.substr(0, open);
    text += std::visit(ValueWriter{slot.size() > 1 ? slot.substr(2) : "", own_file}, value);
    rest.remove_prefix(close + 1);
  }
  return text + std::string(rest);
}

}  // namespace upsolve::view
