#pragma once

#include "session/open_file.hpp"
#include "support/pictures.hpp"
#include "support/session.hpp"
#include "support/storage.hpp"

namespace lateral::session {

/// A browser tab, on a device whose storage other tabs may share.
class Tab {
 public:
  Tab(Storage& device, std::string_view address) : device_(device) { load(address); }

  testing::TestSession* operator->() { return &*session_; }
  testing::TestSession& operator*() { return *session_; }

  void reload() {
    const std::string address = session_->address();
    session_->save_tab(address);
    load(address);
  }

  testing::LimitedStorage storage;

 private:
  void load(std::string_view address) { session_.emplace(address, Storages{device_, storage}); }

  Storage& device_;
  std::optional<testing::TestSession> session_;
};

inline void open_photo(Session& session) {
  pictures::Bytes pixels;
  for (int i = 0; i < 64 * 64; ++i) pixels.push_back(i * i % 251);
  REQUIRE(open_file(session, "photo.png", pictures::png(64, 64, pixels)));
}

inline std::string hand_in_of(const Session& session) {
  return value_or_throw(write_hand_in(session.work_store().current().for_hand_in()));
}

}  // namespace lateral::session
