#include "support/publish.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>

#include "support/errors.hpp"
#include "support/files.hpp"

namespace upsolve {
namespace {

namespace fs = std::filesystem;

using testing::ElementsAre;

/// The folder is no TemporaryFolder, since an interrupted child would remove that too.
class Publish : public testing::Test {
 protected:
  Publish() { fs::create_directory(folder_); }
  ~Publish() override { fs::remove_all(folder_); }

  std::vector<std::string> names() const {
    std::vector<std::string> all;
    for (const auto& entry : fs::directory_iterator(folder_))
      all.push_back(entry.path().filename());
    return all;
  }

  static void write_tree(const fs::path& top) {
    fs::create_directories(top / "inner");
    for (int file = 0; file < 60; ++file) write_file(top / "inner" / std::to_string(file), "new");
  }

  fs::path folder_ = fs::temp_directory_path() / ("publish-test-" + std::to_string(getpid()));
  fs::path path_ = folder_ / "out";
};

TEST_F(Publish, ReplacesOnlyWhatItMay) {
  EXPECT_TRUE(publish_file(path_, Replace::nothing, "first"));
  EXPECT_FALSE(publish_file(path_, Replace::nothing, "second"));
  EXPECT_EQ(read_file(path_), "first");
  EXPECT_TRUE(publish(path_, Replace::file_or_folder, write_tree));
  EXPECT_THROW(publish_file(path_, Replace::file, "third"), UserError);
  EXPECT_EQ(read_file(path_ / "inner/7"), "new");
  EXPECT_THAT(names(), ElementsAre("out"));
}

TEST_F(Publish, AFailedWriteKeepsTheOldFileAndNamesItsPath) {
  write_file(path_, "old");
  const auto fail = [](const fs::path& draft) { write_file(draft / "absent/file", ""); };
  EXPECT_THAT([&] { publish(path_, Replace::file, fail); },
              testing::ThrowsMessage<UserError>(testing::HasSubstr(path_ / "absent/file")));
  EXPECT_EQ(read_file(path_), "old");
  EXPECT_THAT(names(), ElementsAre("out"));
}

TEST_F(Publish, ASignalRemovesEveryTemporaryFolderButNoTargetOfALink) {
  write_tree(path_);
  const auto interrupt = [&](int signal) {
    std::signal(signal, SIG_DFL);
    clean_up_when_interrupted();
    const TemporaryFolder first(folder_);
    const TemporaryFolder second(folder_);
    write_tree(first.path());
    fs::create_directory_symlink(path_, second.path() / "link");
    raise(signal);
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    EXPECT_EXIT(interrupt(signal), testing::KilledBySignal(signal), "");
    EXPECT_THAT(names(), ElementsAre("out"));
  }
  EXPECT_EQ(read_file(path_ / "inner/7"), "new");
}

TEST_F(Publish, ASignalInTheMiddleWaitsForTheWholeFolder) {
  const auto interrupt = [&] {
    clean_up_when_interrupted();
    publish(path_, Replace::nothing, [](const fs::path& draft) {
      raise(SIGTERM);
      write_tree(draft);
    });
  };
  EXPECT_EXIT(interrupt(), testing::KilledBySignal(SIGTERM), "");
  EXPECT_THAT(names(), ElementsAre("out"));
  EXPECT_EQ(read_file(path_ / "inner/59"), "new");
}

TEST_F(Publish, AnIgnoredSignalStaysIgnored) {
  const auto hang_up = [] {
    std::signal(SIGHUP, SIG_IGN);
    clean_up_when_interrupted();
    raise(SIGHUP);
    _exit(7);
  };
  EXPECT_EXIT(hang_up(), testing::ExitedWithCode(7), "");
}

}  // namespace
}  // namespace upsolve
