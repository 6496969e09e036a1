// The matches in memory. They are created here, loaded on demand, and dropped when idle.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <unordered_map>

#include "server/host/drain_flag.hpp"
#include "server/host/host_settings.hpp"
#include "server/host/hosted_match.hpp"
#include "server/library/library.hpp"

namespace redoubt {

/// For a match that is not in memory.
pb::MatchInfo stored_match_info(const Ruleset& ruleset, const Header& header, StoreReader& reader);

class MatchRegistry {
 public:
  using Created = HostedMatch::Created;

  MatchRegistry(HostedMatch::Dependencies dependencies, Library& library,
                const HostSettings& settings);

  /// Answers once the match is on disk. A repeated token gets the same match.
  void create(const pb::Create& request, const std::string& address, Created done);

  /// The actor stays valid while it has a connection, or else until the next `tick`.
  OrRefusal<MatchActor*> open(const std::string& code);

  /// Null unless the match is in memory.
  const MatchActor* loaded(const std::string& code) const;

  /// Loads the matches that a restart left waiting for the server.
  void recover();

  /// Call it once for each beacon.
  void tick();

  /// Ticks the next shard of the matches. Call it `shard_count` times for each beacon: ten thousand
  /// beacons at one moment would hold up play for a tenth of a second.
  void tick_shard();
  std::size_t shard_count() const { return shards_.size(); }

  /// As of the last `tick`, at worst, so that asking often costs nothing.
  const pb::Matches& public_matches();

  /// Drops the match from memory, and keeps it out until `release`, so that it can be deleted.
  /// Returns false, and does nothing, if it is in use.
  bool withhold(const std::string& code);
  void release(const std::string& code) { withheld_.erase(code); }

  /// While it is set, no match is made. A repeated token still gets its match.
  DrainFlag& drain_flag() { return drain_flag_; }
  bool is_drained() const { return drain_flag_.is_set(); }

  std::int64_t uptime() { return uptime_.now(); }
  /// How many are in memory.
  std::size_t size() const { return matches_.size(); }

 private:
  void store_new(const std::shared_ptr<const Ruleset>& ruleset, Header header, Created done);
  std::string unused_code();
  pb::Matches read_public_matches();
  std::set<std::string>& shard_of(const std::string& code);
  /// For a match that is about to leave memory.
  void on_unload(const std::string& code, const MatchActor& actor);
  MatchActor& add(const std::shared_ptr<const Ruleset>& ruleset, Header header,
                  std::optional<MatchState> state);
  OrRefusal<MatchActor*> load(const std::string& code);

  HostedMatch::Dependencies dependencies_;
  Library& library_;
  const HostSettings& settings_;
  DrainFlag drain_flag_{settings_.data_dir};
  Uptime uptime_;
  std::optional<pb::Matches> listed_;
  HostedMatch::RegistryPorts registry_;
  std::vector<std::set<std::string>> shards_;
  std::size_t shard_ = 0;
  /// The uptime at which to load a match that is out of memory, so that its clock can run out or
  /// its lobby expire.
  std::set<std::pair<std::int64_t, std::string>> wakeups_;
  std::unordered_map<std::string, std::unique_ptr<HostedMatch>> matches_;
  std::set<std::string> withheld_;
  std::map<Digest, std::vector<Created>> being_created_;
};

}  // namespace redoubt
