#include "base/error.hpp"
#include "experiment/fields.hpp"
#include "experiment/view.hpp"
#include "support/links.hpp"

using namespace lateral;
using namespace lateral::experiment;
using namespace lateral::testing;
using doctest::Contains;

TEST_CASE("a link is written as a preset and what differs from it") {
  CHECK(canonical("preset=masks-fig2") == "v=1&preset=masks-fig2");
  CHECK(canonical("preset=masks-fig2&beta=3.0&seed=1&side=10") == "v=1&preset=masks-fig2");
  CHECK(canonical("preset=masks-fig2&beta=1") == "v=1&preset=masks-fig2&beta=1");
  CHECK(canonical("step=20000&b.lateral=off&at5000.rate=.01&seed=7&beta=2&preset=masks-fig4") ==
        "v=1&preset=masks-fig4&beta=2&seed=7&at5000.rate=0.01&b.lateral=off&step=20000");
  CHECK(canonical("preset=experts-compare&b=off&c.rate=0.2") == "v=1&preset=experts-compare&b=off&c.rate=0.2");
  CHECK(canonical("preset=experts-compare&c=new&c.zeta=1") == "v=1&preset=experts-compare&c=new&c.zeta=1");
}

TEST_CASE("a link as people pass it on is the same experiment") {
  const std::string clean = "v=1&preset=masks-fig4&rate=0.02&b.lateral=off&step=100";
  for (const std::string& passed_on : std::vector<std::string>{
           "#" + clean,
           "https://example.org/lateral/#" + clean,
           "example.org/?utm_source=mail&id=3#" + clean,
           "index.html#" + clean,
           "<https://example.org/#" + clean + ">.",
           "\"#" + clean + ".\"",
           "“" + clean + "”",
           "(https://example.org/#" + clean + ")",
           "\uFEFF" + clean + "\r\n",
           "#v=1&amp;preset=masks-fig4&amp;amp;rate=0.02&AMP;b.lateral=off&amp;step=100&",
           "#V=1&Preset=Masks-Fig4&RATE=0,02&B.Lateral=OFF&Step=100",
           "#v=1&preset=masks-\n  fig4&ra\r\nte=0.0 2 & b.lateral = off&step=100",
           "#v=1&preset=masks%2Dfig4&rate=0%2C02&b.lateral%20=off&step=100%20",
           clean + "&rate=2e-2",
       }) {
    CAPTURE(passed_on);
    CHECK(canonical(passed_on) == clean);
  }
}

TEST_CASE("text keeps its case, its pluses and its last dot, and is decoded once") {
  const auto note = [](const std::string& link) { return read(link).experiment.view.text(view::question); };
  CHECK(note("preset=masks-fig2&note=A+b is 50% of %2541 #3") == "A+b is 50% of %41 #3");
  CHECK(note("preset=masks-fig2&note=a%2\n0b%C 3%A9") == "a bé");
  const std::string hard = "Ώ & <b>=\"x\"\n100%25.";
  const std::string link = "preset=masks-fig2&" + write_field("note", hard);
  CHECK(link.ends_with("%2E"));
  CHECK(note(canonical(link) + ".") == hard);
}

TEST_CASE("a bad link is refused by name") {
  const auto refuses = [](const std::string& fields, const char* words) {
    CAPTURE(fields);
    CHECK_THROWS_WITH_AS(read("preset=masks-fig4&" + fields), Contains(words), BadInput);
  };
  refuses("bta=2", "\"bta\" is not a key");
  refuses("zeta=2", "zeta belongs to the experts lab");
  refuses("units=129", "from 1 to 128");
  refuses("b.units=0", "b.units cannot be");
  refuses("steps=20,000", "without separators");
  refuses("beta=1&beta=2", "beta is given twice");
  refuses("at5.rate=0.1&at05.rate=0.2", "at5.rate is given twice");
  refuses("preset=masks-fig2", "preset is given twice");
  refuses("v=2", "newer Lateral");
  refuses("step=40001", "past the end");
  refuses("at40001.rate=0.1", "past the end");
  refuses("at10.units=4", "only be set at the start");
  refuses("at10.steps=400", "only be set at the start");
  refuses("b.title=x", "part of the view");
  refuses("b=off&b.beta=2", "b=off removes");
  refuses("d.beta=2", "not a key");
  refuses("b.rate=matched", "b.rate cannot be");
  refuses("check=123", "16 hex digits");
  refuses("figures=masks_nope", "\"nope\"");
  refuses("enlarge=curve", "enlarge cannot be \"curve\"");
  CHECK_NOTHROW(read("preset=masks-fig4&seeds=3&enlarge=Spread"));
  refuses("metric=rmse", "metric cannot be");
  refuses("sweep=beta_1_x", "beta cannot be");
  refuses("note=%FF", "UTF-8");
  refuses("bet", "cut short");
  CHECK_THROWS_WITH_AS(read("beta=2"), Contains("names no preset"), BadInput);
  CHECK_THROWS_WITH_AS(read("preset=fig4"), Contains("masks-fig4"), BadInput);
  CHECK_THROWS_WITH_AS(read("https://example.org/?preset=masks-fig4"), Contains("after a #"), BadInput);
  CHECK_THROWS_WITH_AS(read("preset=experts-fig4&rate=matched"), Contains("only runs b and c"), BadInput);
}

