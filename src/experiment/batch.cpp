#include "experiment/batch.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "experiment/reply.hpp"

namespace lateral::experiment {

namespace {

/// The first letter of a request says whether the job asks for the error curves. The link follows.
constexpr char with_history_mark = 'h';
constexpr char without_history_mark = '-';

/// Shortens an error curve by averaging neighbouring points, so that it is quick to send and still smooth to draw.
lab::History averaged(const lab::History& history) {
  constexpr std::size_t max_points = 130;
  const std::size_t points_per_mean = (history.steps.size() + max_points - 1) / max_points;
  lab::History result;
  for (std::size_t first = 0; first < history.steps.size(); first += points_per_mean) {
    const std::size_t end = std::min(first + points_per_mean, history.steps.size());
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
  const Snapshot snapshot = co_await runs.train_to_step();
  Report report = co_await report_on(snapshot, link);
  for (std::size_t run = 0; job.with_history && run < report.run_results.size(); ++run) {
    report.run_results[run].history = averaged(snapshot.scene.runs[run].model->history());
  }
  co_return report;
}

/// Runs one slice of a job. Returns true when the job has ended, and `reply` then holds its result or its failure.
/// It must not be inlined: a catch block inside a coroutine crashes Clang 21 when it builds WebAssembly.
[[gnu::noinline]] bool run_slice(Task<Report>& job, std::string& reply) {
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
  Task<Report> job = do_job({.link = request.substr(1), .with_history = request.starts_with(with_history_mark)}, labs);
  std::string reply;
  while (!run_slice(job, reply)) co_yield pause_point;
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

void Batch::submit_jobs(Workers& workers) {
  // Each worker gets enough jobs to last until the next frame, but only two if the links are large or slow to write.
  constexpr std::size_t jobs_for_each_worker = 32;
  constexpr std::size_t max_bytes = 1 << 20;
  static int last_id = 0;

  const double deadline = now() + 0.001;
  std::size_t link_size = 0;
  while (next_ < size_ || !withdrawn_.empty()) {
    const std::size_t queued = running_.size() / workers.size();
    if (queued >= jobs_for_each_worker || (queued >= 2 && (queued * link_size > max_bytes || now() > deadline))) return;
    const int index = withdrawn_.empty() ? next_++ : withdrawn_.extract(withdrawn_.begin()).value();
    const Job job = make_job_(index);
    link_size = job.link.size();
    running_[++last_id] = index;
    workers.submit(last_id, (job.with_history ? with_history_mark : without_history_mark) + job.link);
  }
}

Expected<std::vector<Batch::Result>> Batch::poll(Workers& workers, double seconds) {
  submit_jobs(workers);
  std::vector<Result> results;
  for (const Workers::Reply& reply : workers.collect(seconds)) {
    const auto job = running_.extract(reply.id);
    if (!job) continue;
    Expected<Report> report = read_reply(reply.text);
    if (!report) return std::unexpected(report.error());
    results.push_back({job.mapped(), *std::move(report)});
  }
  return results;
}

void Batch::withdraw(Workers& workers) {
  if (running_.empty()) return;
  workers.cancel();
  for (const auto& [id, index] : std::exchange(running_, {})) withdrawn_.insert(index);
}

}  // namespace lateral::experiment
