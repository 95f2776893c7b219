// Statements for tests, put together from the parts that a test is about.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "format/generate/draw.hpp"
#include "format/read/read.hpp"
#include "statement/statement.hpp"
#include "support/text.hpp"

namespace upsolve::statement::reading {

struct Parts {
  std::string story;
  std::vector<std::string> constraints;
  std::string input;
  std::string output = "Print the answer.";
  std::vector<std::string> samples;
};

inline Statement read_parts(const Parts& parts) {
  std::string markdown = "## Problem Statement\n\n" + parts.story + "\n\n## Constraints\n\n";
  for (const std::string& constraint : parts.constraints) markdown += "- " + constraint + "\n";
  markdown += "\n## Input\n\n" + parts.input + "\n\n## Output\n\n" + parts.output + "\n\n";
  for (const std::string& sample : parts.samples)
    markdown += "```input1\n" + sample + "```\n\n```output1\n0\n```\n\n";
  return read(markdown, Markup::markdown);
}

/// A format on one line, without its comments and assumptions.
inline std::string bare(const std::string& source) {
  std::string line_of_all;
  for (std::string_view line : lines(source)) {
    line.remove_prefix(line.find_first_not_of(' '));
    if (!line.starts_with('#') && !line.starts_with("assume"))
      line_of_all.append(line_of_all.empty() ? "" : "; ").append(line);
  }
  return line_of_all;
}

/// The format of a statement that must be read in full. It must read the samples, and be drawable.
inline std::string in_full(const Parts& parts) {
  const InputRules rules = read_parts(parts).rules;
  EXPECT_THAT(rules.assumed, testing::IsEmpty()) << rules.format;
  const format::Format parsed = format::parse(rules.format);
  for (const std::string& sample : parts.samples) EXPECT_NO_THROW(format::read(parsed, sample));
  Random random(1);
  EXPECT_NO_THROW(format::draw(parsed, random, {})) << rules.format;
  return bare(rules.format);
}

}  // namespace upsolve::statement::reading
