#include "apps/browser/page_workers.hpp"

namespace lateral::browser {

int PageWorkers::size() const {
  return pool_works_ ? pool_["size"].as<int>() : inline_workers_.size();
}

void PageWorkers::submit(int id, std::string request) {
  if (pool_works_) {
    pool_.call<void>("submit", id, request);
    unanswered_[id] = std::move(request);
  } else {
    inline_workers_.submit(id, std::move(request));
  }
}

std::vector<PageWorkers::Reply> PageWorkers::collect(double seconds) {
  return pool_works_ || !replies_.empty() ? std::exchange(replies_, {}) : inline_workers_.collect(seconds);
}

void PageWorkers::cancel() {
  pool_.call<void>("cancel");
  inline_workers_.cancel();
  unanswered_.clear();
  replies_.clear();
}

void PageWorkers::receive_reply(Reply reply) {
  if (unanswered_.erase(reply.id) > 0) replies_.push_back(std::move(reply));
}

void PageWorkers::fall_back_to_main_thread() {
  pool_works_ = false;
  for (auto& [id, request] : std::exchange(unanswered_, {})) inline_workers_.submit(id, std::move(request));
}

}  // namespace lateral::browser
