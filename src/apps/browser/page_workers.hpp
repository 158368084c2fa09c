#pragma once

#include <emscripten/val.h>

#include "experiment/batch.hpp"

namespace lateral::browser {

/// Runs jobs in the Pool of web/workers.js, or on this thread once that has failed.
class PageWorkers final : public experiment::Workers {
 public:
  PageWorkers(emscripten::val pool, lab::Labs labs) : pool_(std::move(pool)), here_(labs) {}

  [[nodiscard]] int size() const override;
  void submit(int id, std::string request) override;
  std::vector<Reply> collect(double seconds) override;
  void cancel() override;

  void take(Reply reply);
  void do_without_pool();

 private:
  emscripten::val pool_;
  bool pool_works_ = true;
  experiment::InlineWorkers here_;
  std::map<int, std::string> unanswered_;
  std::vector<Reply> replies_;
};

}  // namespace lateral::browser
