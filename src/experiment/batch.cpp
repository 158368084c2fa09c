#include "experiment/batch.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "experiment/json.hpp"

namespace lateral::experiment {

namespace {

/// At most 130 points, each the mean of its stretch: enough for a band, and quick to send.
lab::History averaged(const lab::History& history) {
  const std::size_t stretch = (history.steps.size() + 129) / 130;
  lab::History result;
  for (std::size_t first = 0; first < history.steps.size(); first += stretch) {
    const std::size_t end = std::min(first + stretch, history.steps.size());
    double sum = 0;
    for (std::size_t i = first; i < end; ++i) sum += history.errors[i];
    result.steps.push_back(history.steps[end - 1]);
    result.errors.push_back(static_cast<float>(sum / static_cast<double>(end - first)));
  }
  return result;
}

Task<Report> do_job(Job job, lab::Labs labs) {
  const Link link = read_link(job.link, labs);
  Runs runs(link.experiment);
  const Snapshot snapshot = co_await runs.reach();
  Report report = co_await report_on(snapshot, link);
  for (std::size_t run = 0; job.with_history && run < report.outcomes.size(); ++run) {
    report.outcomes[run].history = averaged(snapshot.scene.runs[run].model->history());
  }
  co_return report;
}

/// True when the job has ended, and `reply` holds its result or its failure.
/// Inlined into a coroutine, its handler crashes clang 21 when it builds WebAssembly.
[[gnu::noinline]] bool work_on(Task<Report>& job, std::string& reply) {
  try {
    if (!job.resume()) return false;
    reply = to_json(*job.take());
  } catch (const std::exception& problem) {
    reply = write_failure(problem.what());
  }
  return true;
}

}  // namespace

Task<std::string> serve(std::string request, lab::Labs labs) {
  Task<Report> job = do_job({.link = request.substr(1), .with_history = request.starts_with('h')}, labs);
  std::string reply;
  while (!work_on(job, reply)) co_yield pause_point;
  co_return reply;
}

void InlineWorkers::submit(int id, std::string request) {
  jobs_.emplace_back(id, serve(std::move(request), labs_));
}

std::vector<Workers::Reply> InlineWorkers::collect(double seconds) {
  const double deadline = now() + seconds;
  while (!jobs_.empty()) {
    if (auto& [id, job] = jobs_.front(); job.resume()) {
      std::vector<Reply> replies{{id, *job.take()}};
      jobs_.pop_front();
      return replies;
    }
    if (now() >= deadline) break;
  }
  return {};
}

void Batch::hand_out(Workers& workers) {
  // Enough to last the workers between two frames, unless the links are large.
  constexpr std::size_t jobs_for_each_worker = 32;
  constexpr std::size_t most_bytes = 1 << 20;
  static int last_id = 0;

  const double deadline = now() + 0.001;
  std::size_t link_size = 0;
  while (next_ < size_ || !withdrawn_.empty()) {
    const std::size_t queued = running_.size() / workers.size();
    if (queued >= jobs_for_each_worker || (queued >= 2 && (queued * link_size > most_bytes || now() > deadline)))
      return;
    const int index = withdrawn_.empty() ? next_++ : withdrawn_.extract(withdrawn_.begin()).value();
    const Job job = job_(index);
    link_size = job.link.size();
    running_[++last_id] = index;
    workers.submit(last_id, (job.with_history ? 'h' : '-') + job.link);
  }
}

std::vector<Batch::Result> Batch::poll(Workers& workers, double seconds) {
  hand_out(workers);
  std::vector<Result> results;
  for (const Workers::Reply& reply : workers.collect(seconds)) {
    if (const auto job = running_.extract(reply.id)) results.push_back({job.mapped(), read_reply(reply.text)});
  }
  return results;
}

void Batch::withdraw(Workers& workers) {
  if (running_.empty()) return;
  workers.cancel();
  for (const auto& [id, index] : std::exchange(running_, {})) withdrawn_.insert(index);
}

}  // namespace lateral::experiment
