#include "base/task.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"

using namespace lateral;

namespace {

Task<int> count_to(int end) {
  for (int i = 1; i < end; ++i) co_yield i;
  if (end < 0) throw BadInput("{} is negative", end);
  co_return end;
}

Task<int> add_counts(int first, int second) {
  const int head = co_await count_to(first);
  co_yield pause_point;
  co_return head + co_await count_to(second);
}

}  // namespace

TEST_CASE("a task gives each draft once, then its result") {
  auto task = count_to(2);
  CHECK_FALSE(task.resume());
  CHECK(task.take() == 1);
  CHECK_FALSE(task.take().has_value());
  CHECK(task.resume());
  CHECK(task.take() == 2);
}

TEST_CASE("an awaited task's slices are its caller's slices") {
  auto task = add_counts(3, 4);
  int pauses = 0;
  while (!task.resume()) ++pauses;
  CHECK(pauses == 2 + 1 + 3);
  CHECK(task.take() == 7);
}

TEST_CASE("an error in an awaited task reaches the outermost caller") {
  CHECK_THROWS_WITH_AS(add_counts(3, -1).finish(), "-1 is negative", BadInput);
}
