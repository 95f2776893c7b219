#include "run/build/cache.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <thread>

#include "run/programs.hpp"

namespace upsolve::run {
namespace {

CacheKey key_of(std::string_view name) { return CacheKey().add(name); }

TEST(Cache, KeyDependsOnWhereItsPartsDivide) {
  EXPECT_NE(CacheKey().add("ab").add("c").hash(), CacheKey().add("a").add("bc").hash());
}

TEST(Cache, DropsWhatWasUnusedForLongest) {
  const TemporaryFolder folder;
  const Cache cache(folder.path(), 250'000);
  const std::vector<File> files{{"a/b", std::string(100'000, 'x')}};
  cache.store(key_of("first"), files);
  cache.store(key_of("second"), files);
  const auto second = *cache.find(key_of("second"));
  last_write_time(second, last_write_time(second) - std::chrono::hours(1));
  cache.store(key_of("third"), files);
  EXPECT_EQ(cache.load(key_of("first")).value().at(0).name, "a/b");
  EXPECT_FALSE(cache.load(key_of("second")));
  EXPECT_TRUE(cache.load(key_of("third")));
}

TEST(Cache, DamagedEntryIsAMissAndIsReplaced) {
  const TemporaryFolder folder;
  const Cache cache(folder.path(), 1 << 20);
  cache.store(key_of("a"), {{"main", "whole"}});
  write_file(*cache.find(key_of("a")) / "main", "who");
  EXPECT_FALSE(cache.load(key_of("a")));
  cache.store(key_of("a"), {{"main", "whole"}});
  EXPECT_TRUE(cache.load(key_of("a")));
}

TEST(Cache, UsersAtOnceSeeWholeEntriesOrNone) {
  const TemporaryFolder folder;
  std::atomic<int> hits = 0;
  std::vector<std::jthread> users(4);
  for (std::jthread& user : users) {
    user = std::jthread([&] {
      const Cache cache(folder.path(), 100'000);
      for (int round = 0; round < 50; ++round) {
        const std::string name(20'000, 'a' + round % 5);
        cache.store(key_of(name), {{"one", name}, {"two", name}});
        const auto files = cache.load(key_of(name));
        hits += files ? 1 : 0;
        EXPECT_TRUE(!files || (files->size() == 2 && files->back().bytes == name));
      }
    });
  }
  users.clear();
  EXPECT_GT(hits, 0);
}

TEST(Cache, WaitForTheLockEndsAtTheDeadlineOrWhenCancelled) {
  const TemporaryFolder folder;
  const Cache cache(folder.path(), 1 << 20);
  const auto held = cache.lock({});
  EXPECT_THROW(cache.lock(Deadline().within(0.02)), Interrupted);
  const std::stop_source stop;
  const std::jthread stopper([stop = std::stop_source(stop)]() mutable { stop.request_stop(); });
  EXPECT_THROW(cache.lock(Deadline(stop.get_token())), Interrupted);
}

class OwnCache : public testing::Test {
 protected:
  void SetUp() override { setenv("XDG_CACHE_HOME", home_.path().c_str(), 1); }
  void TearDown() override { setenv("XDG_CACHE_HOME", before_.c_str(), 1); }

  const std::string before_ = cache_folder().parent_path();
  const TemporaryFolder home_;
};

TEST_F(OwnCache, SameTextIsBuiltOnceUnlessTheFlagsDiffer) {
  const std::string text = "int main() { return 0; }";
  built("a.c", text);
  const std::filesystem::directory_iterator entry(cache_folder() / "builds");
  const auto long_ago = entry->last_write_time() - std::chrono::hours(1);
  last_write_time(entry->path(), long_ago);

  built("a.c", text, {.sanitize = true});
  EXPECT_EQ(Runner(built("a.c", "int main() { return 1; }")).run("", kGenerous).code, 1);
  EXPECT_EQ(last_write_time(entry->path()), long_ago);
  EXPECT_TRUE(Runner(built("other.c", text)).run("", kGenerous).succeeded());
  EXPECT_GT(last_write_time(entry->path()), long_ago);
}

TEST_F(OwnCache, OneThatCannotBeWrittenIsNoError) {
  write_file(cache_folder(), "a file in the folder's place");
  EXPECT_EQ(Runner(built("a.py", "print(7)")).run("", kGenerous).output, "7\n");
}

TEST(Cache, PrecompiledHeaderServesAProgramThatIncludesItTwice) {
  const Program program = built("a.cpp", R"(#include <bits/stdc++.h>
    #include <bits/stdc++.h>
    int main() { std::cout << std::gcd(12, 18); })");
  EXPECT_EQ(Runner(program).run("", kGenerous).output, "6");
}

}  // namespace
}  // namespace upsolve::run
