// The only connection that writes. Use it from one thread at a time.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "server/match/records.hpp"
#include "server/store/data_folder.hpp"

namespace redoubt {

class Statements;

/// For a job that adds a match with its past. Its code and its creator must be new.
void write_whole_match(Statements& sql, const Ruleset& ruleset, const Header& header,
                       std::span<const StepRecord> steps, std::span<const ChatRecord> chat);

class StoreWriter {
 public:
  /// Locks the folder, and creates or migrates its database. Throws InputError.
  explicit StoreWriter(const std::filesystem::path& folder);
  ~StoreWriter();

  /// Stores all of the commits durably, or none of them and returns why. With no commits, it
  /// still writes, to find out whether it can.
  std::optional<std::string> write(std::span<const Commit> commits);

  /// Any other writing, in a transaction of its own. If the job throws, this returns why.
  std::optional<std::string> run(const std::function<void(Statements&)>& job);

 private:
  std::optional<std::string> transact(const std::function<void(Statements&)>& job);
  void write_commit(const Commit& commit);

  FolderLock lock_;
  std::unique_ptr<Statements> sql_;
  std::set<Digest> editions_written_;
};

}  // namespace redoubt
