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
#include "server/store/server_records.hpp"

namespace redoubt {

class Statements;

class StoreWriter {
 public:
  /// Locks the folder, and creates or migrates its database. Throws InputError.
  explicit StoreWriter(const std::filesystem::path& folder);
  ~StoreWriter();

  /// Stores all of the commits durably, or none of them and returns why. With no commits, it
  /// still writes, to find out whether it can.
  std::optional<std::string> write(std::span<const Commit> commits);

  // Each of these is one transaction. If it fails, it throws and changes nothing.

  /// Adds a match with its past. Its code and its creator must be new.
  void import_match(const Ruleset& ruleset, const Header& header, std::span<const StepRecord> steps,
                    std::span<const ChatRecord> chat);

  /// Deletes those of the matches that are over, and returns their codes.
  std::vector<std::string> prune_matches(std::span<const std::string> codes);

  /// Deletes the editions that no match uses, and returns how many there were.
  std::int64_t prune_editions();

  /// A ban that is stored already keeps its time.
  void add_ban(const std::string& address, std::int64_t at);
  void remove_ban(const std::string& address);

  /// A downtime replaces a stored one with the same start.
  void save_heartbeat(std::int64_t at, const Downtimes& downtimes);

 private:
  void transact(const std::function<void()>& work);
  void write_commit(const Commit& commit);

  FolderLock lock_;
  std::unique_ptr<Statements> sql_;
  std::set<Digest> editions_written_;
};

}  // namespace redoubt
