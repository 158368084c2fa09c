#include "io/table.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "io/column_selection.hpp"

using namespace lateral;
using doctest::Contains;
using io::Table;
using Names = std::vector<std::string>;

namespace {

std::vector<double> second_column(std::string_view bytes) {
  return Table(bytes).numbers(1);
}

}  // namespace

TEST_CASE("a table reads the same however it was saved") {
  for (const std::string_view bytes : {
           "name,mass\na,1200.5\nb,-3\n",
           "\uFEFFname,mass\r\na,1200.5\r\nb,-3",
           "name,mass\ra,1200.5\r\r  \rb,-3\r,\r",
           "name;mass\na;1200,5\nb;-3\n",
           "sep=;\nname;mass\na;1.200,5\nb;−3\n",
           "name\tmass\na\t1\u00A0200,5\nb\t-3\n",
           "name|mass\na|1'200.5\nb|-3e0\n",
           "\"name\", \"mass\" \n\"a\", \"1,200.5\"\n b , -3\n",
           "Masses\n\nname,mass,\na,1200.5,\nb,-3,\n",
           "Masses,\n,\nname,mass\na,1200.5\nb,-3\nTotal,1197.5\n",
       }) {
    CAPTURE(bytes);
    const Table table(bytes);
    REQUIRE(table.columns().size() == 2);
    CHECK(table.columns()[0].name == "name");
    CHECK(table.columns()[0].kind == Table::Kind::text);
    CHECK(table.columns()[1].kind == Table::Kind::numbers);
    CHECK(table.cell(1, 0) == "b");
    CHECK(table.numbers(1) == std::vector{1200.5, -3.0});
  }
}

TEST_CASE("quotes protect separators, quotes and line ends, and lines are still counted") {
  const Table table("a,b\n\"x, \"\"y\"\"\r\nz\",1\n5\" nail,2\n");
  CHECK(table.cell(0, 0) == "x, \"y\"\r\nz");
  CHECK(table.cell(1, 0) == "5\" nail");
  CHECK(table.cite(1, 1) == "Line 4: \"2\" in \"b\"");
}

TEST_CASE("a first line of numbers is data, and the reader says so") {
  const Table table("1,5;2;a\n2,5;3;b\n");
  CHECK(table.numbers(0) == std::vector{1.5, 2.5});
  CHECK(table.columns()[2].name == "column 3");
  CHECK(table.notes().size() == 1);
  CHECK(Table("0,1,2\n5,6,7\n").rows() == 1);
}

TEST_CASE("missing values are gaps") {
  const auto values = second_column("a,b\n1,\n2,NA\n3,#DIV/0!\n4,-\n5,7\n");
  CHECK(std::ranges::count_if(values, [](double value) { return std::isnan(value); }) == 4);
  CHECK(values.back() == 7);
}

TEST_CASE("an ambiguous number is read as the other numbers are written, or refused") {
  CHECK(second_column("a;b\n1;1,234\n2;0,5\n").front() == 1.234);
  CHECK(second_column("a;b\n1,5;1.234\n2;7\n").front() == 1234);
  CHECK(second_column("a,b\n1.5,\"1,234\"\n2,7\n").front() == 1234);
  CHECK(second_column("a,b\n1,1.234\n2,7\n").front() == 1.234);
  CHECK_THROWS_WITH_AS(second_column("a;b\n1;7\n2;1.234\n"),
                       Contains("Line 3: \"1.234\" in \"b\" could be 1.234 or 1234"), BadInput);
  CHECK_THROWS_WITH_AS(second_column("a;b\n1;1.5\n2;2,5\n"), Contains("Line 3: \"2,5\""), BadInput);
}

TEST_CASE("faults are named with their line") {
  const std::initializer_list<std::pair<std::string_view, const char*>> cases{
      {"", "empty"},
      {"a,b\n", "no rows"},
      {"a\n1\n2\n", "one column"},
      {"a,b\n\xE9,1\n", "UTF-8"},
      {"a,b\n1,2\n3,\"4\n5,6\n", "Line 3: the quote"},
      {"a,b\n1,2\n3,4,5\n6,7\n", "Line 3, which starts with \"3\", has 3 cells"},
      {"a,b\n1,2\n3\n6,7\n", "Line 3, which starts with \"3\", has 1 cell"},
      {"a,b\n1,2,3\n4,5,6\n", "Line 1 does not name all 3"},
      {"a,b\nmm,kg\n1,2\n3,4\n", R"(Line 2: "kg" in "b" is not a number)"},
      {"a,b\n1,2\n3,inf\n5,6\n", "Line 3: \"inf\""},
      {"a,b\n1,2\n3,1 2\n5,6\n", "Line 3: \"1 2\""},
  };
  for (const auto& fault : cases) CHECK_THROWS_WITH_AS(second_column(fault.first), Contains(fault.second), BadInput);
}

TEST_CASE("columns are chosen by default, or by a loose name") {
  std::string bytes = "ID,Bill length (mm),bill_depth,place,same,grade,remark\n";
  for (int row = 0; row < 40; ++row) bytes += text::format("{0},{0}.5,{1},p{1},7,{2},r{0}\n", row, row % 13, row % 3);
  const Table table(bytes);
  const io::ColumnSelection selection = io::choose_columns(table);
  CHECK(selection.inputs == std::vector{1, 2});
  CHECK(selection.target == 5);
  CHECK(selection.classes);
  CHECK(selection.context.empty());
  CHECK_FALSE(io::choose_columns(table, {}, {}, "Grade:number").classes);
  CHECK_FALSE(io::choose_columns(table, {}, {}, "bill depth").classes);
  CHECK(io::choose_columns(table, {}, {}, "bill depth:classes").classes);
  CHECK(io::choose_columns(table, Names{"bill_length"}).inputs == std::vector{2});
  CHECK(io::find_column(table, "4") == 3);
  CHECK_THROWS_WITH_AS(io::find_column(table, "bill"), Contains("fits the columns"), BadInput);
  CHECK_THROWS_WITH_AS(io::find_column(table, "mass"), Contains("It has \"ID\""), BadInput);
  CHECK_THROWS_WITH_AS(io::choose_columns(table, {}, Names{"grade"}, "grade"), Contains("cannot be the target"),
                       BadInput);
}

TEST_CASE("words that never repeat are not the default target") {
  const io::Table table("x,y,price\n1,2.5,$1\n2,3.5,$2\n3,1.5,$3\n4,0.5,$4\n");
  CHECK(io::choose_columns(table).target == 1);
  CHECK(io::choose_columns(table, {}, {}, "price").classes);
}
