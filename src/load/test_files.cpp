#include "load/test_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judging/answer_text.hpp"
#include "support/files.hpp"

namespace upsolve::load {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostTestBytes = 64 << 20;
constexpr std::size_t kMostBytesInAllTests = 512 << 20;

std::optional<model::Answer> answer_beside(fs::path path) {
  for (const char* extension : {".ans", ".out", ".a", ".ANS", ".OUT", ".A"}) {
    if (!fs::is_regular_file(path.replace_extension(extension))) continue;
    std::string saved = read_file(path, kMostTestBytes);
    if (saved.find('\0') != std::string::npos)
      throw UserError(path.string() + " is not UTF-8 text; save it as UTF-8");
    model::Answer answer{judging::as_it_looks(saved), model::Answer::From::file};
    if (answer.text != saved) answer.as_saved = std::move(saved);
    return answer;
  }
  return std::nullopt;
}

std::vector<std::pair<std::uintmax_t, fs::path>> inputs_by_size(const fs::path& folder) {
  if (!fs::is_directory(folder))
    throw UserError(folder.string() + " is not a folder; --tests takes one with .in files");
  std::vector<std::pair<std::uintmax_t, fs::path>> files;
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const fs::path extension = entry.path().extension();
    if ((extension != ".in" && extension != ".IN") || !entry.is_regular_file()) continue;
    bytes += files.emplace_back(entry.file_size(), entry.path()).first;
  }
  if (files.empty()) throw UserError(folder.string() + " holds no .in file");
  if (bytes > kMostBytesInAllTests) {
    throw UserError(fmt::format("the tests in {} exceed the limit of {} MB", folder.string(),
                                kMostBytesInAllTests >> 20));
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

GivenTests read_tests(const fs::path& folder, const model::InputSource& inputs,
                      const Deadline& deadline) {
  using Fault = model::Admission::Fault;
  GivenTests given;
  for (const auto& [size, path] : inputs_by_size(folder)) {
    deadline.enforce();
    const std::string name = path;
    const model::Admission admission = inputs.admit(read_file(path, kMostTestBytes), deadline);
    if (admission.fault == Fault::malformed)
      throw model::ProblemError(model::message("test-is-malformed", name, admission.cause));
    if (admission.fault == Fault::breaks_guarantee)
      throw model::ProblemError(model::message("test-is-illegal", name, admission.cause));
    if (!admission.input) continue;
    given.tests.push_back({name, *admission.input});
    if (std::optional<model::Answer> answer = answer_beside(path)) {
      given.answers.emplace(admission.input->hash(), std::move(*answer));
    } else {
      given.unanswered.push_back(model::verbatim(name));
    }
  }
  return given;
}

}  // namespace upsolve::load
