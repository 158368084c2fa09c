#pragma once

#include <emscripten/val.h>

#include "experiment/batch.hpp"

namespace lateral::browser {

/// Runs jobs in the Web Workers of web/workers.js. If those fail, it runs the jobs on the main thread instead.
class PageWorkers final : public experiment::Workers {
 public:
  PageWorkers(emscripten::val pool, lab::Labs labs) : pool_(std::move(pool)), inline_workers_(labs) {}

  [[nodiscard]] int size() const override;
  void submit(int id, std::string request) override;
  std::vector<Reply> collect(double seconds) override;
  void cancel() override;

  void receive_reply(Reply reply);
  void fall_back_to_main_thread();

 private:
  emscripten::val pool_;
  bool pool_works_ = true;
  experiment::InlineWorkers inline_workers_;
  std::map<int, std::string> unanswered_;  ///< The requests are kept, to be run again if the Web Workers fail.
  std::vector<Reply> replies_;
};

}  // namespace lateral::browser
