#include "io/file.hpp"

#include <doctest/doctest.h>

#include <filesystem>

#include "base/error.hpp"

using namespace lateral;

TEST_CASE("a file that is not committed leaves the earlier file as it was") {
  std::filesystem::create_directory("file_test");
  const std::string path = "file_test/file";
  io::write_file(path, "earlier");
  {
    io::AtomicFile file(path);
    file.write("half of the la");
  }
  CHECK(io::read_file(path, 100) == "earlier");
  CHECK_THROWS_AS(io::read_file(path, 3), BadInput);
  std::filesystem::remove(path);
  io::check_writable(path);
  CHECK(std::filesystem::is_empty("file_test"));
  std::filesystem::remove_all("file_test");
  CHECK_THROWS_AS(io::check_writable(path), FileError);
  CHECK_THROWS_AS(io::read_file(path, 100), FileError);
  CHECK_THROWS_AS(io::write_file("no/such/folder/file", ""), FileError);
}

TEST_CASE("a new file can be private, and a file that is replaced keeps its permissions") {
  using std::filesystem::perms;
  const std::string path = "private.tmp";
  io::write_file(path, "first", io::Readers::owner_only);
  CHECK(std::filesystem::status(path).permissions() == perms{0600});
  std::filesystem::permissions(path, perms{0660});
  io::write_file(path, "second");
  CHECK(std::filesystem::status(path).permissions() == perms{0660});
  std::filesystem::remove(path);
}

TEST_CASE("two writers of one file do not mix their bytes") {
  io::AtomicFile first("shared.tmp");
  io::AtomicFile second("shared.tmp");
  first.write("the first, which is longer");
  second.write("the second");
  first.commit();
  second.commit();
  CHECK(io::read_file("shared.tmp", 100) == "the second");
  std::filesystem::remove("shared.tmp");
}

TEST_CASE("a name that is taken gets a number") {
  CHECK(io::unused_path(".", "taken.tmp") == "./taken.tmp");
  for (const char* name : {"taken.tmp", "taken-2.tmp"}) io::write_file(name, "");
  CHECK(io::unused_path(".", "taken.tmp") == "./taken-3.tmp");
  for (const char* name : {"taken.tmp", "taken-2.tmp"}) std::filesystem::remove(name);
}
