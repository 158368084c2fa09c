#include "apps/browser/page_workers.hpp"

namespace lateral::browser {

int PageWorkers::size() const {
  return pool_works_ ? pool_["size"].as<int>() : here_.size();
}

void PageWorkers::submit(int id, std::string request) {
  if (pool_works_) {
    pool_.call<void>("submit", id, request);
    unanswered_[id] = std::move(request);
  } else {
    here_.submit(id, std::move(request));
  }
}

std::vector<PageWorkers::Reply> PageWorkers::collect(double seconds) {
  return pool_works_ || !replies_.empty() ? std::exchange(replies_, {}) : here_.collect(seconds);
}

void PageWorkers::cancel() {
  pool_.call<void>("cancel");
  here_.cancel();
  unanswered_.clear();
  replies_.clear();
}

void PageWorkers::take(Reply reply) {
  if (unanswered_.erase(reply.id) > 0) replies_.push_back(std::move(reply));
}

void PageWorkers::do_without_pool() {
  pool_works_ = false;
  for (auto& [id, request] : std::exchange(unanswered_, {})) here_.submit(id, std::move(request));
}

}  // namespace lateral::browser
