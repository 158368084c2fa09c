// What a reload and the browser's Back bring back, and what stays out of the address bar.
#include "experiment/attach.hpp"
#include "session/device.hpp"

namespace lateral::session {
namespace {

TEST_CASE("500 edits can be undone and redone, across reloads") {
  MemoryStorage device;
  Tab tab(device, "preset=masks-fig2&step=0");
  for (int edit = 0; edit < 500; ++edit) tab->perform(Command::next_seed);
  tab.reload();
  for (int edit = 0; edit < 500; ++edit) tab->perform(Command::undo);
  CHECK(tab->fields() == "preset=masks-fig2");
  tab.reload();
  for (int edit = 0; edit < 500; ++edit) tab->perform(Command::redo);
  CHECK(tab->fields() == "preset=masks-fig2&seed=501");
}

TEST_CASE("a reload brings back edits that the address bar had not taken yet") {
  MemoryStorage device;
  MemoryStorage storage;
  const std::string stale_address = "preset=masks-fig2&step=0";
  testing::TestSession before(stale_address, {device, storage});
  before.set("beta", "2");
  before.save_tab(stale_address);
  CHECK(testing::TestSession(stale_address, {device, storage}).fields() == "preset=masks-fig2&beta=2");

  testing::TestSession other_link("preset=masks-fig3&step=0", {device, storage});
  CHECK(other_link.fields() == "preset=masks-fig3");
}

TEST_CASE("a photo is in neither the address nor the history entry, yet a reload, Undo and Back bring it back") {
  MemoryStorage device;
  Tab tab(device, "preset=masks-fig2&step=0");
  open_photo(*tab);
  const std::string with_photo = tab->fields();
  const std::string entry = tab->history_entry();
  CHECK(tab->address() == address_placeholder);
  CHECK(entry.size() < 200);
  tab.reload();
  CHECK(tab->fields() == with_photo);

  tab->perform(action::OpenLab{all_labs()[1]});
  tab.reload();
  tab->perform(Command::undo);
  CHECK(tab->fields() == with_photo);
  tab->perform(Command::redo);
  REQUIRE(tab->return_to(entry));
  CHECK(tab->fields() == with_photo);
  CHECK(device.keys().empty());
  CHECK_THROWS_WITH(Tab(device, address_placeholder), doctest::Contains("never puts in the address bar"));
}

TEST_CASE("a photo that is no longer the input is in no link, and is still there to switch back to") {
  MemoryStorage device;
  Tab tab(device, "preset=masks-fig2&step=0");
  open_photo(*tab);
  tab->set("input", "spots");
  tab->perform(action::Seek{10});
  tab->train_to_step();
  CHECK_FALSE(tab->address().contains("data="));
  CHECK_FALSE(tab->link().contains("data="));
  CHECK(testing::run(tab->link()).verified == true);
  tab->set("sweep", "input_spots_picture");
  CHECK(tab->link().contains("data="));
  tab->set("sweep", "");
  tab.reload();
  tab->set("input", "picture");
  CHECK(tab->notices().empty());
  CHECK(tab->link().contains("data="));
}

TEST_CASE("if the tab has no room for a photo, the user is warned before a reload can lose it") {
  MemoryStorage device;
  Tab tab(device, "preset=masks-fig2&step=0");
  tab.storage.capacity = 500;
  open_photo(*tab);
  tab->save_tab(tab->address());
  CHECK(tab->notices().back().text == doctest::Contains("a reload would lose"));
}

TEST_CASE("only presets, files, lesson steps and links are large moves") {
  testing::TestSession session("lesson=pca");
  const std::uint64_t before = session.large_moves();
  session.set("beta", "2");
  session.perform(Command::undo);
  session.perform(action::WriteAnswer{"A"});
  CHECK(session.large_moves() == before);
  session.perform(Command::lesson_next);
  CHECK(session.large_moves() == before + 1);
}

}  // namespace
}  // namespace lateral::session
