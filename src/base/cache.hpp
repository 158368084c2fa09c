#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace lateral {

/// A small least-recently-used cache that threads may share.
template <typename Value, typename Key = std::string>
class Cache {
 public:
  explicit Cache(std::size_t capacity) : capacity_(capacity) {}

  /// Returns the key's value. If it is not cached, `make` is called, and must return a shared pointer to it. Other
  /// threads wait meanwhile, so a value is never made twice at once.
  template <typename Make>
  std::shared_ptr<Value> find(const Key& key, Make make) {
    const std::scoped_lock lock(mutex_);
    const auto known = std::ranges::find(entries_, key, &Entry::key);
    if (known != entries_.end()) {
      std::rotate(known, known + 1, entries_.end());
    } else {
      entries_.push_back({key, make()});
      if (entries_.size() > capacity_) entries_.erase(entries_.begin());
    }
    return entries_.back().value;
  }

 private:
  struct Entry {
    Key key;
    std::shared_ptr<Value> value;
  };

  std::size_t capacity_;
  std::mutex mutex_;
  std::vector<Entry> entries_;
};

}  // namespace lateral
