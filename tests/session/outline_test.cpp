#include "session/outline.hpp"

#include "figure/values.hpp"
#include "support/session.hpp"

using namespace lateral;
using namespace lateral::session;

namespace {

bool offers(const Session& session, std::string_view key) {
  return std::ranges::contains(outline(session), std::string(key) + '=',
                               [](const OutlineEntry& entry) { return entry.action.argument; });
}

}  // namespace

TEST_CASE("the text version offers the controls that apply, and hiding one hides only that one") {
  testing::TestSession session("preset=masks-fig2&step=0");
  CHECK(offers(session, "lateral-rate"));
  session.set("lateral", "off");
  CHECK_FALSE(offers(session, "lateral-rate"));
  session.set("controls", "rate");
  CHECK(offers(session, "rate"));
  CHECK_FALSE(offers(session, "beta"));
}

TEST_CASE("a figure's table holds its values, in the right rows and columns") {
  testing::TestSession session("preset=experts-fig4&epochs=4&experts=5&figures=errors_curve");
  session.finish_all_work();
  const auto curve = figure::tabulate(session.figure("curve")).at(0).rows;
  CHECK(curve.back() ==
        std::vector<std::string>{"4", text::readable(*session.scheduler().run_summaries()[0].metrics.at("rmse"))});
  const auto surface = figure::tabulate(session.figure("errors")).at(0).rows;
  CHECK(std::vector(surface[0].begin() + 1, surface[0].end()) == std::vector<std::string>{"−2", "−1", "0", "1", "2"});
}
