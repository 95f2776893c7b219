// The words of a file's name, which say what the file is and which problem it is for.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::load {

using NameWords = std::vector<std::string>;

/// In lower case. "genA_big2" has the words gen, a, big and 2, and "bruteb" has brute and b.
NameWords words_in_name(std::string_view name);

/// The words of a file's name without its extension and those that only tell its job, so that
/// gen_a.py, a_brute.py and A.in all give "a".
NameWords subject_of(const std::filesystem::path& file);

bool is_a_letter(std::string_view word);
bool is_a_number(std::string_view word);
/// Shorter numbers are more often a place in a contest, and longer ones a date or a student's.
bool is_a_judge_number(std::string_view word);

/// The judge that a word of a path or of a host names, as its ids spell it. Empty for other words.
std::string_view judge_called(std::string_view word);
/// Empty where the URL is at no judge that we know of.
std::string_view judge_at(std::string_view url);

}  // namespace upsolve::load
