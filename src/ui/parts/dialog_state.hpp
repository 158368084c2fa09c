#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "figure/palette.hpp"
#include "session/exports.hpp"
#include "ui/toolkit/toolkit.hpp"

namespace lateral::session {
class TableDraft;
}

namespace lateral::ui {

enum class SharePage { link, for_class, exports };

/// The step at which a shared link opens.
enum class LinkStart { current_step, first_step };

/// The link and the files that Share offers. They are cached, because a link that holds a user's data takes too long
/// to write in every frame.
struct ShareContent {
  std::uint64_t revision = 0;  ///< The session's revision when these were made.
  LinkStart start = LinkStart::current_step;
  std::string fragment;
  std::string link;  ///< The public address, if there is one, followed by `#` and the fragment.
  std::vector<session::Export> exports;
};

/// What the dialogs for sharing and opening remember between frames.
struct DialogState {
  std::optional<Dialog> requested_dialog;  ///< The dialog to open in the next pass.
  std::optional<session::Notice> outcome;  ///< The result of the last thing that the user did in the open dialog.

  SharePage share_page = SharePage::link;
  LinkStart link_start = LinkStart::current_step;
  std::optional<ShareContent> share_content;
  bool copy_requested = false;  ///< The link is to be copied as soon as it is ready.
  std::string copied_text;
  std::string saved_file_name;
  std::vector<figure::Colour> qr_code_cells;  ///< The cells of a square image, row by row.

  std::string open_text;          ///< The text in the field of the Open dialog.
  bool opened_something = false;  ///< A link or a file has been opened, or refused, since the dialog was requested.
  std::shared_ptr<session::TableDraft> table;

  void request_dialog(Dialog dialog) {
    requested_dialog = dialog;
    outcome.reset();
    saved_file_name.clear();
    opened_something = false;
  }

  void request_share(SharePage page) {
    request_dialog(Dialog::share);
    share_page = page;
    copy_requested = page == SharePage::link;
  }
};

}  // namespace lateral::ui