TEST_CASE("the limits of a link are kept") {
  std::string link = "preset=masks-fig4";
  for (int change = 1; change <= 1000; ++change) link += text::format("&at{}.rate=0.01", change);
  CHECK(make_plans(read(link).experiment).front().stages.size() == 1001);
  CHECK_THROWS_WITH_AS(read(link + "&at0.beta=2"), Contains("limit is 1,000"), BadInput);
  CHECK_THROWS_WITH_AS(read("https://example.org/#" + std::string(max_url_bytes, 'a')), Contains("1 MB"), BadInput);
  CHECK_THROWS_WITH_AS(read(std::string(max_link_bytes + 1, 'a')), Contains("16 MB"), BadInput);
}

TEST_CASE("a setting that has no effect is kept, and pointed out") {
  const Link link = read("preset=masks-fig4&lateral=off&lateral-rate=0.2");
  REQUIRE(link.warnings.size() == 1);
  CHECK(link.warnings[0].starts_with("lateral-rate has no effect"));
  CHECK(read("preset=masks-fig4&b.lateral=off&lateral-rate=0.2").warnings.empty());
}

TEST_CASE("the check tells a sound link from an edited one and from a fault of ours") {
  const std::string link = run("preset=masks-fig2&steps=300&title=Week%203").link;
  CHECK(run(link).verified == true);
  CHECK(run(link + "&turn=80").verified == true);
  for (const std::string& edited :
       {link + "&beta=2", link.substr(0, link.size() - 1), link.substr(0, link.find("%203"))}) {
    const Report report = run(edited);
    CHECK_FALSE(report.verified.has_value());
    CHECK(report.warnings.at(0) == Contains("edited or cut short"));
  }
  std::string wrong = link;
  char& digit = wrong[wrong.find("check=") + 20];
  digit = digit == '0' ? '1' : '0';
  CHECK(run(wrong).verified == false);
}

TEST_CASE("any experiment survives being written and read") {
  int accepted = 0;
  for (int trial = 0; trial < 600; ++trial) {
    numerics::Random random(2027, numerics::Stream::setup, trial);
    const lab::Lab& lab = *pick(random, all_labs());
    Experiment experiment = from_preset(lab, pick(random, lab.presets));
    try {
      for (int edits = random.integer_below(7); edits > 0; --edits) {
        const Parameter& parameter = *pick(random, lab.parameters);
        std::string key(parameter.key);
        if (parameter.timing == Timing::any_time && random.integer_below(2) == 0)
          key.insert(0, text::format("at{}.", random.integer_below(5)));
        if (parameter.timing != Timing::view) key.insert(0, pick(random, std::array{"", "", "b.", "c."}));
        if (random.integer_below(5) == 0)
          experiment = with_link_text(experiment, pick(random, std::array{"b=off", "c=new", "b=pinned", "c=on"}));
        if (random.integer_below(9) == 0 && !experiment.values.empty())
          experiment.values.erase(std::prev(experiment.values.end()));
        experiment = with_link_text(experiment, write_field(key, any_value(random, parameter)));
      }
      make_plans(experiment);
    } catch (const BadInput&) {
      continue;
    }
    ++accepted;
    const std::string link = write_link(experiment, 7);
    CAPTURE(link);
    const Link back = read(link);
    CHECK(back.experiment.same_runs(experiment));
    CHECK(back.experiment.view == experiment.view);
    CHECK(back.expected_state == 7);
  }
  CHECK(accepted > 300);
}
