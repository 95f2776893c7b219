#include <algorithm>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "load/collections/collection_list.hpp"
#include "load/collections/manage.hpp"
#include "support/text.hpp"
#include "view/terminal/collections.hpp"
#include "view/text/columns.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {
namespace {

struct CollectionArguments {
  std::string action;
  std::optional<std::string> subject;
  std::optional<std::string> name;
};

void print_sentence(const model::Message& sentence) {
  print(printable(view::in_words(sentence)) + '\n');
}

void tell_of_no_collections() {
  tell(view::in_words(model::message("no-collections", load::kTestcaseAc.name)));
}

/// Shows git's progress while `change` runs.
template <class Change>
model::CollectionSummary with_git_progress(std::string_view name, const Change& change) {
  ProgressLine line(name, 1, 1);
  return change([&line](std::string_view state) { line.show(view::one_line(state)); });
}

/// One that fails does not keep the others from their updates.
Status update_collections(const std::optional<std::string>& only) {
  std::vector<std::string> names;
  for (const load::Collection& collection : load::collections_and_libraries())
    names.push_back(collection.name);
  if (only) names = {*only};
  if (names.empty()) tell_of_no_collections();
  Status status = Status::done;
  for (const std::string& name : names) {
    try {
      const model::CollectionSummary updated = with_git_progress(
          name, [&](const auto& show) { return load::update_collection(name, show); });
      print_sentence(updated.is_a_library
                         ? model::message("library-updated", updated.name)
                         : model::message("collection-updated", updated.name, updated.problems));
    } catch (const UserError& error) {
      tell(view::in_words(model::cause_of(error)));
      status = std::max(status, Status::unusable);
    } catch (const Unavailable& error) {
      tell(view::in_words(model::cause_of(error)));
      status = Status::unavailable;
    }
  }
  return status;
}

Status run_collection(const CollectionArguments& arguments) {
  const std::string& action = arguments.action;
  const std::optional<std::string>& subject = arguments.subject;
  if (arguments.name && action != "add") throw UserError("--name is only for collection add");
  if (action == "update") return update_collections(subject);
  if (action == "add") {
    if (!subject) throw UserError("collection add needs a folder, a git URL or a known name");
    const model::CollectionSummary added = with_git_progress(*subject, [&](const auto& show) {
      return load::add_collection(*subject, arguments.name, show);
    });
    print_sentence(added.is_a_library
                       ? model::message("library-added", added.name)
                       : model::message("collection-added", added.name, added.problems));
  } else if (action == "remove") {
    if (!subject)
      throw UserError("collection remove needs a name; upsolve collection list has them");
    const model::CollectionSummary removed = load::remove_collection(*subject);
    print_sentence(removed.in_place
                       ? model::message("folder-forgotten", removed.name, removed.source)
                       : model::message("clone-removed", removed.name));
  } else if (action == "list") {
    if (subject) throw UserError("collection list takes no name; for problems, use list --search");
    const std::vector<model::CollectionSummary> all = load::summarise_collections();
    if (all.empty()) tell_of_no_collections();
    print(view::collection_table(all, output_style()));
  } else {
    throw UserError('"' + action + "\" is no action; choose add, list, update or remove");
  }
  return Status::done;
}

}  // namespace

Command collection_command() {
  const auto arguments = std::make_shared<CollectionArguments>();
  return {
      .name = "collection",
      .summary = "Add, list, update or remove collections of problems, and C++ libraries",
      .examples = {"upsolve collection add testcase-ac", "upsolve collection add leetcode",
                   "upsolve collection add packages --name club", "upsolve collection list",
                   "upsolve collection update", "upsolve collection remove club"},
      .options =
          {
              {"ACTION", "add, list, update or remove", &arguments->action, "",
               "add list update remove"},
              {"WHICH",
               "To add: a folder, a git URL, testcase-ac, leetcode, ac-library or testlib. "
               "Otherwise a name",
               &arguments->subject},
              {"--name N", "What to call it (default: the name of its folder or repository)",
               &arguments->name},
          },
      .run = [arguments] { return run_collection(*arguments); },
  };
}

}  // namespace upsolve::cli
