#include "load/test_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judging/answer_text.hpp"
#include "load/packages/layouts.hpp"
#include "support/files.hpp"

namespace upsolve::load {
namespace {

constexpr std::size_t kMostBytesInATestFile = 64 << 20;
constexpr std::size_t kMostBytesInAllTests = 512 << 20;

std::string text_of(const std::optional<std::filesystem::path>& file,
                    const std::optional<std::string>& text) {
  if (!file) return text.value_or("");
  std::string saved = read_file(*file, kMostBytesInATestFile);
  if (saved.find('\0') != std::string::npos)
    throw UserError(file->string() + " is not UTF-8 text; save it as UTF-8");
  return saved;
}

}  // namespace

std::optional<model::Answer> read_answer(const TestPart& test) {
  if (!test.answer_file && !test.answer_text) return std::nullopt;
  std::string saved = text_of(test.answer_file, test.answer_text);
  model::Answer answer{judging::as_it_looks(saved), model::Answer::From::file};
  if (answer.text != saved) answer.as_saved = std::move(saved);
  return answer;
}

std::vector<TestTexts> read_tests(const std::vector<TestPart>& tests, bool of_a_package,
                                  const Deadline& deadline) {
  std::uintmax_t bytes = 0;
  for (const TestPart& test : tests) {
    std::error_code unknown;
    if (const auto size = test.input_file ? file_size(*test.input_file, unknown) : 0; !unknown)
      bytes += size;
  }
  if (bytes > kMostBytesInAllTests)
    throw UserError(fmt::format("the tests exceed the limit of {} MB", kMostBytesInAllTests >> 20));

  std::vector<TestTexts> all;
  for (const TestPart& test : tests) {
    deadline.enforce();
    if (test.generator) continue;
    std::string input = text_of(test.input_file, test.input_text);
    all.push_back(
        {&test, of_a_package ? std::move(input) : judging::as_it_looks(input), read_answer(test)});
  }
  std::ranges::stable_sort(all, {}, [](const TestTexts& test) { return test.input.size(); });
  return all;
}

TestPart test_in_file(const std::filesystem::path& path) {
  TestPart test{.name = path, .input_file = path};
  for (const char* extension : {".ans", ".out", ".a"}) {
    const auto answer = std::filesystem::path(path).replace_extension(extension);
    if (path.extension() == ".in" && is_regular_file(answer) && !is_compiled(answer))
      test.answer_file = answer;
  }
  return test;
}

}  // namespace upsolve::load
