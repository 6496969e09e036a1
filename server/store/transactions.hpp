// Runs the writer's transactions, and makes sure that what they commit is in the data folder.
// Only this folder includes it.
#pragma once

#include <functional>

#include "server/store/data_folder.hpp"
#include "server/store/database_files.hpp"
#include "server/store/disk_reserve.hpp"
#include "server/store/statements.hpp"

namespace redoubt {

class Transactions {
 public:
  /// Is told of what an admin must know.
  using Report = std::function<void(const std::string&)>;

  struct Kind {
    std::int64_t changes = 1;  ///< How many things that someone is told are stored.
    bool may_use_reserve = false;
  };

  /// Locks the folder, and creates or migrates its database. Throws InputError.
  Transactions(const std::filesystem::path& folder, Report report);

  Statements& sql() { return sql_; }
  /// If it throws, nothing of `work` can be read, though a crash may yet bring it back.
  void run(Kind kind, const std::function<void()>& work);
  /// Whether the database's files are still in the folder.
  bool check_files();
  /// So that nothing which was deleted stays in the write-ahead log. A reader can prevent it.
  void empty_log();
  /// How many changes that were once stored the database lacked when it was opened.
  std::int64_t changes_lost() const { return changes_lost_; }

 private:
  void attempt(std::int64_t changes, const std::function<void()>& work);
  void rescue();
  void check_log_size();

  std::filesystem::path folder_;
  Report report_;
  FolderLock lock_;
  Statements sql_;
  std::int64_t changes_;
  std::int64_t changes_lost_;
  DatabaseFiles files_;
  DiskReserve reserve_;
  bool are_files_lost_ = false;
  bool is_log_long_ = false;
};

}  // namespace redoubt
