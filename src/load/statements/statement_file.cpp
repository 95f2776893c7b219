#include "load/statements/statement_file.hpp"

#include <fmt/format.h>

#include "load/collections/catalogue.hpp"
#include "load/packages/manifest.hpp"
#include "load/problem_request.hpp"
#include "model/input.hpp"
#include "run/sandbox/descriptor.hpp"
#include "run/sandbox/process.hpp"
#include "run/text_search.hpp"
#include "support/contents.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

constexpr const char* kSecondsToDownload = "15";
constexpr const char* kMostRedirects = "5";

/// Where the page of a URL is kept. Its extension tells its markup.
StatementPart place_in_the_cache(const std::string& url) {
  const std::string plain = plain_url(url);
  const std::string extension = std::filesystem::path(plain).extension();
  const std::string file = fmt::format("{:016x}{}", model::Input(plain, {}).hash(),
                                       is_listed(extension, ".md .tex .txt") ? extension : ".html");
  return {url, cache_folder() / "statements" / file, url};
}

/// Throws UserError with the cause alone.
std::string page_at(const std::string& url) {
  const auto curl = run::find_command("curl");
  if (!curl)
    throw Unavailable(std::string(tr("downloading a statement needs curl: apt-get install curl")));
  const run::Descriptor nothing = run::memory_file();
  const run::Descriptor errors = run::memory_file();
  run::Pipe page = run::make_pipe();
  const run::Process process({*curl,          "--disable",
                              "--silent",     "--show-error",
                              "--fail",       "--globoff",
                              "--compressed", "--proto",
                              "=http,https",  "--proto-redir",
                              "=http,https",  "--location",
                              "--max-redirs", kMostRedirects,
                              "--max-time",   kSecondsToDownload,
                              "--write-out",  "%{stderr}%{exitcode}",
                              "--url",        url},
                             {nothing.get(), page.writer.get(), errors.get()});
  page.writer = run::Descriptor();
  // The size is limited here, since curl limits only a reply that states its length.
  const Contents contents =
      read_contents(page.reader.get(), std::string(tr("the page")), statement::kMostBytes);
  process.wait();
  const std::string said = run::read_all(errors);
  if (said == "0") return std::string(contents.bytes);
  throw UserError(said.empty() ? std::string(tr("curl failed"))
                               : valid_utf8(said.substr(0, said.find('\n'))));
}

/// Baekjoon's pages give their number and not their URL, by which a judge's rules are known.
std::string url_at_baekjoon(std::string_view page) {
  constexpr std::string_view kNumber = R"(name="problem-id" content=")";
  const std::size_t at = page.find(kNumber);
  if (at == page.npos || page.find("Baekjoon Online Judge") == page.npos) return "";
  page.remove_prefix(at + kNumber.size());
  return fmt::format("https://www.acmicpc.net/problem/{}",
                     page.substr(0, page.find_first_not_of("0123456789")));
}

void download(const StatementPart& part) {
  std::error_code unwritable;  // Publishing reports it.
  create_directories(part.path.parent_path(), unwritable);
  try {
    const std::string page = page_at(part.url);
    // A judge may answer with a login page or a test for robots, which must not stay in the cache.
    statement::read(page, statement::markup_of(part.path.string(), page));
    publish_file(part.path, Replace::file, page);
  } catch (const UserError& error) {
    model::Message cause = model::message("download-failed", part.url, error.what());
    if (const auto advice = Catalogue().advice_on(part.url))
      cause = model::message("unknown-with-advice", cause, *advice);
    throw model::ProblemError(cause);
  }
}

}  // namespace

std::optional<StatementPart> cached_statement(const std::string& url) {
  try {
    StatementPart part = place_in_the_cache(url);
    if (std::error_code missing; is_regular_file(part.path, missing)) return part;
  } catch (const Unavailable&) {
    return std::nullopt;  // There is no home folder.
  }
  return std::nullopt;
}

StatementPart statement_named(const std::string& word) {
  if (!is_a_web_address(word)) return {word, word};
  StatementPart part = place_in_the_cache(word);
  if (!cached_statement(word)) download(part);
  return part;
}

std::string text_of(const StatementPart& part) {
  if (std::error_code missing; !is_regular_file(part.path, missing))
    throw UserError(exists(part.path, missing) ? tr("it is not a regular file")
                                               : tr("there is no such file"));
  return run::replaced(manifest_text(part.path, std::string(tr("it")), statement::kMostBytes),
                       "\r\n", "\n");
}

statement::Statement read_statement(const StatementPart& part,
                                    std::vector<statement::Sample> samples,
                                    const std::optional<model::Signature>& function) {
  try {
    const std::string text = text_of(part);
    statement::Statement read = statement::read(
        text, statement::markup_of(part.path.string(), text), std::move(samples), function);
    if (!part.url.empty()) read.url = part.url;
    if (read.url.empty()) read.url = url_at_baekjoon(text);
    return read;
  } catch (const UserError& error) {
    throw model::ProblemError(model::message("statement-is-unreadable", part.name, error.what()));
  }
}

bool has_samples(const StatementPart& part) {
  try {
    return !read_statement(part).samples.empty();
  } catch (const UserError&) {
    return false;
  }
}

}  // namespace upsolve::load
