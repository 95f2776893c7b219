#include "load/packages/manifest.hpp"

#include <strings.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "load/packages/name_words.hpp"
#include "support/contents.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

constexpr double kLongestTimeLimit = 3600;
constexpr double kLargestMemoryLimit = 1 << 20;
constexpr std::size_t kLongestFileName = 200;
constexpr std::string_view kWordsOfARule =
    "compare comparison case ignorecase tolerance eps epsilon precision limit limits timelimit "
    "memorylimit timeout special interactive interactor checker validator validation grader "
    "flags args upsolve";

}  // namespace

const Setting& Setting::operator[](std::string_view name) const {
  static const Setting kAbsent;
  if (*this && kind != Kind::map) refuse(tr("keys with their values"));
  for (const Setting& child : children)
    if (child.key == name) return child;
  return kAbsent;
}

const std::vector<Setting>& Setting::items() const {
  if (*this && kind != Kind::list) refuse(tr("a list"));
  return children;
}

const std::string& Setting::text() const {
  if (kind == Kind::list || kind == Kind::map) refuse(tr("a single value"));
  return scalar;
}

std::vector<std::string> Setting::words() const {
  std::vector<std::string> all;
  if (kind == Kind::list) {
    for (const Setting& item : children) all.push_back(item.text());
  } else {
    for (const std::string_view word : upsolve::words(text())) all.emplace_back(word);
  }
  return all;
}

bool Setting::is_true() const {
  const auto spells = [&](const char* word) { return strcasecmp(text().c_str(), word) == 0; };
  if (spells("true") || spells("yes") || spells("on")) return true;
  if (*this && !spells("false") && !spells("no") && !spells("off")) refuse(tr("true or false"));
  return false;
}

std::optional<double> Setting::number(double most) const {
  if (!*this) return std::nullopt;
  const std::string_view digits = text();
  double value = 0;
  const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), value);
  if (fault != std::errc() || end != digits.end() || std::isnan(value) || value < 0 || value > most)
    refuse(tr("a number from 0 to {}", with_commas(std::llround(most))));
  return value;
}

std::optional<double> Setting::seconds(double per) const {
  const double value = number(kLongestTimeLimit * per).value_or(0);
  return value > 0 ? std::optional(value / per) : std::nullopt;
}

std::optional<std::int64_t> Setting::megabytes(double per) const {
  const double value = number(kLargestMemoryLimit * per).value_or(0);
  if (value == 0) return std::nullopt;
  return static_cast<std::int64_t>(std::ceil(value / per));
}

std::string Setting::file_name() const {
  if (text().find_first_of(std::string_view("/\0", 2)) != std::string::npos ||
      text().starts_with('.') || text().size() > kLongestFileName)
    refuse(tr("the plain name of a file"));
  return is_listed(text(), "stdin stdout") ? "" : text();
}

std::vector<std::string> Setting::unknown_rules(std::string_view known) const {
  std::vector<std::string> keys;
  const auto is_of_a_rule = [](const std::string& word) { return is_listed(word, kWordsOfARule); };
  for (const Setting& child : children) {
    if (!is_listed(child.key, known) && std::ranges::any_of(words_in_name(child.key), is_of_a_rule))
      keys.push_back(child.key);
  }
  return keys;
}

void Setting::refuse(std::string_view wanted) const {
  throw UserError(key.empty()
                      ? tr("{}: the file must hold {}; correct it", file, wanted)
                      : tr("{}: {} must be {}; correct it", file, key.substr(0, 80), wanted));
}

Setting plain_setting(const std::string& file, std::string_view key, std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return {text.empty() ? Setting::Kind::absent : Setting::Kind::text, file, std::string(key),
          std::string(text)};
}

std::string manifest_text(const std::filesystem::path& path, const std::string& name,
                          std::size_t most_bytes) {
  if (std::filesystem::file_size(path) > most_bytes)
    throw Oversized(tr("{} is larger than the limit of {} KB", name, most_bytes >> 10));
  const std::string bytes = read_file(path, most_bytes);
  const std::string text = from_utf16(bytes).value_or(bytes);
  if (text.find('\0') != std::string::npos)
    throw UserError(tr("{} is not text; save it as UTF-8", name));
  return valid_utf8(without_byte_order_mark(text));
}

void refuse_manifest(const std::string& name, std::string_view why) {
  throw UserError(tr("{} is damaged: {}; correct it, or get a new copy", name,
                     why.substr(0, letter_start(why, std::min<std::size_t>(why.size(), 200)))));
}

void enforce_manifest_limits(const std::string& name, std::size_t depth, std::size_t values) {
  if (depth > kDeepestManifest)
    throw UserError(tr("{} nests deeper than the limit of {} levels", name, kDeepestManifest));
  if (values > kMostManifestValues) {
    throw UserError(
        tr("{} holds more than the limit of {} values", name, with_commas(kMostManifestValues)));
  }
}

}  // namespace upsolve::load
