#pragma once

#include <set>

#include "session/work.hpp"

namespace lateral::session {

/// One person's work on this device, as it is listed for whoever uses the device next.
struct StoredWork {
  std::string id;
  std::string name;  ///< It is empty until its owner gives one.
  std::size_t answer_count = 0;
  std::int64_t last_written_at = 0;
  std::string last_answer;
};

/// "Ana: 3 answers, 2 hours ago". Work that has no name is told apart by the first words of its latest answer.
std::string describe(const StoredWork& stored);

/// The current student's work, which is written to the device's storage as it is typed. Several people may share a
/// device, so each has an id. Each answer has a key of its own, so two tabs cannot overwrite each other's answers.
class WorkStore {
 public:
  /// If the device has any work, the visitor must say who they are. The latest work is made current meanwhile if it has
  /// no student's name, because its owner can recognise it only by its answers.
  explicit WorkStore(Storage& storage);

  [[nodiscard]] const Work& current() const { return work_; }

  /// The current work's id. It is empty until something has been written.
  [[nodiscard]] const std::string& id() const { return id_; }

  /// Whether the device has earlier work, and the visitor has not said yet whether it is theirs.
  [[nodiscard]] bool is_visitor_unknown() const { return is_visitor_unknown_; }

  /// Call this when another person may have taken over. If the current work has a name and is safely stored, it is put
  /// away, and the visitor must say who they are.
  void put_named_work_away();

  /// The other work on the device, the latest first.
  [[nodiscard]] const std::vector<StoredWork>& others() const { return others_; }

  /// Whether the storage is forbidden or full, so that answers last only as long as the program runs.
  [[nodiscard]] bool cannot_store() const { return cannot_store_; }

  /// Records an answer, whose `run` must be a whole link. Throws BadInput if the text is too long.
  void write(Answer answer);

  /// Throws BadInput if the name is too long.
  void set_name(std::string_view name);

  void note_solution_shown(const std::string& question_id);
  [[nodiscard]] bool has_seen_solution(const std::string& question_id) const;

  /// The solutions that were shown in this tab.
  [[nodiscard]] const std::set<std::string>& solutions_shown() const { return solutions_shown_; }

  /// Makes stored work the current work. The work that was current stays on the device. This and start_afresh() throw
  /// BadInput if the current work could not be stored, because switching would lose it.
  void continue_with(const std::string& id);
  void start_afresh() { continue_with(""); }

  /// Deletes work from the device, which may be the current work.
  void remove(const std::string& id);

  /// Reads what another tab has stored.
  void refresh();

 private:
  void switch_to(const std::string& id);
  void merge_stored_work();
  void store();

  Storage* storage_;
  std::string id_;
  Work work_;
  std::set<std::string> solutions_shown_;
  std::vector<StoredWork> others_;
  bool is_visitor_unknown_ = false;
  bool cannot_store_ = false;
};

}  // namespace lateral::session
