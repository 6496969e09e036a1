#include "server/store/transactions.hpp"

#include <utility>

#include <fmt/format.h>
#include <sqlite3.h>

#include "common/base/files.hpp"
#include "server/store/schema.hpp"

namespace redoubt {
namespace {

std::unique_ptr<SQLite::Database> open_existing_or_first(const std::filesystem::path& folder,
                                                         const FolderLock& lock) {
  const std::filesystem::path file = database_in(folder);
  if (lock.changes() && !std::filesystem::exists(file))
    throw InputError(fmt::format("{} is missing, and this folder has had one. {}", file.string(),
                                 way_back(folder)));
  return open_for_writing(file);
}

}  // namespace

Transactions::Transactions(const std::filesystem::path& folder, Report report)
    : folder_(folder),
      report_(std::move(report)),
      lock_(folder),
      sql_(open_existing_or_first(folder, lock_)),
      changes_(sql_.database().execAndGet("SELECT changes FROM counters").getInt64()),
      changes_lost_(std::max<std::int64_t>(0, lock_.changes().value_or(0) - changes_)),
      files_(folder),
      reserve_(folder) {
  lock_.set_changes(changes_);
}

void Transactions::run(Kind kind, const std::function<void()>& work) {
  try {
    return attempt(kind.changes, work);
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() != SQLITE_FULL && error.getErrorCode() != SQLITE_IOERR) throw;
    const bool has_room = kind.may_use_reserve && reserve_.release();
    // After a checkpoint the log is written from its start again, in room that it has already.
    sql_.database().tryExec("PRAGMA wal_checkpoint(PASSIVE)");
    if (!has_room) throw;
  }
  const auto restore = [this](Statements* sql) {
    sql->database().tryExec("PRAGMA secure_delete = ON; PRAGMA wal_checkpoint(PASSIVE)");
    reserve_.refill();
  };
  const std::unique_ptr<Statements, decltype(restore)> afterwards(&sql_, restore);
  // Overwriting what is deleted takes as much room in the log as the deletion frees.
  sql_.database().exec("PRAGMA secure_delete = FAST");
  attempt(kind.changes, work);
}

void Transactions::attempt(std::int64_t changes, const std::function<void()>& work) {
  constexpr auto kLost = "The database is no longer in the data folder.";
  if (are_files_lost_) throw InputError(kLost);
  try {
    sql_.run("BEGIN IMMEDIATE");
    work();
    if (changes > 0) sql_.run("UPDATE counters SET changes = ?", changes_ + changes);
    sql_.run("COMMIT");
  } catch (...) {
    sql_.database().tryExec("ROLLBACK");
    throw;
  }
  if (!check_files()) throw InputError(kLost);
  changes_ += changes;
  if (changes > 0) lock_.set_changes(changes_);
  check_log_size();
}

bool Transactions::check_files() {
  if (are_files_lost_) return false;
  const auto lost = files_.lost();
  if (!lost) return true;
  are_files_lost_ = true;
  report_(fmt::format("{} has been deleted, replaced or emptied. No more turns are taken. {}",
                      *lost, way_back(folder_)));
  rescue();
  return false;
}

void Transactions::rescue() try {
  std::filesystem::path file;
  for (int number = 1; file.empty() || std::filesystem::exists(file); ++number)
    file = folder_ / fmt::format("rescued-{}.db", number);
  sql_.run("VACUUM INTO ?", file.string());
  report_(fmt::format("The matches were still open, and have been copied to {}. Restore that file.",
                      file.string()));
} catch (const std::exception& error) {
  report_(fmt::format("The matches could not be copied out of the open files: {}.", error.what()));
}

void Transactions::check_log_size() {
  constexpr std::int64_t kLongLog = std::int64_t{32} << 20;
  const bool was_long = std::exchange(is_log_long_, files_.log_bytes() > kLongLog);
  if (!is_log_long_ || was_long) return;
  report_(
      "The write-ahead log is over 32 MB. It grows while another program, such as sqlite3, keeps a "
      "read open, and shrinks once that ends.");
}

void Transactions::empty_log() {
  constexpr int kWaitForReadersMs = 200;
  const int usual_wait = sql_.database().execAndGet("PRAGMA busy_timeout").getInt();
  sql_.database().setBusyTimeout(kWaitForReadersMs);
  sql_.database().tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
  sql_.database().setBusyTimeout(usual_wait);
}

}  // namespace redoubt
