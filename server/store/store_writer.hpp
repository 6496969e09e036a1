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

class Transactions;

class StoreWriter {
 public:
  /// Is told, on the writer's thread, of trouble that an admin must know of.
  using Report = std::function<void(const std::string&)>;

  /// Locks the folder, and creates or migrates its database. Throws InputError.
  explicit StoreWriter(
      const std::filesystem::path& folder, const Report& report = [](const std::string&) {});
  ~StoreWriter();

  /// Stores all of the commits durably, or none of them and returns why. With no commits, it
  /// still writes, to find out whether it can.
  std::optional<std::string> write(std::span<const Commit> commits);

  /// Whether the database's files are still in the folder. It writes nothing.
  bool check_files();

  // Each of these is one transaction, and throws if it fails. An admin's may use the disk's
  // reserve.

  /// Adds a match with its past. Its code and its creator must be new.
  void import_match(const Ruleset& ruleset, const Header& header, std::span<const StepRecord> steps,
                    std::span<const ChatRecord> chat);

  /// Deletes those of the matches that are over, and returns their codes.
  std::vector<std::string> prune_matches(std::span<const std::string> codes);

  /// Deletes the editions that no match uses, and returns how many there were.
  std::int64_t prune_editions();

  /// It replaces one for the same address, and deletes those that have expired.
  void add_ban(const BanRecord& ban);
  void remove_ban(const std::string& address);
  /// Adds the line to the chat of every match that has not ended, and returns how many there are.
  std::int64_t announce(const ChatRecord& line);
  void log_action(const AdminLogEntry& entry);

  struct MatchResult {
    std::string code;
    std::shared_ptr<const Ruleset> ruleset;
    Result result;
  };
  void add_results(std::span<const MatchResult> results);
  void save_uptime(std::int64_t uptime);

 private:
  void write_commit(const Commit& commit);

  std::unique_ptr<Transactions> transactions_;
  std::set<Digest> editions_written_;
};

}  // namespace redoubt
