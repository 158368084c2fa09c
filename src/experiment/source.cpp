#include "experiment/source.hpp"

#include <filesystem>

#include "base/text.hpp"
#include "experiment/spelling.hpp"
#include "io/file.hpp"

namespace lateral::experiment {

std::string link_argument(const std::string& argument) {
  const std::string name = text::lower(argument);
  std::error_code not_a_path;
  const bool is_file = std::filesystem::exists(argument, not_a_path) ||
                       (name.ends_with(".lateral") && name.find("preset=") == std::string::npos);
  return is_file ? io::read_file(argument, longest_link) : argument;
}

Link attach(std::string_view link, lab::Labs labs, const lab::Upload& upload) {
  const lab::Attachment attachment = lab_of(link, labs).attach(upload);
  Link result = read_link(link, labs, attachment.edit);
  result.warnings.insert(result.warnings.begin(), attachment.notes.begin(), attachment.notes.end());
  return result;
}

}  // namespace lateral::experiment
