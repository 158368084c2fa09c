#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace lateral::numerics {

/// Rows of one width that are only ever added to, such as a run's history. Copies share their full pages, so a
/// checkpoint costs little however long the history is.
class RowLog {
 public:
  explicit RowLog(int width = 1);

  void append(std::span<const float> row);
  [[nodiscard]] std::span<const float> operator[](int index) const;

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int width() const { return width_; }

  /// What one more copy costs.
  [[nodiscard]] std::size_t bytes() const;

 private:
  using Page = std::vector<float>;

  int width_;
  int rows_in_page_;
  int size_ = 0;
  std::vector<std::shared_ptr<const Page>> full_pages_;
  Page open_page_;
};

}  // namespace lateral::numerics
