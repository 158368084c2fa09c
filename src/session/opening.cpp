#include "session/opening.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "experiment/link_file.hpp"
#include "experiment/source.hpp"
#include "experiment/spelling.hpp"
#include "io/file.hpp"
#include "io/picture_header.hpp"

namespace lateral::session {

namespace {

using enum FileKind;

struct Ending {
  std::string_view text;
  std::optional<FileKind> kind;  ///< None if the name does not tell.
  std::size_t most_bytes = experiment::largest_upload;
};

constexpr std::size_t largest_lesson = 1 << 20;

constexpr std::array endings{Ending{".lateral", link, experiment::longest_link},
                             Ending{".html", link},
                             Ending{".htm", link},
                             Ending{".svg", link},
                             Ending{".md", lesson, largest_lesson},
                             Ending{".markdown", lesson, largest_lesson},
                             Ending{".png", picture},
                             Ending{".jpg", picture},
                             Ending{".jpeg", picture},
                             Ending{".jfif", picture},
                             Ending{".csv", table},
                             Ending{".tsv", table},
                             Ending{".tab", table},
                             Ending{".dat", table},
                             Ending{".data", table},
                             Ending{".txt"},
                             Ending{""}};

const Ending& ending_of(std::string_view name) {
  const std::string own = io::ending_of(name);
  for (const Ending& ending : endings) {
    if (ending.text == own) return ending;
  }
  throw BadInput(
      "{} cannot be opened. Lateral opens the files that it has saved with a link, a lesson in Markdown (.md), a "
      "picture saved as PNG or JPEG, and a table saved as CSV.",
      text::quote(name));
}

}  // namespace

void admit_file(std::string_view name, double bytes) {
  const std::size_t most = ending_of(name).most_bytes;
  if (bytes == 0) throw BadInput("{} is empty.", text::quote(name));
  if (bytes > static_cast<double>(most)) {
    throw BadInput("{} is larger than {} MB, which is the limit.", text::quote(name), most >> 20);
  }
}

FileKind kind_of_file(std::string_view name, std::string_view bytes) {
  if (io::is_png(bytes) || bytes.starts_with("\xFF\xD8\xFF")) return picture;
  if (const auto kind = ending_of(name).kind) return *kind;
  // Editors and mail programs add .txt to a name. A sweep's table has links too, but not on its first line.
  const std::string_view start = text::trim(bytes);
  return text::lower(start.substr(0, start.find('\n'))).find("preset=") != std::string::npos ? link : table;
}

void attach(Session& session, FileKind kind, const lab::Upload& upload) {
  const std::string_view preset = kind == picture ? "preset=masks-photos" : "preset=experts-fig4";
  experiment::Link attached = experiment::attach(preset, session.labs(), upload);
  for (const Parameter* kept : {&experiment::view::theme, &experiment::view::projector}) {
    attached.experiment.view.set(*kept, session.view()[*kept]);
  }
  session.open(experiment::write_link(attached.experiment), Session::Opening::play);
  for (const std::string& note : attached.warnings) session.notify({Notice::Level::note, note});
}

std::unique_ptr<TableDraft> open_file(Session& session, const std::string& name, std::string bytes) {
  const std::optional<std::string> saved = experiment::saved_link(name, bytes);
  switch (saved ? link : kind_of_file(name, bytes)) {
    case link: session.open(saved.value_or(bytes), Session::Opening::play); break;
    case lesson: session.act("own-lesson", bytes); break;
    case picture: attach(session, picture, {name, std::move(bytes)}); break;
    case table: return std::make_unique<TableDraft>(name, std::move(bytes));
  }
  return nullptr;
}

}  // namespace lateral::session
