#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "figure/palette.hpp"
#include "session/exports.hpp"
#include "ui/kit/kit.hpp"

namespace lateral::session {
class TableDraft;
}

/// The dialogs by which experiments leave the screen and enter it.
namespace lateral::ui {

enum class SharePage { link, for_class, exports };

/// Where a shared link opens.
enum class LinkStart { current_step, first_step };

/// What those dialogs remember between frames.
struct Exchange {
  /// What Share offers. A link with data in it is too long to write again in every frame.
  struct Offer {
    std::uint64_t revision = 0;
    LinkStart start = LinkStart::current_step;
    std::string fragment;
    std::string link;
    std::vector<session::Export> exports;
  };

  std::optional<Dialog> wanted;  ///< The dialog to open in the next frame.
  SharePage page = SharePage::link;
  LinkStart start = LinkStart::current_step;
  bool copy_wanted = false;
  std::string copied;
  std::string saved;  ///< The name of the last file.
  std::optional<Offer> offer;
  std::vector<figure::Colour> qr_code;  ///< The cells of a square picture.

  std::string typed;        ///< Into Open's field.
  bool has_opened = false;  ///< Something has come in since the dialog was asked for.
  std::shared_ptr<session::TableDraft> table;

  std::optional<session::Notice> outcome;  ///< Of the last thing that was done in the dialog.

  void ask_for(Dialog dialog) {
    wanted = dialog;
    outcome.reset();
    saved.clear();
    has_opened = false;
  }

  /// Requests the Share dialog, at one of its pages.
  void share(SharePage at_page) {
    ask_for(Dialog::share);
    page = at_page;
    copy_wanted = page == SharePage::link;
  }
};

}  // namespace lateral::ui
