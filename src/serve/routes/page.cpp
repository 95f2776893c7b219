// The page itself, and what was typed into it.
#include <fmt/format.h>

#include "run/build/cache.hpp"
#include "serve/embedded.hpp"
#include "serve/routes/routes.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"
#include "view/embedded.hpp"
#include "view/html/document.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kMostDraftBytes = 8 << 20;

/// The browser's own storage would be lost whenever the port changes.
std::filesystem::path draft_file() {
  return state_folder() / "drafts" /
         run::CacheKey().add(std::filesystem::current_path().string()).hash();
}

}  // namespace

Reply the_page(Site& /*site*/, const Json& fields) {
  const std::string styles =
      fmt::format("{}{}{}{}", embedded("editor.css"), view::embedded("html/assets/page.css"),
                  view::embedded("html/assets/report.css"), embedded("page/page.css"));
  return {fmt::format(fmt::runtime(embedded("page/page.html")),
                      fmt::arg("lang", code_of(current_locale())), fmt::arg("styles", styles),
                      fmt::arg("secret", view::html_text(fields.value("secret", "")))),
          "text/html"};
}

Reply the_script(Site& /*site*/, const Json& /*fields*/) {
  std::string script;
  for (const char* name : {"elements", "server", "draft", "editor", "figure", "finder", "result",
                           "checking", "authoring", "class", "main"}) {
    script += embedded(fmt::format("page/{}.js", name));
  }
  Json words = Json::object();
  for (const auto& [english, translated] : translations_used_in(script))
    words[std::string(english)] = translated;
  return {fmt::format("{}\n(() => {{\n'use strict';\nconst WORDS = {};\n{}}})();\n",
                      embedded("editor.js"), words.dump(), script),
          "text/javascript"};
}

Reply load_the_draft(Site& /*site*/, const Json& /*fields*/) {
  return {exists(draft_file()) ? read_file(draft_file()) : "{}"};
}

Reply save_the_draft(Site& /*site*/, const Json& fields) {
  const std::string text = json_reply(fields).body;
  if (text.size() > kMostDraftBytes)
    throw Refusal(413, std::string(tr("What you have typed is too long to be kept.")));
  create_directories(draft_file().parent_path());
  publish_file(draft_file(), Replace::file, text);
  return json_reply(Json::object());
}

}  // namespace upsolve::serve
