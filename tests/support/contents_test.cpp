#include "support/contents.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <numeric>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/flat_array.hpp"

namespace upsolve {
namespace {

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string counting_text(std::size_t size) {
  std::string text;
  for (int number = 0; text.size() < size; ++number) text += std::to_string(number) + ' ';
  return text.substr(0, size);
}

TEST(Contents, AFileAndAPipeGiveTheirBytesUpToTheLimit) {
  const TemporaryFolder folder;
  const std::string path = folder.path() / "a.in";
  const auto piped = [&](std::size_t limit) {
    const Stream pipe(popen(("cat '" + path + "'").c_str(), "r"), pclose);
    return read_contents(fileno(pipe.get()), "a pipe", limit);
  };
  for (const std::size_t size : {0, 1, 65'535, 65'536, 7'000'001}) {
    const std::string text = counting_text(size);
    write_file(path, text);
    EXPECT_TRUE(read_contents(path.c_str(), size).bytes == text) << size;
    EXPECT_TRUE(piped(size).bytes == text) << size;
    if (size == 0) continue;
    EXPECT_THROW(read_contents(path.c_str(), size - 1), UserError);
    EXPECT_THROW(piped(size - 1), UserError);
  }
}

TEST(Contents, AnOpenFileIsReadOnFromWhereItStands) {
  const TemporaryFolder folder;
  const std::string path = folder.path() / "a.in";
  const std::string text = counting_text(200'000);
  write_file(path, text);
  const Stream file(std::fopen(path.c_str(), "r"), std::fclose);
  ASSERT_EQ(lseek(fileno(file.get()), 5, SEEK_SET), 5);
  EXPECT_TRUE(read_contents(fileno(file.get()), "a.in", text.size()).bytes == text.substr(5));
  EXPECT_EQ(read_contents(fileno(file.get()), "a.in", text.size()).bytes, "");
}

TEST(FlatArray, KeepsItsValuesAsItGrowsAndACopyIsItsOwn) {
  std::vector<int> expected(2'000'000);
  std::iota(expected.begin(), expected.end(), 0);
  FlatArray<int> numbers;
  for (const int number : expected) numbers.push_back(number);
  FlatArray<int> copy = numbers;
  EXPECT_TRUE(copy == numbers);
  copy[7] = -1;
  EXPECT_FALSE(copy == numbers);
  EXPECT_TRUE(std::ranges::equal(numbers, expected));
}

}  // namespace
}  // namespace upsolve
