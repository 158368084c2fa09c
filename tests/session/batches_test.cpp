#include "experiment/reply.hpp"
#include "support/session.hpp"

using namespace lateral;
using namespace lateral::session;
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
  session.finish_all_work();
  CHECK(session.figure("spread").panels.size() == 2);
  CHECK(first_mark<figure::Band>(session.figure("seeds")).lower.size() == 6);
  const figure::Dots dots = first_mark<figure::Dots>(session.figure("spread"));
  REQUIRE(dots.points.size() == 8);
  session.perform(action::ApplyEdit{dots.clicks[4]});
  session.finish_all_work();
  CHECK(session.player().settings().seed() == 7);
  CHECK(dots.points[4].y == doctest::Approx(*session.scheduler().run_summaries().front().metrics.at("rmse")));
}

TEST_CASE("seeds that diverge are counted") {
  TestSession session("preset=masks-fig4&steps=2000&rate=1&seeds=3");
  session.finish_all_work();
  CHECK(session.figure("spread").caption == doctest::Contains("3 diverged"));
}

TEST_CASE("opening a sweep's cell keeps the sweep") {
  TestSession session("preset=experts-fig4&epochs=3&sweep=zeta_1_2_inf&sweep2=rate_0.1_0.2&metric=rmse");
  session.finish_all_work();
  const figure::Picture map = first_mark<figure::Picture>(session.figure("sweep"));
  session.perform(action::ApplyEdit{map.clicks.at(5)});
  session.work(0);
  CHECK(session.scheduler().progress().total == 0);
  session.finish_all_work();
  CHECK(session.fields().starts_with("preset=experts-fig4&epochs=3&rate=0.2&zeta=inf"));
  CHECK(map.grid.values.at(5) == doctest::Approx(*session.scheduler().run_summaries().front().metrics.at("rmse")));

  for (const char* form : {"surface", "pictures"}) {
    session.set("sweep-as", form);
    session.finish_all_work();
    CHECK(session.figure("sweep").panels.size() == (form == std::string("surface") ? 1 : 6));
  }
}

TEST_CASE("a link that asks for hours of training shows its progress and can be stopped") {
  TestSession session("preset=masks-fig4&side=32&units=128&steps=10000000&figures=masks&seeds=1000");
  while (session.scheduler().progress().total != 10'000'000) session.work(0.01);
  session.perform(Command::stop_work);
  session.train_to_step();
  CHECK(session.player().step() < 10'000'000);
  CHECK(session.scheduler().progress().stopped);
}

TEST_CASE("a batch can be stopped and taken up again") {
  TestSession session("preset=experts-fig4&epochs=2&seeds=200");
  while (session.scheduler().progress().done == 0) session.work(0);
  session.perform(Command::stop_work);
  session.finish_all_work();
  CHECK(session.scheduler().progress().stopped);
  CHECK(session.scheduler().progress().done < 200);
  session.perform(Command::resume_batches);
  session.finish_all_work();
  CHECK(std::ranges::count(session.scheduler().batches().sweep_results()->reports, nullptr) == 0);
}

namespace {

/// Fails every job, as a worker that has run out of memory does.
struct FailingWorkers final : experiment::Workers {
  std::vector<Reply> replies;

  [[nodiscard]] int size() const override { return 1; }
  void submit(int id, std::string /*request*/) override {
    replies.push_back({id, experiment::write_failure("No memory.")});
  }
  std::vector<Reply> collect(double /*seconds*/) override { return std::exchange(replies, {}); }
  void cancel() override { replies.clear(); }
};

}  // namespace

TEST_CASE("a batch that failed is not taken for finished after the next edit") {
  FailingWorkers workers;
  Batches batches(all_labs(), workers);
  for (const char* link : {"preset=experts-fig4&seeds=3", "preset=experts-fig4&seeds=3&turn=10"}) {
    batches.follow(read(link).experiment);
    batches.work(1);
    CHECK(batches.problem() == "No memory.");
  }
}
