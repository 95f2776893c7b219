#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/locale_choice.hpp"
#include "cli/numbers.hpp"
#include "serve/server.hpp"
#include "support/errors.hpp"
#include "support/translation.hpp"

namespace upsolve::cli {
namespace {

struct ServeArguments {
  std::optional<int> port;
  std::optional<std::string> folder;
  std::optional<double> diagnose;
  bool no_sandbox = false;
};

Status run_serve(const ServeArguments& arguments) {
  std::error_code error;
  std::filesystem::current_path(arguments.folder.value_or("."), error);
  if (error)
    throw UserError(
        fmt::format("cannot serve {}: {}", arguments.folder.value_or("."), error.message()));
  const serve::Settings settings{arguments.port, !arguments.no_sandbox, arguments.diagnose,
                                 locale_of_the_flag()};
  serve::run_server(settings, [](const serve::Address& address) {
    print(address.url + '\n');
    tell(tr("open that address in a browser. It serves {}; Ctrl-C ends it",
            std::filesystem::current_path().string()));
    if (!address.companion_reaches_it)
      tell(tr("for Competitive Companion, add this port in its options"));
  });
  return Status::done;
}

}  // namespace

Command serve_command() {
  const auto arguments = std::make_shared<ServeArguments>();
  return {
      .name = "serve",
      .summary = "Check programs from a local page in your browser",
      .examples = {"upsolve serve", "upsolve serve --folder contest --port 0"},
      .options =
          {
              {"--port N", "0 picks a free one (default: one of Competitive Companion's)",
               port_into(&arguments->port)},
              {"--folder DIR", "The folder of programs and problems (default: this one)",
               &arguments->folder},
              {"--diagnose SECONDS", "Look for a faulty line for this long (default: 15)",
               seconds_or_zero_into(&arguments->diagnose), "UPSOLVE_DIAGNOSE"},
              {"--no-sandbox", "Run programs without the sandbox", &arguments->no_sandbox},
          },
      .run = [arguments] { return run_serve(*arguments); },
  };
}

}  // namespace upsolve::cli
