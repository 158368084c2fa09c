#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace lateral {

/// The few values that were last asked for, shared between threads.
template <typename Value, typename Key = std::string>
class Cache {
 public:
  explicit Cache(std::size_t capacity) : capacity_(capacity) {}

  /// `make` returns a shared pointer to the key's value. Other threads wait for it rather than repeat it.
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
