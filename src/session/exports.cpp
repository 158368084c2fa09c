#include "session/exports.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "experiment/csv.hpp"
#include "io/npy.hpp"
#include "session/sharing.hpp"

namespace lateral::session {

namespace {

void add_run(std::vector<Export>& exports, const lab::Scene::Run& run) {
  const auto add = [&](const std::string& name, std::function<std::string()> bytes) {
    if (run.label.empty()) {
      exports.push_back({"This run", name, name, std::move(bytes)});
    } else {
      const std::string key = text::format("{}-{}", experiment::run_name(run.index), name);
      exports.push_back({"Run " + run.label, name, key, std::move(bytes)});
    }
  };
  for (lab::Array& array : run.model->arrays()) {
    const std::string name = array.name + ".npy";
    add(name, [kept = std::move(array)] { return io::to_npy(kept.shape, kept.values); });
  }
  add("history.csv", [model = run.model] { return experiment::history_csv(model->history()); });
}

std::string survey_csv(const Survey& survey) {
  std::string table = experiment::sweep_header(survey.sweep);
  for (int job = 0; job < survey.sweep.size(); ++job) {
    table += experiment::sweep_row(survey.sweep, job, *survey.reports[job]);
  }
  return table;
}

}  // namespace

std::vector<Export> exports_of(const Session& session) {
  std::vector<Export> exports;
  for (const lab::Scene::Run& run : session.scene().runs) add_run(exports, run);
  const Survey* survey = session.survey();
  if (survey != nullptr && std::ranges::count(survey->reports, nullptr) == 0) {
    const std::string name = survey->sweep.variations().empty() ? "seeds.csv" : "sweep.csv";
    exports.push_back({"Many runs", name, name, [survey] { return survey_csv(*survey); }});
  }
  return exports;
}

std::string export_name(const Session& session, std::string_view ending) {
  return text::format("{}-step-{}-{}", file_stem(session.experiment()), session.step(), ending);
}

}  // namespace lateral::session
