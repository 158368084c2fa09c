#include "experiment/thread_workers.hpp"

#include <algorithm>

namespace lateral::experiment {

ThreadWorkers::ThreadWorkers(lab::Labs labs, int count) : labs_(labs) {
  if (count == 0) count = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  for (int thread = 0; thread < count; ++thread) threads_.emplace_back([this] { serve_jobs(); });
}

ThreadWorkers::~ThreadWorkers() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    ++cancellations_;
  }
  has_job_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadWorkers::submit(int id, std::string request) {
  const std::scoped_lock lock(mutex_);
  jobs_.emplace_back(id, std::move(request));
  has_job_.notify_one();
}

std::vector<Workers::Reply> ThreadWorkers::collect(double seconds) {
  std::unique_lock lock(mutex_);
  has_reply_.wait_for(lock, std::chrono::duration<double>(seconds), [&] { return !replies_.empty(); });
  return std::exchange(replies_, {});
}

void ThreadWorkers::cancel() {
  const std::scoped_lock lock(mutex_);
  jobs_.clear();
  replies_.clear();
  ++cancellations_;
}

void ThreadWorkers::serve_jobs() {
  std::unique_lock lock(mutex_);
  while (true) {
    has_job_.wait(lock, [&] { return closing_ || !jobs_.empty(); });
    if (closing_) return;
    const int id = jobs_.front().first;
    Task<std::string> job = serve(std::move(jobs_.front().second), labs_);
    jobs_.pop_front();
    const int cancellations = cancellations_;

    lock.unlock();
    while (cancellations == cancellations_ && !job.resume()) {
    }
    lock.lock();

    if (cancellations != cancellations_) continue;
    replies_.push_back({id, *job.take()});
    has_reply_.notify_one();
  }
}

}  // namespace lateral::experiment
