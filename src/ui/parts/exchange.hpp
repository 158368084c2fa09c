#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "figure/palette.hpp"
#include "session/exports.hpp"

namespace lateral::session {
class TableDraft;
}

/// The dialogs by which experiments leave the screen and enter it.
namespace lateral::ui {

/// What those dialogs remember between frames.
struct Exchange {
  /// What Share offers. A link with data in it is too long to write again in every frame.
  struct Offer {
    std::uint64_t revision = 0;
    bool from_start = false;
    std::string fragment;
    std::string link;
    std::vector<session::Export> exports;
  };

  std::string wanted;  ///< The dialog to open in the next frame.
  std::string page = "link";
  bool from_start = false;
  bool copy_wanted = false;
  std::string copied;
  std::string saved;  ///< The name of the last file.
  std::optional<Offer> offer;
  std::vector<figure::Colour> qr_code;  ///< The cells of a square picture.

  std::string typed;        ///< Into Open's field.
  bool has_opened = false;  ///< Something has come in since the dialog was asked for.
  std::shared_ptr<session::TableDraft> table;

  std::optional<session::Notice> outcome;  ///< Of the last thing that was done in the dialog.

  void ask_for(std::string dialog) {
    wanted = std::move(dialog);
    outcome.reset();
    saved.clear();
    has_opened = false;
  }

  /// Opens Share at its "link", "class" or "export" page.
  void share(std::string at_page) {
    ask_for("share");
    page = std::move(at_page);
    copy_wanted = page == "link";
  }
};

}  // namespace lateral::ui
