// JavaScript, run by Node.js.
#include <algorithm>
#include <array>

#include "run/adapt/adapt.hpp"
#include "run/adapt/encoding.hpp"
#include "run/adapt/local_files.hpp"
#include "run/build/missing_library.hpp"
#include "run/languages/drivers/drivers.hpp"
#include "run/languages/list.hpp"
#include "run/languages/newer.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

bool treat_as_module(WorkingCopy& copy) {
  if (copy.source.name.ends_with(".mjs")) return false;
  copy.source.name = "main.mjs";
  copy.note(model::message("es-module"));
  return true;
}

bool is_plainly_module(const Code& code) {
  const auto is_statement = [&](int at) {
    return code[at].column == 0 && !code.is(at + 1, "(") && !code.is(at + 1, ":");
  };
  const bool awaits_a_stream = code.has("for await") && !code.has("async");
  return awaits_a_stream || std::ranges::any_of(code.find("import"), is_statement) ||
         std::ranges::any_of(code.find("export"), is_statement);
}

/// Repairs split("\r\n"), which was written for a local file on Windows. It is left alone if the
/// program joins the pieces again, takes just one, or handles either line end elsewhere.
void split_at_line_feeds(WorkingCopy& copy) {
  Code code(copy);
  for (int at = 0; at < code.size(); ++at) {
    if (!code[at].is_literal()) continue;
    const std::string_view inside = code[at].text.substr(1, code[at].text.size() - 2);
    const bool is_separator = code.is(at - 2, "split (");
    if (is_separator ? inside == R"(\n)" : inside.find(R"(\r)") != inside.npos) return;
  }
  for (const int at : few_places(code, ". split (")) {
    const std::string_view separator = code[at + 3].text;
    if (separator != R"('\r\n')" && separator != R"("\r\n")") continue;
    if (code.is(at + 4, ") [") || code.is(at + 4, ") . join")) continue;
    code.replace(at + 3, R"("\n")");
    copy.note(model::message("windows-lines"));
  }
  copy.source.bytes = code.edited();
}

std::vector<Opening> node_openings(const Code& code) {
  std::vector<Opening> openings =
      calls_of(code, {"readFileSync (", "createReadStream (", "readFile ("});
  const Phrases writers{"writeFileSync (", "appendFileSync (", "writeFile (",
                        "createWriteStream ("};
  std::ranges::copy(calls_of(code, writers, true), std::back_inserter(openings));
  return openings;
}

bool is_used_beyond_logging(const Code& code, std::string_view sign) {
  return std::ranges::any_of(code.find(sign),
                             [&](int at) { return !code.is(at, "console . error"); });
}

/// Bytes that are not UTF-8 stay, since Node.js accepts them.
void adapt_javascript(WorkingCopy& copy, const Passes& passes) {
  adapt_encoding(copy);
  if (passes.repairs) adapt_spaces(copy);
  if (is_plainly_module(Code(copy))) treat_as_module(copy);

  const FileIdioms idioms{
      .openings = node_openings,
      .input = {.signs = {"stdin", "readFileSync ( 0", "readSync ( 0", "platform"}},
      .output = {.signs = {"console", "stdout", "( 1 ,"}},
      .is_used = is_used_beyond_logging,
      .own_path = "__filename"};
  if (!passes.local_files) return;
  adapt_local_files(copy, idioms);
  split_at_line_feeds(copy);
}

constexpr std::string_view kUsualNodeModules = "assert fs os path process readline util";

Syntax javascript_syntax() {
  return {.long_quotes = {"`"}, .regex_literals = true, .unicode_blanks = true};
}

std::vector<Import> javascript_imports(std::string_view text) {
  const std::vector<Token> tokens = tokens_of(text, javascript_syntax());
  std::vector<Import> imports;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (!tokens[at].is_literal() || tokens[at].text.size() < 3) continue;
    const bool is_call = at > 1 && tokens[at - 1].text == "(";
    const std::string_view keyword = tokens[at - (is_call ? 2 : 1)].text;
    if (keyword != "import" && keyword != (is_call ? "require" : "from")) continue;
    const std::string name(tokens[at].text.substr(1, tokens[at].text.size() - 2));
    if (is_listed(name, kUsualNodeModules)) continue;
    const bool relative = name.starts_with('.');
    if (name.find('.', name.rfind('/') + 1) != name.npos) imports.push_back({name, relative});
    for (const char* ending : {".js", ".json", "/index.js"})
      imports.push_back({name + ending, relative});
    if (!relative) imports.push_back({name + "/package.json", false, true});
  }
  return imports;
}

constexpr std::string_view kNodeSetMethods =
    "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union";

constexpr auto kNewNodeNames = std::to_array<NewNames>({
    {"18", "", "findLast findLastIndex"},
    {"20", "", "toReversed toSorted toSpliced"},
    {"21", "Map Object", "groupBy"},
    {"22", "", kNodeSetMethods},
    {"22", "Array", "fromAsync"},
    {"22", "Promise", "withResolvers"},
    {"22", "entries(...) keys(...) values(...)",
     "drop every filter find flatMap forEach map reduce some take toArray"},
    {"24", "RegExp", "escape"},
    {"24", "Math", "f16round"},
});

