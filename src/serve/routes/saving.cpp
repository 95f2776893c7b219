// Writing a problem's parts and kept tests to the user's folder.
#include <fmt/ranges.h>

#include "app/saved_tests.hpp"
#include "load/collections/index.hpp"
#include "load/gather_parts.hpp"
#include "load/statements/statement_file.hpp"
#include "problems/problems.hpp"
#include "serve/own_parts.hpp"
#include "serve/routes/routes.hpp"
#include "serve/served_folder.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"
#include "support/text.hpp"
#include "view/text/wording.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kMostWordsOfATitle = 5;

/// The folder may be made or written to only where no link leads out of the served one.
std::filesystem::path folder_to_write_in(const std::string& id) {
  std::filesystem::path folder = own_folder_of(id);
  for (const std::filesystem::path& part : {folder.parent_path(), folder}) {
    if (exists(symlink_status(part))) served(part);
  }
  return folder;
}

/// A pasted statement comes as HTML and as plain text, and only one of them may be readable.
std::vector<Change> changes_wanted(const OwnParts& own, const OwnPart& part, const Json& wanted) {
  if (wanted.value("stamp", "") != part.stamp())
    throw UserError(
        std::string(tr("This part was changed elsewhere. Save again to replace it; the "
                       "other text is among its earlier versions.")));
  try {
    return own.changes_for(part, wanted.at("text"), wanted.value("language", ""));
  } catch (const UserError&) {
    if (wanted.value("plain", "").empty()) throw;
    return own.changes_for(part, wanted["plain"], "");
  }
}

/// A selection from a page often lacks the title, so its first words stand in for that.
std::string title_of(const statement::Statement& read) {
  if (!read.title.empty() || read.text.starts_with('#')) return read.title;
  std::vector<std::string_view> first =
      words(std::string_view(read.text).substr(0, read.text.find_first_of(".\n")));
  first.resize(std::min(first.size(), kMostWordsOfATitle));
  return fmt::to_string(fmt::join(first, " "));
}

statement::Statement statement_in(const std::filesystem::path& file, const std::string& bytes) {
  const TemporaryFolder scratch;
  write_file(scratch.path() / file, bytes);
  return load::read_statement({file, scratch.path() / file});
}

/// Another problem's samples would convict a right program. Only a problem with a URL is sure of
/// what it is.
void require_the_same_problem(const load::ProblemRequest& request,
                              const statement::Statement& read) {
  const load::GatheredParts known = load::gather_parts(request);
  if (known.url.empty()) return;
  const auto place = [](const std::string& url) {
    return problems::id_in_url(url).value_or(load::plain_url(url));
  };
  const std::string one = load::searchable(known.title);
  const std::string other = load::searchable(read.title);
  const bool has_its_title = one.find(other) != one.npos || other.find(one) != other.npos;
  // One problem may have several URLs, so another URL counts only without the same title.
  const bool is_the_same =
      read.url.empty() ? has_its_title
                       : place(read.url) == place(known.url) || (has_its_title && !other.empty());
  if (!is_the_same) {
    throw UserError(
        tr("This seems to be the statement of \"{}\", and not of \"{}\". If it is the right one, "
           "press Save.",
           title_of(read), known.title));
  }
}

/// A name and a URL that came from the old statement go with it.
void follow_the_statement(const OwnParts& own, const statement::Statement& read,
                          std::vector<Change>& changes) {
  const OwnPart& old = own.at("statement");
  const OwnPart& settings = own.at("settings");
  if (old.file.empty() || settings.text.empty()) return;
  Json values = parsed_body(settings.text);
  if (values.value("title", "") == title_of(read)) return;
  try {
    if (values.value("title", "") != title_of(statement_in(old.file, old.text))) return;
  } catch (const UserError&) {
    return;
  }
  values["title"] = title_of(read);
  values["externalLink"] = read.url;
  changes.push_back(own.changes_for(settings, values.dump(), "").front());
}

/// Returns the new problem's id. Its name and its URL come from its statement, unless it has them.
std::string make_a_problem(const OwnParts& none, const std::vector<Change>& changes,
                           Json settings) {
  std::vector<run::File> files;
  for (const auto& [file, bytes] : changes) {
    if (!bytes || file == "metadata.yaml") continue;
    files.push_back({file, *bytes});
    if (file.stem() != "statement") continue;
    const statement::Statement read = statement_in(file, *bytes);
    settings.emplace("title", title_of(read));
    settings.emplace("externalLink", read.url);
  }
  const Change metadata = none.changes_for(none.at("settings"), settings.dump(), "").front();
  files.push_back({metadata.file, metadata.bytes.value_or("")});
  return "./" + make_folder(settings.value("title", ""), files);
}

}  // namespace

Reply save_parts(Site& site, const Json& fields) {
  const std::string id = fields.at("problem");
  const std::lock_guard lock(site.writing);
  if (!id.empty()) problem_named(site, id);
  const std::filesystem::path folder = id.empty() ? "" : folder_to_write_in(id);
  const OwnParts own(folder);
  std::vector<Change> changes;
  Json faults = Json::object();
  for (const auto& [key, wanted] : fields.at("parts").items()) {
    try {
      const OwnPart& part = own.at(key);
      if (problems::find(id) != nullptr && !is_listed(part.kind, "samples generator settings"))
        throw Refusal(400, "a built-in problem has that part, and it is exact");
      const std::vector<Change> needed = changes_wanted(own, part, wanted);
      changes.insert(changes.end(), needed.begin(), needed.end());
      if (key != "statement" || id.empty() || needed.empty()) continue;
      if (const auto& [file, bytes] = needed.front(); bytes) {
        const statement::Statement read = statement_in(file, bytes.value_or(""));
        if (part.file.empty() && !wanted.value("insists", false))
          require_the_same_problem(problem_named(site, id), read);
        if (!fields["parts"].contains("settings")) follow_the_statement(own, read, changes);
      }
    } catch (const std::runtime_error& error) {
      faults[key] = view::in_words(model::cause_of(error));
    }
  }
  if (!faults.empty()) return json_reply({{"id", id}, {"faults", faults}});
  if (id.empty()) {
    const std::string settings = fields["parts"].value("/settings/text"_json_pointer, "");
    return json_reply(
        {{"id", make_a_problem(own, changes, parsed_body(settings.empty() ? "{}" : settings))},
         {"faults", faults}});
  }
  create_directories(folder);
  for (const auto& [file, bytes] : changes) {
    if (bytes) publish_file(folder / file, Replace::file, *bytes);
    if (!bytes) remove(folder / file);
  }
  return json_reply({{"id", id}, {"faults", faults}});
}

Reply keep_a_test(Site& site, const Json& fields) {
  problem_named(site, fields.at("problem"));
  model::Counterexample test{.input = fields.at("input")};
  if (fields.contains("expected")) test.expected = fields["expected"];
  const std::filesystem::path path = app::save_as_test(folder_to_write_in(fields["problem"]), test);
  return json_reply({{"path", path.lexically_normal().string()}});
}

}  // namespace upsolve::serve
