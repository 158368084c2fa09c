#pragma once

#include "session/preferences.hpp"
#include "session/work.hpp"

/// The JSON in which answers, hand-ins and tabs are stored. docs/links.md describes the first two.
namespace lateral::session {

/// What a browser tab keeps so that a reload loses nothing. Its links are in the compact form that LongValues
/// describes.
struct SavedTab {
  std::string address;  ///< What the address bar held when this was saved.
  std::string current;
  std::vector<std::string> undo;
  std::vector<std::string> redo;
  std::string hand_in;  ///< The hand-in that was being read, if any.
  std::string work_id;
  std::vector<std::string> solutions_shown;
  Preferences preferences;
};

// Each reader returns nothing if the text is not what its writer writes.

std::string write_json(const Answer& answer);
std::optional<Answer> read_answer_json(std::string_view json);

std::string write_json(const Work& work);
std::optional<Work> read_work_json(std::string_view json);

std::string write_json(const SavedTab& tab);
std::optional<SavedTab> read_tab_json(std::string_view json);

}  // namespace lateral::session
