#include "support/session.hpp"

using namespace lateral;
using namespace lateral::testing;

namespace {

template <typename Mark>
const Mark& first_mark(const figure::Figure& figure) {
  const auto& marks = std::get<figure::Plot>(figure.panels.at(0)).marks;
  const auto mark = std::ranges::find_if(marks, [](const auto& any) { return std::holds_alternative<Mark>(any); });
  REQUIRE(mark != marks.end());
  return std::get<Mark>(*mark);
}

}  // namespace

TEST_CASE("a seed's dot is that seed's result, and a click opens it") {
  TestSession session("preset=experts-compare&epochs=5&seed=3&seeds=8&metric=rmse");
  session.settle();
  CHECK(session.figure("spread").panels.size() == 2);
  CHECK(first_mark<figure::Band>(session.figure("seeds")).lower.size() == 6);
  const figure::Dots dots = first_mark<figure::Dots>(session.figure("spread"));
  REQUIRE(dots.points.size() == 8);
  session.act("edit", experiment::write_edit(dots.clicks[4]));
  session.settle();
  CHECK(session.settings().seed() == 7);
  CHECK(dots.points[4].y == doctest::Approx(*session.runs().front().metrics.at("rmse")));
}

TEST_CASE("seeds that diverge are counted") {
  TestSession session("preset=masks-fig4&steps=2000&rate=1&seeds=3");
  session.settle();
  CHECK(session.figure("spread").caption == doctest::Contains("3 diverged"));
}

TEST_CASE("opening a sweep's cell keeps the sweep") {
  TestSession session("preset=experts-fig4&epochs=3&sweep=zeta_1_2_inf&sweep2=rate_0.1_0.2&metric=rmse");
  session.settle();
  const figure::Picture map = first_mark<figure::Picture>(session.figure("sweep"));
  session.act("edit", experiment::write_edit(map.clicks.at(5)));
  session.work(0);
  CHECK(session.batch_progress().total == 0);
  session.settle();
  CHECK(session.fields().starts_with("preset=experts-fig4&epochs=3&rate=0.2&zeta=inf"));
  CHECK(map.grid.values.at(5) == doctest::Approx(*session.runs().front().metrics.at("rmse")));

  for (const char* form : {"surface", "pictures"}) {
    session.set("sweep-as", form);
    session.settle();
    CHECK(session.figure("sweep").panels.size() == (form == std::string("surface") ? 1 : 6));
  }
}

TEST_CASE("a link that asks for hours of training shows its progress and can be stopped") {
  TestSession session("preset=masks-fig4&side=32&units=128&steps=10000000&figures=masks&seeds=1000");
  while (session.batch_progress().total != 10'000'000) session.work(0.01);
  session.act("stop");
  session.arrive();
  CHECK(session.step() < 10'000'000);
  CHECK(session.batch_progress().stopped);
}

TEST_CASE("a batch can be stopped and taken up again") {
  TestSession session("preset=experts-fig4&epochs=2&seeds=200");
  while (session.batch_progress().done == 0) session.work(0);
  session.act("stop");
  session.settle();
  CHECK(session.batch_progress().stopped);
  CHECK(session.batch_progress().done < 200);
  session.act("resume");
  session.settle();
  CHECK(std::ranges::count(session.survey()->reports, nullptr) == 0);
}
