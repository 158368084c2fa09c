// An encoded table starts with a header of text fields, each of which ends in a zero byte. Each column follows as three
// planes: the high bytes of all its levels, the middle bytes, and the low bytes. Planes compress well, because in a
// column of few digits one or two of them are all zeros.
#include "experts/problems/table_data.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "io/column_selection.hpp"
#include "io/pack.hpp"

namespace lateral::experts {

namespace {

constexpr std::string_view signature = "table";
constexpr double max_level = (1 << 24) - 1;
constexpr std::size_t max_name_bytes = 100;

void require(bool condition) {
  if (!condition) throw BadInput("data does not hold a table for the experts lab. Attach the table again.");
}

/// Returns a name without control characters, and shortened if it is too long.
std::string single_line_name(std::string name) {
  std::ranges::replace_if(name, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text::shortened(name, max_name_bytes);
}

/// Reads the fields of an encoded table in order. Each method throws BadInput if its field is missing or out of range.
class FieldReader {
 public:
  explicit FieldReader(std::string_view bytes) : rest_(bytes) {}

  std::string name() {
    const std::string_view field = take(rest_.find('\0'));
    take(1);
    require(field.size() <= max_name_bytes && text::is_utf8(field));
    return single_line_name(std::string(field));
  }

  double number(double low, double high) {
    const double value = text::to_number(name()).value_or(-HUGE_VAL);
    require(value >= low && value <= high);
    return value;
  }

  int integer(int low, int high) { return static_cast<int>(number(low, high)); }

  std::vector<int> indices(int min_count, int limit) {
    std::vector<int> values(integer(min_count, io::max_chosen_columns));
    for (int& value : values) value = integer(0, limit - 1);
    return values;
  }

  std::string_view take(std::size_t count) {
    require(count <= rest_.size());
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  [[nodiscard]] bool done() const { return rest_.empty(); }

 private:
  std::string_view rest_;
};

}  // namespace

TableData::Column quantised(std::string name, std::span<const double> values) {
  const auto [low, high] = std::ranges::minmax(values);
  TableData::Column column{.name = std::move(name), .low = low, .step = (high - low) / max_level};
  // Use a power of ten as the step if one represents every value exactly.
  constexpr int max_decimals = 14;
  double per_unit = 1;
  for (int decimals = 0; decimals <= max_decimals && (high - low) * per_unit <= max_level; ++decimals) {
    const auto is_exact = [&](double value) { return std::round(value * per_unit) / per_unit == value; };
    if (std::ranges::all_of(values, is_exact)) {
      column.step = 1 / per_unit;
      break;
    }
    per_unit *= 10;
  }
  for (const double value : values) {
    column.levels.push_back(static_cast<std::uint32_t>(std::min(max_level, std::round((value - low) / column.step))));
  }
  return column;
}

std::string encode_table(const TableData& data) {
  std::string bytes;
  const auto write_field = [&](std::string_view field) { bytes.append(field).push_back('\0'); };
  const auto write_number = [&](auto value) { write_field(text::exact(static_cast<double>(value))); };
  write_field(signature);
  write_number(data.rows());
  write_number(data.columns.size());
  for (const std::vector<int>* indices : {&data.context, &data.inputs}) {
    write_number(indices->size());
    for (const int index : *indices) write_number(index);
  }
  write_number(data.classes.size());
  for (const std::string& name : data.classes) write_field(single_line_name(name));
  for (const TableData::Column& column : data.columns) {
    write_field(single_line_name(column.name));
    write_number(column.low);
    write_number(column.step);
  }
  for (const TableData::Column& column : data.columns) {
    for (const int shift : {16, 8, 0}) {
      for (const std::uint32_t level : column.levels) bytes.push_back(static_cast<char>(level >> shift));
    }
  }
  return io::pack(bytes);
}

TableData decode_table(std::string_view text) {
  const std::string bytes = io::unpack(text);
  FieldReader reader(bytes);
  require(reader.name() == signature);
  const int rows = reader.integer(TableData::min_rows, io::Table::max_rows);
  const int columns = reader.integer(2, 2 * io::max_chosen_columns + 1);
  TableData data;
  data.context = reader.indices(0, columns - 1);
  data.inputs = reader.indices(1, columns - 1);
  data.classes.resize(reader.integer(0, io::max_classes));
  for (std::string& name : data.classes) name = reader.name();
  data.columns.resize(columns);
  for (TableData::Column& column : data.columns) {
    column.name = reader.name();
    column.low = reader.number(-TableData::max_value, TableData::max_value);
    column.step = reader.number(1e-40, TableData::max_value / 1e6);
  }
  for (TableData::Column& column : data.columns) {
    column.levels.resize(rows);
    for (int plane = 0; plane < 3; ++plane) {
      std::ranges::transform(column.levels, reader.take(rows), column.levels.begin(),
                             [](std::uint32_t level, unsigned char byte) { return level << 8 | byte; });
    }
  }
  require(reader.done() && data.classes.size() != 1);
  require(data.classes.empty() || std::ranges::max(data.columns.back().levels) < data.classes.size());
  return data;
}

}  // namespace lateral::experts
