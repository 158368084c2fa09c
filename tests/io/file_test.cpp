#include "io/file.hpp"

#include <doctest/doctest.h>

#include <filesystem>

#include "base/error.hpp"

using namespace lateral;

TEST_CASE("a file that is not committed leaves the earlier file as it was") {
  const std::string path = "file_test.tmp";
  io::write_file(path, "earlier");
  {
    io::AtomicFile file(path);
    file.write("half of the la");
  }
  CHECK(io::read_file(path, 100) == "earlier");
  CHECK_FALSE(std::filesystem::exists(path + ".partial"));
  CHECK_THROWS_AS(io::read_file(path, 3), BadInput);
  std::filesystem::remove(path);
  CHECK_THROWS_AS(io::read_file(path, 100), FileError);
  CHECK_THROWS_AS(io::write_file("no/such/folder/file", ""), FileError);
}

TEST_CASE("a name that is taken gets a number") {
  CHECK(io::unused_path(".", "taken.tmp") == "./taken.tmp");
  for (const char* name : {"taken.tmp", "taken-2.tmp"}) io::write_file(name, "");
  CHECK(io::unused_path(".", "taken.tmp") == "./taken-3.tmp");
  for (const char* name : {"taken.tmp", "taken-2.tmp"}) std::filesystem::remove(name);
}
