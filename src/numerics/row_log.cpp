#include "numerics/row_log.hpp"

#include <algorithm>
#include <utility>

namespace lateral::numerics {

namespace {
constexpr int floats_per_page = 4096;
}

RowLog::RowLog(int width) : width_(width), rows_per_page_(std::max(1, floats_per_page / width)) {}

void RowLog::append(std::span<const float> row) {
  last_page_.insert(last_page_.end(), row.begin(), row.end());
  if (++size_ % rows_per_page_ == 0) full_pages_.push_back(std::make_shared<const Page>(std::exchange(last_page_, {})));
}

std::span<const float> RowLog::operator[](int index) const {
  const auto page = static_cast<std::size_t>(index / rows_per_page_);
  const std::span<const float> values = page < full_pages_.size() ? *full_pages_[page] : last_page_;
  return values.subspan(static_cast<std::size_t>(index % rows_per_page_) * width_, width_);
}

std::size_t RowLog::bytes() const {
  return last_page_.size() * sizeof(float) + full_pages_.size() * sizeof(std::shared_ptr<const Page>);
}

}  // namespace lateral::numerics
