#include "load/test_files.hpp"

#include <algorithm>

#include "judging/answer_text.hpp"
#include "load/packages/layouts.hpp"
#include "run/text_search.hpp"
#include "support/files.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

constexpr std::size_t kMostBytesInATestFile = 64 << 20;
constexpr std::size_t kMostBytesInAllTests = 512 << 20;

std::string text_of(const std::optional<std::filesystem::path>& file,
                    const std::optional<std::string>& text) {
  if (!file) return text.value_or("");
  std::string saved = read_file(*file, kMostBytesInATestFile);
  if (saved.find('\0') != std::string::npos)
    throw UserError(tr("{} is not UTF-8 text; save it as UTF-8", file->string()));
  return saved;
}

std::string as_meant(std::string saved, TestPart::Bytes bytes) {
  if (bytes == TestPart::Bytes::as_they_look) return judging::as_it_looks(saved);
  if (bytes == TestPart::Bytes::without_crlf) return run::replaced(saved, "\r\n", "\n");
  return saved;
}

}  // namespace

model::TestDetails details_of(const TestPart& test) {
  model::TestDetails details{.group = test.group, .arguments = test.arguments};
  for (const std::filesystem::path& file : test.files)
    details.files[file.filename()] = read_file(file, kMostBytesInATestFile);
  if (!test.answer_file && !test.answer_text) return details;
  std::string saved = text_of(test.answer_file, test.answer_text);
  // A file of no bytes is more often a download or a redirection gone wrong than an empty answer.
  if (saved.empty() && test.bytes == TestPart::Bytes::as_they_look) return details;
  details.answer = {as_meant(saved, test.bytes), model::Answer::From::file};
  if (details.answer->text != saved) details.answer->as_saved = std::move(saved);
  return details;
}

std::vector<TestTexts> read_tests(const std::vector<TestPart>& tests, const Deadline& deadline) {
  std::uintmax_t bytes = 0;
  for (const TestPart& test : tests) {
    std::vector<std::filesystem::path> files = test.files;
    if (test.input_file) files.push_back(*test.input_file);
    for (std::error_code unknown; const std::filesystem::path& file : files)
      if (const auto size = file_size(file, unknown); !unknown) bytes += size;
  }
  if (bytes > kMostBytesInAllTests)
    throw UserError(tr("the tests exceed the limit of {} MB", kMostBytesInAllTests >> 20));

  std::vector<TestTexts> all;
  for (const TestPart& test : tests) {
    deadline.enforce();
    if (test.generator) continue;
    all.push_back({&test, as_meant(text_of(test.input_file, test.input_text), test.bytes)});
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
