#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace lateral::numerics {

/// An append-only list of rows of equal width, such as a run's history. Copies share their full pages, so a checkpoint
/// costs little memory however long the history is.
class RowLog {
 public:
  explicit RowLog(int width = 1);

  void append(std::span<const float> row);
  [[nodiscard]] std::span<const float> operator[](int index) const;

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int width() const { return width_; }

  /// The memory that one more copy would take.
  [[nodiscard]] std::size_t bytes() const;

 private:
  using Page = std::vector<float>;

  int width_;
  int rows_per_page_;
  int size_ = 0;
  std::vector<std::shared_ptr<const Page>> full_pages_;
  Page last_page_;
};

}  // namespace lateral::numerics
