#include "experiment/omitted_data.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "io/file.hpp"

namespace lateral::experiment {

namespace {

/// Packed data never has a dot, so it cannot start like this.
constexpr std::string_view reference_start = "omitted.";

std::string reference_to(std::string_view data) {
  Hash hash;
  hash.add(data);
  return text::format("{}{:08x}.{}", reference_start, hash.value(), data.size());
}

/// Whether the field gives data to any run at any step, as `data` and `b.at500.data` do.
bool is_data_field(const Field& field, const lab::Lab& lab) {
  return lab.user_data && !field.value.empty() &&
         field.key.substr(field.key.rfind('.') + 1) == lab.user_data->parameter->key;
}

bool is_reference(const Field& field, const lab::Lab& lab) {
  return is_data_field(field, lab) && field.value.starts_with(reference_start);
}

std::string join_fields(std::span<const Field> fields) {
  std::vector<std::string> written;
  for (const Field& field : fields) written.push_back(write_field(field.key, field.value));
  return '#' + text::join(written, "&");
}

/// Each piece of data in a file, by its reference.
std::map<std::string, std::string> data_by_reference(const lab::Upload& source, const lab::Lab& lab) {
  const std::string link = io::extension_of(source.name) == ".lateral"
                               ? fragment_of(source.bytes)
                               : write_edit(lab.user_data->attach(source).settings);
  std::map<std::string, std::string> data;
  for (const Field& field : split_fields(link)) {
    if (is_data_field(field, lab)) data[reference_to(field.value)] = field.value;
  }
  return data;
}

}  // namespace

std::string omit_data(std::string_view link, const lab::Lab& lab) {
  std::vector<Field> fields = split_fields(fragment_of(link));
  for (Field& field : fields) {
    if (is_data_field(field, lab)) field.value = reference_to(field.value);
  }
  return join_fields(fields);
}

bool omits_data(std::span<const Field> fields, const lab::Lab& lab) {
  return std::ranges::any_of(fields, [&](const Field& field) { return is_reference(field, lab); });
}

std::string restore_data(std::string_view link, const lab::Lab& lab, const lab::Upload& source) {
  const std::map<std::string, std::string> data = data_by_reference(source, lab);
  std::vector<Field> fields = split_fields(fragment_of(link));
  for (Field& field : fields) {
    if (!is_reference(field, lab)) continue;
    const auto found = data.find(field.value);
    if (found == data.end()) {
      throw BadInput("{} does not give the data that this link's sweep ran on. Use the same file and the same columns.",
                     text::quote(source.name));
    }
    field.value = found->second;
  }
  return join_fields(fields);
}

}  // namespace lateral::experiment
