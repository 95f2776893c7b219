#include "run/portable.hpp"

#include <algorithm>

#include "run/build/headers.hpp"
#include "run/build/modules.hpp"
#include "run/build/sources.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace upsolve::run {

Portable portable(const Source& source) {
  const Sources sources = source.command ? Sources() : sources_of(source);
  const Language* language = sources.language;
  const bool is_script = language != nullptr && language->modules.imports_in != nullptr;
  if (!is_script && (language == nullptr || language->headers.includes_in == nullptr)) {
    throw UserError("a package can carry only a script or a program in C or C++, and " +
                    source.path.string() + " is neither");
  }
  Neighbours neighbours(*language, source);
  const File main{std::string(language->source_name), read_file(sources.main)};
  Portable made;
  if (is_script) {
    Modules modules = collect_modules(*language, neighbours, main.bytes, sources.others, {});
    made = {.files = std::move(modules.files),
            .interpreter = {language->run.front()},
            .entry = modules.script_folder + main.name};
    std::erase_if(made.files, [&](const File& file) { return file.name == made.entry; });
    made.files.push_back({made.entry, main.bytes});
    return made;
  }
  Headers headers = collect_headers(*language, neighbours, main.bytes, sources.others, {});
  made = {.files = std::move(headers.files),
          .build = language->build,
          .entry = std::string(language->products.front())};
  made.files.push_back(main);
  std::ranges::replace(made.build, std::string("{source}"), main.name);
  made.build.push_back(language->optimize.front());
  for (const Command* words : {&headers.flags, &headers.units})
    made.build.insert(made.build.end(), words->begin(), words->end());
  // Judges and zips drop hidden files, such as the folder that holds the headers.
  const auto unhide = [](std::string& name) {
    if (name.starts_with('.')) name.erase(0, 1);
  };
  for (File& file : made.files) unhide(file.name);
  std::ranges::for_each(made.build, unhide);
  return made;
}

}  // namespace upsolve::run
