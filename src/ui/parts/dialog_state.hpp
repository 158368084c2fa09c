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
  session::LinkOptions options;
  bool holds_data = false;
  std::string fragment;
  std::string link;  ///< The public address, if there is one, followed by `#` and the fragment.
  std::vector<session::Export> exports;
};

/// Text that the platform has been asked to copy.
struct PendingCopy {
  std::string text;
  std::string success_message;  ///< It may be empty.
};

/// What the dialogs for sharing, opening and handing in remember between frames.
struct DialogState {
  std::optional<Dialog> requested_dialog;  ///< The dialog to open in the next pass.
  std::optional<session::Notice> outcome;  ///< The result of the last thing that the user did in the open dialog.

  SharePage share_page = SharePage::link;
  LinkStart link_start = LinkStart::current_step;
  bool shares_preferences = false;
  std::optional<ShareContent> share_content;
  bool copy_requested = false;  ///< The link is to be copied as soon as it is ready.
  std::optional<PendingCopy> pending_copy;
  std::string copied_text;  ///< The last text that is known to have reached the clipboard.
  std::string saved_file_name;
  std::vector<figure::Colour> qr_code_cells;  ///< The cells of a square image, row by row.

  std::string open_text;          ///< The text in the field of the Open dialog.
  bool opened_something = false;  ///< A link or a file has been opened, or refused, since the dialog was requested.
  std::shared_ptr<session::TableDraft> table;

  std::vector<std::string> left_out_assignments;  ///< The ids of those that the student will not hand in.
  std::optional<std::string> earlier_name;        ///< The name that the work had when Hand in was opened.
  std::optional<std::string> work_to_remove;      ///< The id of the stored work whose removal is yet to be confirmed.
  bool received_hand_in_is_shown = false;

  void finish_copy(const std::string& text, bool copied) {
    if (!pending_copy || pending_copy->text != text) return;
    using Level = session::Notice::Level;
    copied_text = copied ? text : "";
    if (!copied) outcome = {Level::warning, "Lateral was not allowed to use the clipboard, so it has copied nothing."};
    if (copied && !pending_copy->success_message.empty()) outcome = {Level::note, pending_copy->success_message};
    pending_copy.reset();
  }

  void request_dialog(Dialog dialog) {
    requested_dialog = dialog;
    outcome.reset();
    saved_file_name.clear();
    opened_something = false;
    copied_text.clear();
    left_out_assignments.clear();
    earlier_name.reset();
    work_to_remove.reset();
  }

  void request_share(SharePage page) {
    request_dialog(Dialog::share);
    share_page = page;
    copy_requested = page == SharePage::link;
  }
};

}  // namespace lateral::ui
