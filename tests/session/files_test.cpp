#include <doctest/doctest.h>

#include "base/error.hpp"
#include "experiment/link_text.hpp"
#include "session/controls.hpp"
#include "session/exports.hpp"
#include "session/open_file.hpp"
#include "session/sharing.hpp"
#include "support/pictures.hpp"
#include "support/session.hpp"

namespace lateral::session {
namespace {

using doctest::Contains;
using testing::TestSession;
using Role = TableDraft::Role;

std::string stem_for(std::string_view title) {
  return file_stem(TestSession("preset=masks-fig4&step=0&" + experiment::write_field("title", title)).state());
}

std::vector<std::string_view> hidden_in(const Session& session) {
  std::vector<std::string_view> keys;
  for (const Parameter* control : hideable_controls(*session.experiment().lab)) {
    if (!is_offered(session.state().assignment, *control)) keys.push_back(control->key);
  }
  return keys;
}

std::string table_text(std::string_view names) {
  std::string rows = text::format("{}\n", names);
  for (int row = 0; row < 30; ++row) rows += text::format("{}.5,{},{}\n", row % 7, row * row, row % 2 ? "odd" : "even");
  return rows;
}

TEST_CASE("a file is named after the title, whatever that holds") {
  CHECK(stem_for("") == "masks-fig4");
  CHECK(stem_for("../../?*") == "masks-fig4");
  CHECK(stem_for(" Week 3: a/b <rates>. ") == "week-3-a-b-rates");
  CHECK(stem_for("学習率 2") == "学習率-2");
  CHECK(stem_for("a" + text::replace_all(std::string(90, 'x'), "x", "学")) ==
        "a" + text::replace_all(std::string(20, 'x'), "x", "学"));
}

TEST_CASE("a title cannot break out of its attribute in an iframe") {
  const std::string snippet = iframe_snippet("https://a.example/#v=1&seed=2", R"("><b>)");
  CHECK(snippet.starts_with(R"(<iframe src="https://a.example/#v=1&amp;seed=2" title="&quot;&gt;&lt;b&gt;" )"));
}

TEST_CASE("saving a saved page replaces its experiment") {
  const auto page = [](std::string_view fragment) {
    return text::format(R"(<p><script id="experiment" type="text/plain">{}</script><script>go()</script>)", fragment);
  };
  CHECK(saved_page(page(""), "seed=2") == page("seed=2"));
  CHECK(saved_page(page("seed=2&rate=1"), "seed=3") == page("seed=3"));
  CHECK_THROWS_AS(saved_page("<script></script>", "seed=3"), BadInput);
}

TEST_CASE("hiding a control hides that one alone, until all are hidden, and showing undoes it") {
  for (const char* link : {"preset=masks-fig4&step=0", "preset=experts-fig4&step=0"}) {
    TestSession session(link);
    const auto controls = hideable_controls(*session.experiment().lab);
    std::vector<std::string_view> hidden;
    for (const Parameter* control : controls) {
      session.set("controls", controls_with(session.state(), *control, false));
      hidden.push_back(control->key);
      REQUIRE(hidden_in(session) == hidden);
    }
    CHECK(session.state().assignment.controls != "none");
    for (const Parameter* control : controls) {
      session.set("controls", controls_with(session.state(), *control, true));
      hidden.erase(hidden.begin());
      REQUIRE(hidden_in(session) == hidden);
    }
    CHECK(session.state().assignment.controls.empty());
  }
  CHECK_THROWS_WITH(TestSession("preset=masks-fig4&controls=-betta"), Contains("betta"));
}

TEST_CASE("a file's kind comes from its bytes, or else its name") {
  CHECK(kind_of_file("Class.LATERAL", "x") == FileKind::link);
  CHECK(kind_of_file("class.lateral.txt", "\n#v=1&preset=masks-fig4") == FileKind::link);
  CHECK(kind_of_file("sweep.txt", "seed,link\n1,preset=masks-fig4") == FileKind::table);
  CHECK(kind_of_file("week.md", "# preset=") == FileKind::lesson);
  CHECK(kind_of_file("photo", "\xFF\xD8\xFF\xE0") == FileKind::picture);
}

TEST_CASE("a file is refused by its name and size alone") {
  CHECK(check_file("a.csv", 50 << 20));
  CHECK_THROWS_WITH(value_or_throw(check_file("a.csv", 5e9)), Contains("50 MB"));
  CHECK_THROWS_WITH(value_or_throw(check_file("a.lateral", (16 << 20) + 1)), Contains("16 MB"));
  CHECK_THROWS_WITH(value_or_throw(check_file("a.xlsx", 10)), Contains("CSV"));
  CHECK_THROWS_WITH(value_or_throw(check_file("a.png", 0)), Contains("empty"));
}

TEST_CASE("a picture starts afresh, and a bad file changes nothing") {
  TestSession session("preset=experts-fig4&step=41&figures=kernel&theme=dark");
  const std::string before = session.fields();
  for (const char* name : {"a.png", "a.lateral", "a.csv"}) CHECK_FALSE(open_file(session, name, "?"));
  CHECK(session.fields() == before);
  CHECK(!holds_data(session.experiment()));

  pictures::Bytes pixels;
  for (int i = 0; i < 64 * 64; ++i) pixels.push_back(i * i % 251);
  CHECK(value_or_throw(open_file(session, "a.png", pictures::png(64, 64, pixels))) == nullptr);
  CHECK(holds_data(session.experiment()));
  CHECK(session.player().step() == 0);
  CHECK(title_of(session.state()) == "Own data");
  CHECK(session.preferences().colours == experiment::view::ColourScheme::dark);
  CHECK(session.notices() ==
        std::vector<Notice>{{Notice::Level::note, "The picture was made grey. It has 64×64 pixels."}});
}

TEST_CASE("the columns that are picked are the ones learned, even if their names are alike or numbers") {
  for (const char* names : {"x,y,kind", "x,x,kind", "2,1,kind"}) {
    TestSession session("preset=masks-fig4&step=0");
    const auto draft = value_or_throw(open_file(session, "t.csv", table_text(names)));
    REQUIRE(draft != nullptr);
    CHECK(!draft->can_have_role(2, Role::input));
    draft->toggle_role(0, Role::target);
    if (!draft->has_role(1, Role::input)) draft->toggle_role(1, Role::input);
    const lab::Upload upload = value_or_throw(draft->upload());
    const io::ColumnSelection choice = io::choose_columns(draft->table(), upload.context, upload.inputs, upload.target);
    CHECK(choice.target == 0);
    CHECK(choice.inputs == std::vector{1});
    REQUIRE(train_on(session, lab::DataKind::table, upload));
    CHECK(holds_data(session.experiment()));

    draft->toggle_role(0, Role::context);
    CHECK_THROWS_WITH(std::ignore = value_or_throw(draft->upload()), Contains("target"));
  }
}

TEST_CASE("every run is exported, and a sweep once it is done") {
  TestSession session("preset=masks-fig4&steps=200&b.lateral=off&sweep=beta_1_2&seeds=2");
  const auto keys = [&] {
    std::string all;
    for (const Export& file : exports_of(session)) all += file.key + " ";
    return all;
  };
  CHECK(keys().find("sweep") == std::string::npos);
  session.finish_all_work();
  CHECK(keys() ==
        "a-masks.npy a-lateral.npy a-history.csv a-samples.npy b-masks.npy b-lateral.npy b-history.csv sweep.csv ");
  CHECK(std::ranges::count(exports_of(session).back().bytes(), '\n') == 5);
  CHECK(export_name(session, "a-masks.npy") == "masks-fig4-step-200-a-masks.npy");
}

TEST_CASE("samples that would not fit in memory are left to the command line") {
  TestSession session("preset=masks-fig2&side=32&units=1&steps=30000");
  session.train_to_step();
  CHECK_THROWS_WITH(exports_of(session).back().bytes(), doctest::Contains("--samples"));
}

}  // namespace
}  // namespace lateral::session
