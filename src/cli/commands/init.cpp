#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/locale_choice.hpp"
#include "cli/output_file.hpp"
#include "export/statement_folder.hpp"
#include "format/infer/infer.hpp"
#include "load/collections/catalogue.hpp"
#include "load/packages/manifest.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {
namespace {

struct InitArguments {
  std::vector<std::string> samples;
  OutputArguments out{.usage = "--out PATH"};
  std::optional<std::string> folder;
  bool json = false;
};

std::string draft_from_samples(const std::vector<std::string>& paths) {
  std::vector<format::Sample> samples;
  for (std::size_t bytes = 0; const std::string& path : paths) {
    InputFile file = read_input_file(path);
    bytes += file.text.size();
    samples.push_back({std::move(file.name), std::string(file.text)});
    if (bytes > format::kMostSampleBytes) break;  // These are refused, so the rest need no reading.
  }
  return format::draft_for_editing(samples);
}

/// A .txt file may be a sample too. It is a statement if it has a word for "input".
bool is_a_statement(const std::string& word) {
  if (!load::names_a_statement(word)) return false;
  if (load::is_a_web_address(word) || !in_lower_case(word).ends_with(".txt")) return true;
  try {
    const std::string text = in_lower_case(load::text_of({word, word}));
    return std::ranges::any_of(words("input 입력 intrare"),
                               [&](auto sign) { return text.find(sign) != text.npos; });
  } catch (const UserError&) {
    return false;
  }
}

/// The parts of a collection's problem whose inputs come from its statement.
std::optional<load::Parts> listed_with_a_statement(const std::string& word) {
  if (std::error_code missing; word == "-" || std::filesystem::exists(word, missing))
    return std::nullopt;
  const std::optional<model::ListedProblem> listed = load::Catalogue().find(word);
  if (!listed) return std::nullopt;
  load::Parts parts = load::read_parts(listed->folder);
  if (!parts.statement_file || load::has_inputs(parts)) return std::nullopt;
  return parts;
}

std::string json_of(const statement::Statement& read) {
  const auto number = [](const auto& value) { return value ? fmt::to_string(*value) : "null"; };
  std::vector<std::string> assumed;
  std::ranges::transform(read.rules.assumed, std::back_inserter(assumed), load::json_string);
  return fmt::format(
      R"({{"format":{},"samples":{},"assumed":[{}],"tolerance":{},"time_limit":{},"memory_limit":{}}})"
      "\n",
      read.rules.format.empty() ? "null" : load::json_string(printable(read.rules.format)),
      read.samples.size(), fmt::join(assumed, ","), number(read.judging.tolerance),
      number(read.judging.seconds), number(read.judging.megabytes));
}

void write_folder(const std::filesystem::path& folder, const std::vector<run::File>& files,
                  bool force) {
  for (std::error_code missing; const run::File& file : files) {
    if (!force && exists(symlink_status(folder / file.name, missing)))
      throw UserError(tr("{} exists; add --force to replace it", (folder / file.name).string()));
  }
  std::error_code error;
  create_directories(folder, error);
  if (error) throw UserError(tr("cannot make the folder {}: {}", folder.string(), error.message()));
  std::vector<std::string> names;
  for (const run::File& file : files) {
    if (publish_file(folder / file.name, force ? Replace::file : Replace::nothing, file.bytes))
      names.push_back(file.name);
  }
  tell(tr("wrote {} to {}", fmt::to_string(fmt::join(names, ", ")), folder.string()));
}

/// What is to be printed.
std::string init_from_a_statement(const InitArguments& arguments,
                                  const std::optional<load::Parts>& listed) {
  const load::StatementPart part =
      listed ? *listed->statement_file : load::statement_named(arguments.samples.front());
  const statement::Statement read = [&] {
    const InLocale locale(locale_of_results(arguments.json));
    return load::read_statement(part);
  }();
  for (const std::string& note : read.notes) tell(note);
  for (const std::string& sentence : read.rules.assumed)
    tell(view::in_words(model::message("guarantee-is-unchecked", sentence)));
  if (read.rules.format.empty()) {
    const model::Message why =
        model::message("statement-has-no-format", part.name, read.rules.why_none);
    if (!arguments.folder && !arguments.json) throw model::ProblemError(why);
    tell(view::in_words(why));
  }
  if (arguments.folder) {
    std::vector<run::File> files = packaging::folder_of(part, read);
    for (const load::ProgramPart& reference :
         listed ? listed->references : std::vector<load::ProgramPart>()) {
      const std::filesystem::path& path = reference.source.path;
      files.push_back({"reference" + path.extension().string(), read_file(path)});
    }
    write_folder(*arguments.folder, files, arguments.out.force);
  }
  if (arguments.json) return json_of(read);
  return arguments.folder && !arguments.out.path ? "" : printable(read.rules.format);
}

Status run_init(InitArguments arguments) {
  if (arguments.samples.empty()) arguments.samples.emplace_back("-");
  const std::optional<load::Parts> listed = listed_with_a_statement(arguments.samples.front());
  const bool has_a_statement =
      arguments.samples.size() == 1 && (listed || is_a_statement(arguments.samples.front()));
  if (!has_a_statement && (arguments.folder || arguments.json))
    throw UserError(
        "--folder and --json take one statement: a page, Markdown, LaTeX, pasted text or a URL");
  OutputArguments file = arguments.out;
  if (arguments.folder && !file.path) file.force = false;  // It is for the folder alone.
  const OutputFile out(file, arguments.samples);
  const std::string text = has_a_statement ? init_from_a_statement(arguments, listed)
                                           : draft_from_samples(arguments.samples);
  if (out.wanted()) {
    out.write(text);
  } else {
    print(text);
  }
  return Status::done;
}

}  // namespace

Command init_command() {
  const auto arguments = std::make_shared<InitArguments>();
  return {
      .name = "init",
      .summary = "Read a format from a statement, or draft one from sample inputs",
      .examples = {"upsolve init d.html --folder d", "upsolve init sample.in",
                   "upsolve init 1.in 2.in --out pairs.format"},
      .options =
          {
              {"SAMPLE", "A statement, or inputs of one problem (default: standard input)",
               &arguments->samples},
              {arguments->out.usage, "Write the draft to PATH", &arguments->out.path},
              {"--folder DIR", "Write the statement's format, samples and limits to DIR",
               &arguments->folder},
              {"--json", "Print what was read from the statement as JSON", &arguments->json},
              {"--force", "Let --out or --folder replace existing files", &arguments->out.force},
          },
      .run = [arguments] { return run_init(*arguments); },
  };
}

}  // namespace upsolve::cli
