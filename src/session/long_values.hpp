#pragma once

#include <memory>
#include <span>

#include "base/error.hpp"
#include "session/storage.hpp"

namespace lateral::session {

/// Holds the long values of many links, such as a picture or a lesson's text, once each. In a compact link, each long
/// value is replaced by `@` and its id, so that hundreds of links to one picture take little more space than one link.
class LongValues {
 public:
  using ById = std::map<std::string, std::shared_ptr<const std::string>, std::less<>>;

  /// Returns the compact form of a link that Lateral wrote, and keeps the values that it took out.
  std::string compact(std::string_view link);

  /// Returns the whole link, or refuses if one of its values is not here.
  [[nodiscard]] Expected<std::string> expand(std::string_view compact_link) const;

  /// A copy that has only the values that these compact links use.
  [[nodiscard]] LongValues used_by(std::span<const std::string> compact_links) const;

  void add(std::string id, std::string value);
  [[nodiscard]] const ById& by_id() const { return values_; }

  /// Adds the values that are stored under a prefix.
  void load(const Storage& storage, const std::string& prefix);

  /// Makes these the only values that are stored under a prefix. Returns false if any could not be stored.
  bool store(Storage& storage, const std::string& prefix) const;

 private:
  ById values_;
};

}  // namespace lateral::session
