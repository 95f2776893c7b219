#include "load/collections/manage.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "load/collections/index.hpp"
#include "load/packages/folder.hpp"
#include "problems/problems.hpp"
#include "run/sandbox/descriptor.hpp"
#include "support/files.hpp"
#include "support/normal_text.hpp"
#include "support/publish.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

namespace fs = std::filesystem;

using model::message;
using model::ProblemError;

constexpr std::size_t kMostChangesNamed = 20;

/// The right to change the collections, which one process has at a time, and a place for drafts.
class CollectionChange {
 public:
  CollectionChange() {
    const fs::path drafts = collections_folder() / ".drafts";
    std::error_code error;
    fs::create_directories(drafts, error);
    if (error) throw UserError(tr("cannot write {}: {}", drafts.string(), error.message()));
    lock_ = run::Descriptor(
        open((collections_folder() / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    run::checked(TEMP_FAILURE_RETRY(flock(lock_.get(), LOCK_EX)), "lock the list of collections");
    // What is still there was left by a process that was killed.
    for (const fs::directory_entry& left : fs::directory_iterator(drafts))
      fs::remove_all(left.path(), error);
    scratch_.emplace(drafts);
    fs::create_directory(draft());
  }

  /// An empty folder, which is to become a collection's home.
  fs::path draft() const { return scratch_->path() / "new"; }

  void put_draft_at(const fs::path& home) const {
    fs::create_directories(home.parent_path());
    if (renameat2(AT_FDCWD, draft().c_str(), AT_FDCWD, home.c_str(), RENAME_EXCHANGE) == 0) return;
    // There is no home yet, or the file system cannot exchange.
    publish(home, Replace::file_or_folder, [&](const fs::path& to) { fs::rename(draft(), to); });
  }

  void discard(const fs::path& home) const {
    std::error_code missing;
    fs::rename(home, scratch_->path() / "old", missing);
  }

 private:
  run::Descriptor lock_;
  std::optional<TemporaryFolder> scratch_;
};

model::CollectionSummary collection_summary(const Collection& collection, std::size_t problems) {
  std::error_code missing;
  return {collection.name,
          collection.shown_source(),
          collection.in_place,
          !fs::is_directory(collection.root(), missing),
          problems,
          collection.library != nullptr};
}

Collection collection_named(const std::vector<Collection>& all, const std::string& name) {
  const auto found = std::ranges::find(all, composed(name), &Collection::name);
  if (found == all.end()) throw ProblemError(message("no-such-collection", name));
  return *found;
}

Collection collection_from(const std::string& source) {
  // The name wins over a folder, which is most likely the user's own copy of that library.
  for (const run::KnownLibrary& library : run::kKnownLibraries) {
    if (source == library.name || run::library_of_source(source) == &library)
      return {std::string(library.name), std::string(library.source), false, &library};
  }
  std::error_code missing;
  const KnownCollection* known = known_collection(source);
  // Many learners keep their own solutions in a folder called leetcode.
  if (fs::is_directory(source, missing) && source != kLeetCode.name) {
    const fs::path folder = fs::canonical(source);
    // To remove the clone would delete it.
    if (is_inside(folder, fs::weakly_canonical(collections_folder())))
      throw ProblemError(message("folder-is-in-a-clone", source));
    const bool is_bare =
        fs::is_regular_file(folder / "HEAD", missing) && fs::exists(folder / "objects", missing);
    if (is_bare) return {folder.stem(), "file://" + folder.string()};
    return {folder.filename(), folder, true};
  }
  if (known != nullptr && source == known->name) return {source, std::string(known->source)};
  if (!looks_like_a_git_url(source)) throw ProblemError(message("no-such-source", source));
  std::string_view name = source;
  for (const std::string_view end : {"/", ".git", "/"})
    if (name.ends_with(end)) name.remove_suffix(end.size());
  return {std::string(name.substr(name.find_last_of("/:") + 1)), source};
}

void require_a_new_collection(const Collection& added, const std::vector<Collection>& all) {
  if (valid_utf8(added.source) != added.source)
    throw ProblemError(message("source-is-not-text", added.source));
  if (added.library != nullptr && added.name != added.library->name)
    throw ProblemError(message("library-keeps-its-name", added.library->name));
  if (!is_a_collection_name(added.name))
    throw ProblemError(message("bad-collection-name", added.name));
  if (problems::find(added.name) != nullptr)
    throw ProblemError(message("name-is-built-in", added.name));
  for (const Collection& other : all) {
    if (other.source == added.source)
      throw ProblemError(message("source-is-added", added.shown_source(), other.name));
    if (other.name == added.name) throw ProblemError(message("name-is-taken", added.name));
  }
}

/// Updating and removing both delete a collection's home, so it must hold nothing of the user's.
void require_no_own_work(const Collection& collection) {
  const fs::path home = collection.home();
  std::vector<model::Message> work;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(home, missing)) {
    const std::string name = entry.path().filename();
    // Any command may be publishing a new index just now.
    const bool is_a_draft = name.starts_with("upsolve-") && (is_empty(entry.path(), missing) ||
                                                             exists(entry.path() / "new", missing));
    if (name == "files") {
      if (is_empty(entry.path(), missing)) continue;
      const auto in_the_clone = own_work_in(entry.path());
      if (!in_the_clone)
        throw ProblemError(message("clone-is-unreadable", collection.name, home.string()));
      work.insert(work.end(), in_the_clone->begin(), in_the_clone->end());
    } else if (name != "index" && !is_a_draft) {
      work.push_back(message("own-file", printable(valid_utf8(entry.path().string()))));
    }
  }
  if (work.empty()) return;
  if (work.size() > kMostChangesNamed) {
    work[kMostChangesNamed - 1] = message("more-own-work", work.size() - kMostChangesNamed + 1);
    work.resize(kMostChangesNamed);
  }
  throw ProblemError(message("clone-has-own-work", collection.name, home.string(), work));
}

/// Writes the index into `home`, and returns the number of problems.
std::size_t index_into(const fs::path& home, const fs::path& root, const Collection& collection) {
  if (collection.library != nullptr) {
    if (std::error_code missing; exists(root / collection.library->headers, missing)) return 0;
    throw ProblemError(message("library-is-empty", collection.source, collection.library->headers));
  }
  const Index index = scan_collection(root);
  if (index.problems.empty())
    throw ProblemError(message("collection-is-empty", collection.shown_source()));
  write_index(home, index);
  return index.problems.size();
}

std::size_t fill_draft(const fs::path& draft, const Collection& collection,
                       const OnGitProgress& on_progress) {
  if (collection.in_place) return index_into(draft, collection.root(), collection);
  const fs::path clone = draft / collection.root().filename();
  const KnownCollection* known = known_collection(collection.source);
  clone_repository(collection.source, clone, known == nullptr ? "" : known->wanted, on_progress);
  return index_into(draft, clone, collection);
}

}  // namespace

std::vector<model::CollectionSummary> summarise_collections() {
  std::vector<model::CollectionSummary> all;
  for (const Collection& collection : collections_and_libraries()) {
    const bool has_problems = collection.library == nullptr;
    all.push_back(collection_summary(collection,
                                     has_problems ? current_index(collection).problems.size() : 0));
  }
  return all;
}

model::CollectionSummary add_collection(const std::string& source,
                                        const std::optional<std::string>& name,
                                        const OnGitProgress& on_progress) {
  Collection added = collection_from(source);
  added.name = composed(name.value_or(added.name));
  const CollectionChange change;
  std::vector<Collection> all = collections_and_libraries();
  require_a_new_collection(added, all);
  require_no_own_work(added);  // A clone may have outlived its entry in the list.
  const std::size_t problems = fill_draft(change.draft(), added, on_progress);
  all.push_back(added);
  const InterruptDelay delay;
  change.put_draft_at(added.home());
  try {
    write_collections(all);
  } catch (const UserError&) {
    change.discard(added.home());
    throw;
  }
  return collection_summary(added, problems);
}

model::CollectionSummary update_collection(const std::string& name,
                                           const OnGitProgress& on_progress) {
  const CollectionChange change;
  const Collection collection = collection_named(collections_and_libraries(), name);
  const fs::path root = collection.root();
  if (std::error_code missing; collection.in_place && !fs::is_directory(root, missing))
    throw ProblemError(message("collection-is-gone", collection.name, root.string()));
  require_no_own_work(collection);
  if (!collection.in_place && is_up_to_date(collection.source, root))
    return collection_summary(collection, index_into(collection.home(), root, collection));
  const std::size_t problems = fill_draft(change.draft(), collection, on_progress);
  require_no_own_work(collection);  // Cloning may have taken minutes.
  change.put_draft_at(collection.home());
  return collection_summary(collection, problems);
}

model::CollectionSummary remove_collection(const std::string& name) {
  const CollectionChange change;
  std::vector<Collection> all = collections_and_libraries();
  const Collection removed = collection_named(all, name);
  require_no_own_work(removed);
  std::erase_if(all, [&](const Collection& one) { return one.name == removed.name; });
  const InterruptDelay delay;
  write_collections(all);
  change.discard(removed.home());
  return collection_summary(removed, 0);
}

}  // namespace upsolve::load
