// The bytes are a header of fields that each end in a zero byte, then each column's levels in three planes, the high
// bytes first. Planes compress well: for a column of few digits, one or two of them are all zeros.
#include "experts/problems/table_data.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "io/pack.hpp"
#include "io/table_choice.hpp"

namespace lateral::experts {

namespace {

constexpr std::string_view signature = "table";
constexpr double top_level = (1 << 24) - 1;
constexpr std::size_t longest_name = 100;

void require(bool holds) {
  if (!holds) throw BadInput("data does not hold a table for the experts lab. Attach the table again.");
}

/// On one line, and cut between letters if it is long.
std::string tidy_name(std::string name) {
  std::ranges::replace_if(name, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text::shortened(name, longest_name);
}

class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  std::string name() {
    const std::string_view field = take(rest_.find('\0'));
    take(1);
    require(field.size() <= longest_name && text::is_utf8(field));
    return tidy_name(std::string(field));
  }

  double number(double low, double high) {
    const double value = text::to_number(name()).value_or(-HUGE_VAL);
    require(value >= low && value <= high);
    return value;
  }

  int whole(int low, int high) { return static_cast<int>(number(low, high)); }

  std::vector<int> indices(int least, int limit) {
    std::vector<int> values(whole(least, io::most_chosen));
    for (int& value : values) value = whole(0, limit - 1);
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
  TableData::Column column{.name = std::move(name), .low = low, .step = (high - low) / top_level};
  for (double per_unit = 1; per_unit < 1e15 && (high - low) * per_unit <= top_level; per_unit *= 10) {
    const auto is_exact = [&](double value) { return std::round(value * per_unit) / per_unit == value; };
    if (!std::ranges::all_of(values, is_exact)) continue;
    column.step = 1 / per_unit;
    break;
  }
  for (const double value : values) {
    column.levels.push_back(static_cast<std::uint32_t>(std::min(top_level, std::round((value - low) / column.step))));
  }
  return column;
}

std::string encode_table(const TableData& data) {
  std::string bytes;
  const auto put = [&](std::string_view field) { bytes.append(field).push_back('\0'); };
  const auto put_number = [&](auto value) { put(text::exact(static_cast<double>(value))); };
  put(signature);
  put_number(data.rows());
  put_number(data.columns.size());
  for (const std::vector<int>* indices : {&data.context, &data.inputs}) {
    put_number(indices->size());
    for (const int index : *indices) put_number(index);
  }
  put_number(data.classes.size());
  for (const std::string& name : data.classes) put(tidy_name(name));
  for (const TableData::Column& column : data.columns) {
    put(tidy_name(column.name));
    put_number(column.low);
    put_number(column.step);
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
  Reader reader(bytes);
  require(reader.name() == signature);
  const int rows = reader.whole(TableData::least_rows, io::Table::most_rows);
  const int columns = reader.whole(2, 2 * io::most_chosen + 1);
  TableData data;
  data.context = reader.indices(0, columns - 1);
  data.inputs = reader.indices(1, columns - 1);
  data.classes.resize(reader.whole(0, io::most_classes));
  for (std::string& name : data.classes) name = reader.name();
  data.columns.resize(columns);
  for (TableData::Column& column : data.columns) {
    column.name = reader.name();
    column.low = reader.number(-TableData::largest_value, TableData::largest_value);
    column.step = reader.number(1e-40, TableData::largest_value / 1e6);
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
