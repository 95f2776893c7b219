// The parts of a problem that lie in a folder of the user's, as the page edits them. Each part is
// one text, even where it stands for several files, so that drafts and saving treat all alike.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "load/parts.hpp"

namespace upsolve::serve {

struct OwnPart {
  /// statement, reference, format, samples, generator, checker, interactor, validator or settings.
  std::string kind;
  std::string key;             ///< Its kind. A second reference is "reference-2".
  std::filesystem::path file;  ///< From the folder. Empty for the samples, and where there is none.
  /// The samples are a JSON list of inputs and outputs, and the settings are an object with keys
  /// of metadata.yaml.
  std::string text;
  std::string language;

  /// Changes with the text, and so shows that another tab or an editor has been at work.
  std::string stamp() const;
};

/// A file of the folder to write or, with no bytes, to delete.
struct Change {
  std::filesystem::path file;
  std::optional<std::string> bytes;
};

class OwnParts {
 public:
  /// The folder is a served one, or does not exist. Throws UserError.
  explicit OwnParts(std::filesystem::path folder);

  /// At least one of each kind.
  const std::vector<OwnPart>& all() const { return all_; }
  /// Throws Refusal for an unknown key.
  const OwnPart& at(const std::string& key) const;

  /// What it takes to give a part this text. A blank text removes it. Throws UserError for a text
  /// that is of no use as that part.
  std::vector<Change> changes_for(const OwnPart& part, const std::string& text,
                                  const std::string& language) const;

 private:
  struct SampleFiles {
    std::filesystem::path input;
    std::filesystem::path answer;  ///< It need not exist.
  };

  std::optional<std::filesystem::path> inside(const std::filesystem::path& path) const;
  std::string text_of(const std::filesystem::path& file) const;
  void add_files(const std::string& kind, const std::vector<std::filesystem::path>& paths);
  void add_samples(const std::vector<load::TestPart>& tests);
  void add_settings();
  std::vector<Change> changes_of_samples(const std::string& text) const;
  std::vector<Change> changes_of_settings(const std::string& text) const;
  std::filesystem::path name_for(const OwnPart& part, const std::string& text,
                                 const std::string& language) const;

  std::filesystem::path folder_;
  std::vector<OwnPart> all_;
  std::vector<SampleFiles> samples_;
};

/// The name of a file with a program in this language. Throws UserError.
std::string file_in_language(const std::string& stem, const std::string& language);

}  // namespace upsolve::serve
