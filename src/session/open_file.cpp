#include "session/open_file.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "experiment/link_file.hpp"
#include "experiment/link_text.hpp"
#include "io/file.hpp"
#include "io/picture_header.hpp"

namespace lateral::session {

namespace {

struct FileType {
  std::string_view extension;
  std::optional<FileKind> kind;  ///< It is empty if only the contents can tell.
  std::size_t max_bytes = experiment::max_upload_bytes;
};

constexpr std::size_t max_lesson_file_bytes = 1 << 20;

constexpr std::array file_types{FileType{".lateral", FileKind::link, experiment::max_link_bytes},
                                FileType{".html", FileKind::link},
                                FileType{".htm", FileKind::link},
                                FileType{".svg", FileKind::link},
                                FileType{".md", FileKind::lesson, max_lesson_file_bytes},
                                FileType{".markdown", FileKind::lesson, max_lesson_file_bytes},
                                FileType{".png", FileKind::picture},
                                FileType{".jpg", FileKind::picture},
                                FileType{".jpeg", FileKind::picture},
                                FileType{".jfif", FileKind::picture},
                                FileType{".csv", FileKind::table},
                                FileType{".tsv", FileKind::table},
                                FileType{".tab", FileKind::table},
                                FileType{".dat", FileKind::table},
                                FileType{".data", FileKind::table},
                                FileType{".txt"},
                                FileType{""}};

Expected<FileType> file_type_of(std::string_view name) {
  for (const FileType& type : file_types) {
    if (type.extension == io::extension_of(name)) return type;
  }
  return refuse(
      "{} cannot be opened. Lateral opens the files that it has saved with a link, a lesson in Markdown (.md), a "
      "picture saved as PNG or JPEG, and a table saved as CSV.",
      text::quote(name));
}

/// Editors and mail programs add .txt to a link's file. A sweep's table holds links too, but not on its first line.
FileKind kind_of_text(std::string_view text) {
  const std::string_view start = text::trim(text);
  const std::string first_line = text::lower(start.substr(0, start.find('\n')));
  return first_line.contains("preset=") || first_line.contains("hand-in=") ? FileKind::link : FileKind::table;
}

experiment::Link link_that_trains_on(lab::DataKind kind, const lab::Upload& upload, lab::Labs labs) {
  for (const lab::Lab* lab : labs) {
    if (!lab->user_data || lab->user_data->kind != kind) continue;
    return experiment::attach(experiment::write_field("preset", lab->user_data->preset), labs, upload);
  }
  throw BadInput("No lab can train on a file like {}.", text::quote(upload.name));
}

}  // namespace

Expected<void> check_file(std::string_view name, double size_in_bytes) {
  return file_type_of(name).and_then([&](const FileType& type) -> Expected<void> {
    if (size_in_bytes == 0) return refuse("{} is empty.", text::quote(name));
    if (size_in_bytes > static_cast<double>(type.max_bytes)) {
      return refuse("{} is larger than {} MB, which is the limit.", text::quote(name), type.max_bytes >> 20);
    }
    return {};
  });
}

Expected<FileKind> kind_of_file(std::string_view name, std::string_view bytes) {
  constexpr std::string_view jpeg_signature = "\xFF\xD8\xFF";
  if (io::is_png(bytes) || bytes.starts_with(jpeg_signature)) return FileKind::picture;
  return file_type_of(name).transform(
      [&](const FileType& type) { return type.kind ? *type.kind : kind_of_text(bytes); });
}

Expected<void> train_on(Session& session, lab::DataKind kind, const lab::Upload& upload) {
  return attempt([&] {
    experiment::Link link = link_that_trains_on(kind, upload, session.labs());
    const std::vector<std::string> notes = std::exchange(link.warnings, {});
    session.open_keeping_assignment(std::move(link), WithoutStep::play);
    for (const std::string& note : notes) session.notify({Notice::Level::note, note});
  });
}

Expected<std::unique_ptr<TableDraft>> open_file(Session& session, const std::string& name, std::string bytes) {
  return attempt([&]() -> std::unique_ptr<TableDraft> {
    const std::optional<std::string> saved_link = experiment::saved_link(name, bytes);
    switch (saved_link ? FileKind::link : value_or_throw(kind_of_file(name, bytes))) {
      case FileKind::link: value_or_throw(session.open(saved_link.value_or(bytes), WithoutStep::play)); break;
      case FileKind::lesson: session.perform(action::OpenOwnLesson{std::move(bytes)}); break;
      case FileKind::picture:
        value_or_throw(train_on(session, lab::DataKind::picture, {name, std::move(bytes)}));
        break;
      case FileKind::table: return std::make_unique<TableDraft>(name, std::move(bytes));
    }
    return nullptr;
  });
}

}  // namespace lateral::session
