#pragma once

#include "settings/edit.hpp"

namespace lateral::lab {

enum class DataKind { picture, table };

/// A user's file, with the columns that they chose if it is a table.
struct Upload {
  std::string name;
  std::string bytes;
  std::vector<std::string> context;
  std::vector<std::string> inputs;
  std::string target;
};

/// What a lab makes of a user's file.
struct Attachment {
  Edit settings;                   ///< The settings that hold the data and make the lab train on it.
  std::vector<std::string> notes;  ///< What was done to the data: "2 rows with missing values were left out".

  // The settings, metric and figures that suit this data. Each is used only if the link does not set it.
  Edit defaults;
  std::string_view metric;
  std::vector<std::string> figures;
};

/// The kind of file that a lab can train on, and how.
struct UserData {
  DataKind kind = DataKind::picture;
  const Parameter* parameter = nullptr;  ///< The parameter that holds the data.
  std::string_view preset;               ///< The preset that a file starts from when it is opened with no link.

  /// Throws BadInput if the file cannot be used.
  Attachment (*attach)(const Upload& upload) = nullptr;
};

}  // namespace lateral::lab
