#include "server/store/backup.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "common/base/text.hpp"
#include "common/system/staged_file.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/schema.hpp"

namespace redoubt {
namespace {

namespace fs = std::filesystem;

fs::path beside(const fs::path& database, std::string_view suffix) {
  return fs::path(database) += suffix;
}

/// SQLite's first finding, or "ok". `meanwhile` is called now and then, and at the end.
std::string integrity_of(SQLite::Database& database, const std::function<void()>& meanwhile) {
  struct Callback {
    const std::function<void()>& call;
    std::exception_ptr thrown;
  } callback{meanwhile, nullptr};
  // Nothing may be thrown through SQLite's own frames.
  const auto handler = [](void* address) {
    Callback& given = *static_cast<Callback*>(address);
    try {
      given.call();
    } catch (...) {
      given.thrown = std::current_exception();
    }
    return given.thrown ? 1 : 0;
  };
  constexpr int kInstructionsACall = 500'000;
  SQLite::Statement check(database, "PRAGMA integrity_check(1)");
  sqlite3_progress_handler(database.getHandle(), kInstructionsACall, handler, &callback);
  const int result = check.tryExecuteStep();
  sqlite3_progress_handler(database.getHandle(), 0, nullptr, nullptr);
  if (callback.thrown) std::rethrow_exception(callback.thrown);
  if (result != SQLITE_ROW) throw SQLite::Exception(database.getHandle(), result);
  meanwhile();
  return check.getColumn(0).getString();
}

/// Returns how many matches there are.
std::int64_t copy_and_check(const fs::path& from, const fs::path& to,
                            const CopyProgress& progress) try {
  constexpr int kPagesAtATime = 2048;
  const auto source = open_for_copying(from);
  // Outside a transaction, each commit of the server would start the copy over.
  source->exec("BEGIN; SELECT count(*) FROM sqlite_master");
  SQLite::Database copy(to.string(), SQLite::OPEN_READWRITE);
  copy.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
  {
    SQLite::Backup backup(copy, *source);
    for (int result = SQLITE_OK; result != SQLITE_DONE;) {
      result = backup.executeStep(kPagesAtATime);
      if (result != SQLITE_OK && result != SQLITE_DONE) throw SQLite::Exception("it is locked");
      progress(backup.getTotalPageCount() - backup.getRemainingPageCount(),
               backup.getTotalPageCount());
    }
  }
  source->exec("COMMIT");
  // Out of WAL mode the copy is one file, which can be read where nothing can be written.
  copy.exec("SELECT count(*) FROM sqlite_master; PRAGMA journal_mode = DELETE");
  const std::string finding = integrity_of(copy, [&] { progress(1, 1); });
  if (finding != "ok") {
    throw InputError(fmt::format("{} is damaged: {}", from.string(), printable(finding)));
  }
  return copy.execAndGet("SELECT count(*) FROM matches").getInt64();
} catch (const SQLite::Exception& error) {
  throw InputError(fmt::format("Cannot copy {}: {}.", from.string(), printable(error.what())));
}

void give_to_owner_of(const fs::path& folder, const fs::path& file) {
  if (const auto error = give_to_folder_owner(folder, file)) throw unwritable(file, error);
}

/// Links the database and its log into a new folder, so that no moment leaves them apart.
fs::path keep_database(const fs::path& folder) {
  fs::path kept;
  for (int number = 1; kept.empty() || fs::exists(kept); ++number) {
    kept = folder / fmt::format("replaced-{}", number);
  }
  fs::create_directory(kept);
  give_to_owner_of(folder, kept);
  for (const char* suffix : {"", "-wal"}) {
    const fs::path file = beside(database_in(folder), suffix);
    if (!fs::exists(file)) continue;
    std::error_code has_no_links;
    fs::create_hard_link(file, kept / file.filename(), has_no_links);
    if (has_no_links) {
      StagedFile copy(kept / file.filename());
      fs::copy_file(file, copy.draft(), fs::copy_options::overwrite_existing);
      copy.put_in_place();
    }
  }
  sync_folder(kept);
  sync_folder(folder);
  return kept;
}

}  // namespace

void require_spare_file(const fs::path& file, const fs::path& folder) {
  if (file.empty()) throw InputError("The name of the file to write is empty.");
  std::error_code ignored;
  const fs::path target = fs::weakly_canonical(fs::absolute(file), ignored);
  const std::string name = target.filename().string();
  const bool is_in_data_folder = fs::equivalent(target.parent_path(), folder, ignored) ||
                                 fs::exists(target.parent_path() / "redoubt.lock", ignored);
  const bool is_kept_name = name == "redoubt.db" || name.starts_with("redoubt.db-") ||
                            name == "redoubt.lock" || name == "redoubt.reserve" ||
                            name == "redoubt.sock";
  if ((is_in_data_folder && is_kept_name) || fs::equivalent(target, database_in(folder), ignored)) {
    throw InputError(
        fmt::format("{} is one of a server's own files. Choose another name.", file.string()));
  }
  if (fs::exists(file, ignored) && !fs::is_regular_file(fs::symlink_status(file, ignored))) {
    throw InputError(fmt::format("{} is not a plain file. Name the file to write.", file.string()));
  }
}

std::int64_t back_up(const fs::path& folder, const fs::path& file, const CopyProgress& progress) {
  require_spare_file(file, folder);
  if (fs::exists(beside(file, "-wal"))) {
    throw InputError(
        fmt::format("{0}-wal would be read as part of {0}. Choose another name.", file.string()));
  }
  StagedFile staged(file);
  const std::int64_t matches = copy_and_check(database_in(folder), staged.draft(), progress);
  staged.put_in_place();
  return matches;
}

Restored restore(const fs::path& folder, const fs::path& file, const CopyProgress& progress) {
  if (!fs::is_regular_file(file)) {
    throw InputError(fmt::format("There is no file at {}.", file.string()));
  }
  const FolderLock lock(folder);
  give_to_owner_of(folder, folder / "redoubt.lock");
  const fs::path live = database_in(folder);
  StagedFile staged(live);
  Restored restored{copy_and_check(file, staged.draft(), progress)};
  give_to_owner_of(folder, staged.draft());
  if (fs::exists(live)) {
    fs::permissions(staged.draft(), fs::status(live).permissions());
    restored.replaced = keep_database(folder);
  }
  for (const char* suffix : {"-wal", "-shm", "-journal"}) fs::remove(beside(live, suffix));
  sync_folder(folder);
  lock.set_changes(0);
  staged.put_in_place();
  return restored;
}

}  // namespace redoubt
