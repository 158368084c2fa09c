#include "session/work_store.hpp"

#include <algorithm>
#include <chrono>
#include <random>

#include "session/json_formats.hpp"

namespace lateral::session {

namespace {

constexpr std::string_view all_work_prefix = "work.";

/// The keys under which one person's work is stored.
struct WorkKeys {
  explicit WorkKeys(std::string_view id) : prefix(text::format("{}{}.", all_work_prefix, id)) {}

  std::string prefix;
  std::string name = prefix + "name";
  std::string answers = prefix + "answer.";
  std::string solutions_shown = prefix + "shown.";
  std::string long_values = prefix + "value.";
};

std::int64_t milliseconds_since_1970() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

std::string describe_age(std::int64_t written_at) {
  const double minutes = (static_cast<double>(milliseconds_since_1970()) - static_cast<double>(written_at)) / 60'000;
  if (minutes < 2) return "just now";
  if (minutes < 120) return text::format("{:.0f} minutes ago", minutes);
  if (minutes < 48 * 60) return text::format("{:.0f} hours ago", minutes / 60);
  return text::format("{:.0f} days ago", minutes / (24 * 60));
}

std::vector<Answer> stored_answers(const Storage& storage, const WorkKeys& keys) {
  std::vector<Answer> answers;
  for (const std::string& question_id : storage.keys_under(keys.answers)) {
    auto answer = storage.get(keys.answers + question_id).and_then(read_answer_json);
    if (answer) answers.push_back(*std::move(answer));
  }
  return answers;
}

/// All the work on the device that has any answers, the latest first.
std::vector<StoredWork> list_stored_work(const Storage& storage) {
  std::set<std::string> ids;
  for (const std::string& key : storage.keys_under(all_work_prefix)) ids.insert(key.substr(0, key.find('.')));
  std::vector<StoredWork> list;
  for (const std::string& id : ids) {
    const WorkKeys keys(id);
    StoredWork stored{id, storage.get(keys.name).value_or("")};
    for (const Answer& answer : stored_answers(storage, keys)) {
      if (answer.text.empty()) continue;
      ++stored.answer_count;
      if (answer.written_at < stored.last_written_at) continue;
      stored.last_written_at = answer.written_at;
      stored.last_answer = answer.text;
    }
    if (stored.answer_count > 0) list.push_back(std::move(stored));
  }
  std::ranges::sort(list, std::greater(), &StoredWork::last_written_at);
  return list;
}

/// Stores and removes a value as long as the longest answer, so that a full storage is found before the student types.
bool has_room_for_an_answer(Storage& storage) {
  const bool has_room = storage.set("trial", std::string(max_answer_bytes, ' '));
  storage.remove("trial");
  return has_room;
}

void check_text(std::string_view what, std::string_view text, std::size_t max_bytes) {
  if (text.size() > max_bytes)
    throw BadInput("{} can be up to {} bytes long.", what, text::readable(static_cast<double>(max_bytes)));
  if (!text::is_utf8_without_nul(text)) throw BadInput("{} holds a character that is not text.", what);
}

}  // namespace

std::string describe(const StoredWork& stored) {
  const std::string first_words = text::shortened(text::replace_all(stored.last_answer, "\n", " "), 30);
  return text::format("{}: {}, {}", stored.name.empty() ? text::format("No name (“{}”)", first_words) : stored.name,
                      describe_answer_count(stored.answer_count), describe_age(stored.last_written_at));
}

WorkStore::WorkStore(Storage& storage) : storage_(&storage), cannot_store_(!has_room_for_an_answer(storage)) {
  refresh();
  if (others_.empty()) return;
  if (others_.front().name.empty()) switch_to(std::string(others_.front().id));
  is_visitor_unknown_ = true;
}

void WorkStore::put_named_work_away() {
  if (cannot_store_ || work_.name.empty() || work_.for_hand_in().answers.empty()) return;
  switch_to("");
  is_visitor_unknown_ = true;
}

void WorkStore::write(Answer answer) {
  check_text("An answer", answer.text, max_answer_bytes);
  merge_stored_work();
  // The time decides between two tabs' versions of an answer, so it must grow even if the clock was put back.
  const Answer* const old = work_.find(answer.question);
  answer.written_at = std::max(milliseconds_since_1970(), old != nullptr ? old->written_at + 1 : 0);
  answer.run = answer.text.empty() ? "" : work_.long_values.compact(answer.run);
  work_.put(std::move(answer));
  store();
}

void WorkStore::set_name(std::string_view name) {
  check_text("A name", name, max_name_bytes);
  merge_stored_work();
  work_.name = text::trim(text::replace_all(name, "\n", " "));
  store();
}

void WorkStore::note_solution_shown(const std::string& question_id) {
  const bool is_new = solutions_shown_.insert(question_id).second;
  if (is_new && !id_.empty() && !is_visitor_unknown_) storage_->set(WorkKeys(id_).solutions_shown + question_id, "");
}

bool WorkStore::has_seen_solution(const std::string& question_id) const {
  return solutions_shown_.contains(question_id) ||
         (!id_.empty() && storage_->get(WorkKeys(id_).solutions_shown + question_id));
}

void WorkStore::continue_with(const std::string& id) {
  if (id == id_ && !id.empty()) {
    is_visitor_unknown_ = false;
    return;
  }
  if (cannot_store_ && !is_visitor_unknown_ && !work_.for_hand_in().answers.empty()) {
    throw BadInput(
        "These answers could not be stored on this device, so they would be lost. Hand them in, and then remove them.");
  }
  switch_to(id);
}

void WorkStore::remove(const std::string& id) {
  const std::string prefix = WorkKeys(id).prefix;
  for (const std::string& key : storage_->keys_under(prefix)) storage_->remove(prefix + key);
  cannot_store_ = !has_room_for_an_answer(*storage_);
  if (id == id_) {
    switch_to("");
    return;
  }
  // Removing other work may have made room for answers that did not fit.
  if (!id_.empty() && !is_visitor_unknown_) store();
  refresh();
}

void WorkStore::refresh() {
  merge_stored_work();
  others_ = list_stored_work(*storage_);
  if (others_.empty()) is_visitor_unknown_ = false;
  std::erase_if(others_, [&](const StoredWork& stored) { return stored.id == id_; });
}

void WorkStore::switch_to(const std::string& id) {
  // Solutions that were seen before any work was written or claimed were seen by the person who is choosing now.
  if (!id_.empty() && !is_visitor_unknown_) solutions_shown_.clear();
  id_ = id;
  work_ = {};
  is_visitor_unknown_ = false;
  refresh();
}

/// Takes each stored answer that is newer than the one in memory. What could not be stored stays in memory.
void WorkStore::merge_stored_work() {
  if (id_.empty()) return;
  const WorkKeys keys(id_);
  if (std::optional<std::string> name = storage_->get(keys.name); name && !cannot_store_) work_.name = *std::move(name);
  for (Answer& stored : stored_answers(*storage_, keys)) {
    const Answer* const known = work_.find(stored.question);
    if (known == nullptr || known->written_at < stored.written_at) work_.put(std::move(stored));
  }
  work_.long_values.load(*storage_, keys.long_values);
}

/// Stores whatever differs from what is stored. The answers' text is stored first, because it matters more than a run's
/// data if the storage fills up.
void WorkStore::store() {
  if (id_.empty()) id_ = text::format("{:08x}", std::random_device()());
  is_visitor_unknown_ = false;
  const WorkKeys keys(id_);
  bool stored_all = true;
  const auto update = [&](const std::string& key, const std::string& value) {
    if (storage_->get(key) != value && !storage_->set(key, value)) stored_all = false;
  };
  for (const Answer& answer : work_.answers) update(keys.answers + answer.question.id(), write_json(answer));
  update(keys.name, work_.name);
  for (const std::string& question_id : solutions_shown_) update(keys.solutions_shown + question_id, "");
  work_.long_values = work_.for_hand_in().long_values;
  const bool stored_values = work_.long_values.store(*storage_, keys.long_values);
  cannot_store_ = !stored_all || !stored_values;
}

}  // namespace lateral::session
