#include "collections/collection_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

class Managing : public ProblemFolders {
 protected:
  void commit() const {
    run("cd origin && git init -q && git add -A && "
        "git -c user.name=A -c user.email=a@example.org -c commit.gpgsign=false commit -qm next");
  }
  void add_a_clone() const {
    problem("origin/boj/1000");
    commit();
    run("upsolve collection add file://$PWD/origin");
  }
  std::string stored_files() const {
    return run("cd share && find . -type f ! -name index -exec cksum {} + | sort");
  }
  /// In front of the real one, a git whose clone starts and then does `ending`.
  void fake_git(const std::string& ending) const {
    put("bin/git",
        "#!/bin/bash\n[[ $1 == clone ]] || PATH=${PATH#*:} exec git \"$@\"\n"
        "mkdir \"${!#}\"\necho half >\"${!#}/file\"\n" +
            ending + '\n');
    run("chmod +x bin/git");
  }
};

TEST_F(Managing, ACloneIsUpdatedAndRemoved) {
  add_a_clone();
  EXPECT_THAT(run("upsolve show 1000"), HasSubstr("the collection origin, file://"));
  EXPECT_THAT(run("upsolve collection update"), HasSubstr("with 1 problem"));
  problem("origin/boj/1001");
  commit();
  expect_refusal("upsolve show 1001", "there is no problem");
  EXPECT_THAT(run("upsolve collection update origin"), HasSubstr("with 2 problems"));
  run("upsolve show 1001 && upsolve collection remove origin");
  EXPECT_EQ(run("upsolve collection list; find share -name '*.py'"), "");
}

TEST_F(Managing, AFailedCloneOrUpdateChangesNothing) {
  add_a_clone();
  const std::string before = stored_files();
  expect_refusal("upsolve collection add file://$PWD/absent", "cannot clone");
  run("rm -r origin/boj && touch origin/README");
  commit();
  expect_refusal("upsolve collection update", "found no folders of problems");
  run("mv origin away");
  expect_refusal("upsolve collection update", "cannot clone");
  EXPECT_EQ(stored_files(), before);
  run("upsolve show 1000");
}

TEST_F(Managing, AnInterruptedCloneOrUpdateChangesNothing) {
  add_a_clone();
  problem("origin/boj/1001");
  commit();
  const std::string before = stored_files();
  for (const std::string signal : {"KILL", "TERM"}) {
    fake_git("kill -" + signal + " $PPID; exec sleep 60");
    for (const std::string action : {"update", "add file:///other"})
      EXPECT_NE(shell("PATH=$PWD/bin:$PATH upsolve collection " + action).status, 0);
    run("upsolve show 1000");
  }
  EXPECT_EQ(stored_files(), before);
}

TEST_F(Managing, AnUpdateKeepsEditsAndRestoresLostFiles) {
  add_a_clone();
  const std::string clone = "share/upsolve/collections/origin/files/boj/1000/";
  put(clone + "mine.in", "5\n");
  expect_refusal("upsolve collection update", "would lose the changes");
  run("rm " + clone + "{mine.in,correct.py} && upsolve collection update");
  EXPECT_EQ(get(clone + "correct.py"), kRight);
  expect_refusal("upsolve collection add " + clone + "..", "that upsolve keeps");
}

TEST_F(Managing, NeitherUpdateNorRemoveDeletesTheUsersWork) {
  put("origin/.gitignore", "*.log\n");
  add_a_clone();
  problem("origin/boj/1001");
  commit();
  const std::string in_a_fresh_clone =
      "rm -rf share && cp -a clean share && cd share/upsolve/collections/origin/files && "
      "git() { command git -c user.name=A -c user.email=a@example.org -c commit.gpgsign=false "
      "\"$@\"; } && ";
  const std::string edit = "echo 9 >boj/1000/sample_1.in";
  run("cp -a share clean");
  for (const auto& [work, name] : std::vector<std::pair<std::string, std::string>>{
           {"touch 메모.txt", "the file 메모.txt"},
           {"touch run.log", "the file run.log"},
           {"touch ../notes", "origin/notes"},
           {edit, "the file boj/1000/sample_1.in"},
           {edit + " && git update-index --assume-unchanged boj/1000/sample_1.in", "sample_1.in"},
           {edit + " && git commit -qam Mine", " Mine\n"},
           {edit + " && git checkout -q --detach && git commit -qam Detached", " Detached\n"},
           {edit + " && git checkout -qb b && git commit -qam Aside && git checkout -q -",
            " Aside\n"},
           {"git branch idea", "the branch idea"},
           {edit + " && git stash -q", "the stash stash@{0}"},
           {"touch {1..25}.txt", "and 6 more"},
           {"rm -rf .git", "git cannot tell"}}) {
    SCOPED_TRACE(work);
    run(in_a_fresh_clone + work);
    const std::string before = stored_files();
    expect_refusal("upsolve collection update", name);
    expect_refusal("upsolve collection remove origin", name);
    EXPECT_EQ(stored_files(), before);
  }
  run("mv share/upsolve/collections/origin kept && upsolve collection update && upsolve show 1001");
}

