#include "run/warm/warm_compiler.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "run/build/artifact.hpp"
#include "run/programs.hpp"

namespace upsolve::run {
namespace {

using testing::HasSubstr;

std::vector<std::string> names_in(const Reply& reply) {
  std::vector<std::string> names;
  std::ranges::transform(reply.files, std::back_inserter(names), &File::name);
  return names;
}

TEST(WarmCompiler, GivesClassesAndErrorsAndKeepsNothingOfAnEarlierBuild) {
  const Program program =
      built("Main.java", "class Main { public static void main(String[] a) {} }");
  WarmCompiler compiler(program);
  const auto compiled = [&](const std::string& text) {
    Command command = program.artifact->language->build;
    command.back() = "A.java";
    return compiler.execute(command, std::array{File{"A.java", text}}, {}).value();
  };
  const Reply first = compiled("package p; class A { class B {} String s = \"한\"; }");
  EXPECT_TRUE(first.outcome.succeeded());
  EXPECT_THAT(names_in(first), testing::UnorderedElementsAre("A.java", "p/A.class", "p/A$B.class"));
  EXPECT_THAT(first.files.back().bytes, HasSubstr("한"));
  for (const std::string type : {"p.A", "Main", "Compile"}) {
    const Reply refused = compiled("class C {\n" + type + " field; }");
    EXPECT_FALSE(refused.outcome.succeeded());
    EXPECT_THAT(refused.outcome.errors, HasSubstr("A.java:2"));
  }
}

}  // namespace
}  // namespace upsolve::run
