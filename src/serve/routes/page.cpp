// The page itself.
#include <fmt/format.h>

#include "serve/embedded.hpp"
#include "serve/routes/routes.hpp"
#include "view/embedded.hpp"
#include "view/html/document.hpp"

namespace upsolve::serve {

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
  for (const char* name : {"elements", "server", "files", "drafts", "slot", "editor", "figure",
                           "finder", "arrivals", "result", "checking", "statement", "fields",
                           "format_field", "part", "parts", "class", "workbench", "main"}) {
    script += embedded(fmt::format("page/{}.js", name));
  }
  Json words = Json::object();
  for (const auto& [english, translated] : translations_used_in(script))
    words[std::string(english)] = translated;
  return {fmt::format("{}\n(() => {{\n'use strict';\nconst WORDS = {};\n{}}})();\n",
                      embedded("editor.js"), words.dump(), script),
          "text/javascript"};
}

}  // namespace upsolve::serve