/// Reads an error such as "TypeError: list.toSorted is not a function".
std::optional<MissingLibrary> too_new_in_node_run(const Language& language,
                                                  std::string_view error) {
  const std::string_view call = up_to(following(error, "TypeError: "), " is not a function");
  const auto dot = call.rfind('.');
  if (dot == call.npos) return std::nullopt;
  const std::string_view name = call.substr(dot + 1);
  const std::string receiver = replaced(call.substr(0, dot), "(...)", "()");
  const std::string owner = replaced(receiver.substr(receiver.rfind('.') + 1), "()", "(...)");
  const Newer newer{language, "Node.js"};
  MissingLibrary missing{.too_new = newer.name(kNewNodeNames, owner, name)};
  if (missing.too_new.empty()) missing.too_new = newer.name(kNewNodeNames, "", name);
  if (is_listed(name, kNodeSetMethods)) missing.only_with = "newSet";
  return missing.too_new.empty() ? std::nullopt : std::optional(missing);
}

std::optional<MissingLibrary> missing_node_module(const Language& language,
                                                  std::string_view error) {
  if (auto newer = too_new_in_node_run(language, error)) return newer;
  std::string name(following(error, ": Cannot find module '", "'"));
  if (name.empty()) name = following(error, ": Cannot find package '", "'");
  if (name.empty()) return std::nullopt;
  name = replaced(name, "/program/", "./");
  return MissingLibrary{
      tr("the module {}", name),
      {name, name + ".js", name + ".json", "node_modules/" + name},
      resembles(name, kUsualNodeModules),
      std::string(tr("Install it beside the program with npm, or name its folder with -I")),
      true};
}

bool is_node_frame(std::string_view line) { return line.starts_with("    at "); }

/// Node shows the line that threw, carets under it, and then the error with its stack.
std::string node_error(const Outcome& outcome) {
  if (!outcome.exited_with(1)) return "";
  const bool has_version_line = mentions(outcome.errors, "\nNode.js v");
  const std::string_view after_carets = from_last(outcome.errors, "^\n");
  if (has_version_line || mentions(after_carets, "\n    at ")) {
    for (const std::string_view line : lines(after_carets)) {
      if (!line.empty() && line != "^") return std::string(line);
    }
  }
  if (!has_version_line) return "";
  // A very long line gets no carets.
  const auto before =
      lines(std::string_view(outcome.errors).substr(0, outcome.errors.find("\n    at ")));
  return before.empty() ? "" : std::string(before.back());
}

/// To JavaScript, U+2028 and U+2029 end a line too.
int line_in_javascript(std::string_view source, int line) {
  int own = 1;
  for (; line > 1 && !source.empty(); source.remove_prefix(1)) {
    if (source.front() == '\n') ++own;
    if (source.front() == '\n' || source.starts_with("\u2028") || source.starts_with("\u2029"))
      --line;
  }
  return own;
}

}  // namespace

Language javascript_language() {
  return {
      .id = "javascript",
      .title = "JavaScript",
      .extensions = {".js", ".cjs", ".mjs"},
      .source_name = "main.js",
      .syntax = javascript_syntax(),
      .build = {"node", "--check", "{source}"},
      .run = {"node", "--max-old-space-size={megabytes}", "--stack-size={stack_kilobytes}",
              "/program/{entry}"},
      .modules = {.imports_in = javascript_imports,
                  .library_folder = "node_modules",
                  .manifest = "package.json"},
      .functions = javascript_functions(),
      .worker = WarmWorker{.source = "languages/javascript_worker.js",
                           .name = "worker.cjs",
                           .arguments = {"--experimental-vm-modules", "--no-warnings",
                                         "/program/.worker/worker.cjs"},
                           .fresh_only = "beforeExit chdir umask defaultOptions replDefaults "
                                         "defaultMaxListeners getPrototypeOf __proto__ "
                                         "setFlagsFromString process.versions process.config "
                                         "performance.mark require.cache worker_threads"},
      .package = "nodejs",
      .locate = {"--print", "process.execPath"},
      .allowance = {.time_factor = 3, .extra_seconds = 2, .memory_factor = 2},
      .runtime_megabytes = 128,
      .adapt = adapt_javascript,
      .remedies = {{"await is only valid", treat_as_module}, {"outside a module", treat_as_module}},
      .follows_first_message = is_node_frame,
      .missing_in_run = missing_node_module,
      .uncaught_error = node_error,
      .line_in_source = line_in_javascript,
      .too_deep = {"Maximum call stack size exceeded"},
      .out_of_memory = {"JavaScript heap out of memory", "Array buffer allocation failed",
                        "Fatal JavaScript out of memory", "Fatal JavaScript invalid size"},
  };
}

}  // namespace upsolve::run
