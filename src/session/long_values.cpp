#include "session/long_values.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "experiment/link_text.hpp"

namespace lateral::session {

namespace {

constexpr std::size_t max_short_value_bytes = 200;

/// A link that Lateral wrote has every `@` escaped, so no real value starts with `@`.
constexpr std::string_view id_marker = "=@";

std::string id_of(std::string_view value) {
  Hash hash;
  hash.add(value);
  return text::format("{:08x}-{}", hash.value(), value.size());
}

/// The id that a field of a compact link has for its value, if any.
std::optional<std::string_view> id_in(std::string_view field) {
  const std::size_t marker = field.find(id_marker);
  return marker == std::string_view::npos ? std::nullopt : std::optional(field.substr(marker + id_marker.size()));
}

}  // namespace

std::string LongValues::compact(std::string_view link) {
  std::vector<std::string> fields;
  for (const std::string_view field : text::split(link, '&')) {
    const std::string_view key = field.substr(0, field.find('='));
    const std::string_view value = field.substr(std::min(field.size(), key.size() + 1));
    if (value.size() <= max_short_value_bytes) {
      fields.emplace_back(field);
      continue;
    }
    const std::string id = id_of(value);
    if (!values_.contains(id)) add(id, std::string(value));
    fields.push_back(text::format("{}{}{}", key, id_marker, id));
  }
  return text::join(fields, "&");
}

Expected<std::string> LongValues::expand(std::string_view compact_link) const {
  std::string link;
  for (const std::string_view field : text::split(compact_link, '&')) {
    if (!link.empty()) link += '&';
    const std::optional<std::string_view> id = id_in(field);
    if (!id) {
      link += field;
      continue;
    }
    const auto value = values_.find(*id);
    if (value == values_.end())
      return refuse("That experiment's data or lesson is no longer kept. Open its file again.");
    link.append(field.substr(0, field.find(id_marker) + 1)).append(*value->second);
    if (link.size() > experiment::max_link_bytes) return refuse("This link is larger than 16 MB, which is the limit.");
  }
  return link;
}

LongValues LongValues::used_by(std::span<const std::string> compact_links) const {
  LongValues used;
  for (const std::string& link : compact_links) {
    for (const std::string_view field : text::split(link, '&')) {
      const auto value = values_.find(id_in(field).value_or(""));
      if (value != values_.end()) used.values_.insert(*value);
    }
  }
  return used;
}

void LongValues::add(std::string id, std::string value) {
  values_.emplace(std::move(id), std::make_shared<const std::string>(std::move(value)));
}

void LongValues::load(const Storage& storage, const std::string& prefix) {
  for (const std::string& id : storage.keys_under(prefix)) {
    if (values_.contains(id)) continue;
    if (std::optional<std::string> value = storage.get(prefix + id)) add(id, *std::move(value));
  }
}

bool LongValues::store(Storage& storage, const std::string& prefix) const {
  const std::vector<std::string> stored_ids = storage.keys_under(prefix);
  for (const std::string& id : stored_ids) {
    if (!values_.contains(id)) storage.remove(prefix + id);
  }
  bool stored_all = true;
  for (const auto& [id, value] : values_) {
    if (!std::ranges::contains(stored_ids, id) && !storage.set(prefix + id, *value)) stored_all = false;
  }
  return stored_all;
}

}  // namespace lateral::session
