#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "load/parts.hpp"
#include "support/files.hpp"

namespace upsolve::load {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Each test writes a problem in the folder `p`, and has the folder above it as the current one.
class PackageTest : public testing::Test {
 protected:
  PackageTest() {
    std::filesystem::current_path(scratch_.path());
    std::filesystem::create_directory("p");
  }
  ~PackageTest() override { std::filesystem::current_path(before_); }

  static void put(const std::string& name, std::string_view text = "1\n") {
    const auto path = (std::filesystem::absolute("p") / name).lexically_normal();
    std::filesystem::create_directories(path.parent_path());
    write_file(path, text);
  }

  static void put_all(std::initializer_list<const char*> names) {
    for (const char* name : names) put(name);
  }

  static std::string refusal(const std::string& path = "p") {
    try {
      read_parts(path);
    } catch (const UserError& error) {
      return error.what();
    }
    return "it opened";
  }

  template <class Part>
  static std::vector<std::string> names(const std::vector<Part>& parts) {
    std::vector<std::string> all;
    all.reserve(parts.size());
    for (const Part& part : parts) all.push_back(part.name);
    return all;
  }

  static std::vector<std::string> warnings(const Parts& parts) {
    std::vector<std::string> ids;
    ids.reserve(parts.warnings.size());
    for (const model::Message& warning : parts.warnings) ids.push_back(warning.id);
    return ids;
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  TemporaryFolder scratch_;
};

}  // namespace upsolve::load