TEST_F(Managing, WorkIsKeptThatIsAddedDuringAnUpdateOrOutlivesTheList) {
  add_a_clone();
  problem("origin/boj/1001");
  commit();
  const std::string mine = "share/upsolve/collections/origin/files/mine.txt";
  fake_git("cp -r origin/boj \"${!#}\"; echo late >" + mine);
  expect_refusal("PATH=$PWD/bin:$PATH upsolve collection update", "the file mine.txt");
  run("rm share/upsolve/collections.json");
  expect_refusal("upsolve collection add file://$PWD/origin", "the file mine.txt");
  EXPECT_EQ(get(mine), "late\n");
}

TEST_F(Managing, TheSourcesOwnCommitsAndTagsAreNotTheUsersWork) {
  problem("origin/boj/1000");
  commit();
  problem("origin/boj/1001");
  run("git -C origin checkout -q --detach");
  commit();
  run("git -C origin tag first && upsolve collection add file://$PWD/origin");
  run("upsolve collection update && upsolve collection remove origin");
}

TEST_F(Managing, AFolderInPlaceIsNeverChangedAndNeedsNoGit) {
  problem("club/a");
  const std::string listing = "find club -printf '%p %T@\\n' | sort";
  const std::string before = run(listing);
  const std::string without_git = "u=$(command -v upsolve); PATH=/nowhere $u collection ";
  for (const char* action : {"add club/ --name ours", "update", "remove ours"})
    run(without_git + action);
  EXPECT_EQ(run(listing), before);
  const Result cloning = shell(without_git + "add file://$PWD/club");
  EXPECT_EQ(cloning.status, 3);
  EXPECT_THAT(cloning.errors, HasSubstr("needs git"));
}

TEST_F(Managing, WrongUsageIsRefused) {
  problem("club/a");
  problem("other/club/b");
  run("upsolve collection add club");
  expect_refusal("upsolve collection add club --name again", "is already the collection club");
  expect_refusal("upsolve collection add other/club", "already a collection named club");
  expect_refusal("upsolve collection add other --name ../x", "cannot name a collection");
  expect_refusal("upsolve collection add other --name rain", "a built-in problem");
  expect_refusal("upsolve collection add club/a", "a single problem needs no adding");
  expect_refusal("upsolve collection add absent", "is no folder, no git URL");
  expect_refusal("upsolve collection remove ..", "there is no collection");
  expect_refusal("upsolve collection delete club", "choose add, list, update or remove");
}

TEST_F(Managing, TheStoredListOfVersionOneIsReadAndANewerOneIsLeftAlone) {
  problem("club/a");
  const std::string list = "share/upsolve/collections.json";
  put(list,
      R"({"version": 1, "later": 0, "collections": [)"
      R"({"name": "ours", "kind": "folder", "later": [], "source": ")" +
          (home() / "club").string() +
          R"("}, {"name": "far", "kind": "git", "source": "https://a:token@git.invalid/b"}]})");
  EXPECT_THAT(run("upsolve collection list"),
              testing::ContainsRegex("^ours +1 problem .*\nfar +missing +https://git.invalid/b\n"));
  run("upsolve show ours:a");

  put(list, R"({"version": 2})");
  expect_refusal("upsolve collection add club", "upgrade upsolve");
  EXPECT_EQ(get(list), R"({"version": 2})");
  put(list, "{");
  expect_refusal("upsolve collection list", "collections.json");
  run("upsolve show rain && upsolve show club/a");
}

}  // namespace
}  // namespace upsolve::cli
