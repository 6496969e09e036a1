// The matches in memory. They are loaded on demand by workers, and dropped when idle or to make
// room.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "server/host/match_creator.hpp"
#include "server/host/match_wakeups.hpp"

namespace redoubt {

class MatchRegistry {
 public:
  /// The actor stays valid during the call, and after it for as long as it is not idle.
  using Opened = std::function<void(const OrRefusal<MatchActor*>&)>;

  MatchRegistry(HostedMatch::Dependencies dependencies, const Library& library,
                const HostSettings& settings);

  MatchCreator& creator() { return creator_; }
  /// It calls back at once if the match is in memory. `payer` pays for loading it; for an admin it
  /// is null, and then no limit applies.
  void open(const std::string& code, const AccountPtr& payer, Opened done);
  /// Null unless the match is in memory.
  const MatchActor* loaded(const std::string& code) const;
  /// For a lobby that has just been stored.
  void add_new(const std::shared_ptr<const Ruleset>& ruleset, Header header);
  /// Drops idle matches until one more of that size fits beside the `pending` others, or says why
  /// it cannot.
  std::optional<Refusal> make_room(const Account& owner, std::size_t bytes,
                                   std::size_t pending = 0);
  /// Finds the matches that a restart left waiting for the server, and loads them in the
  /// background.
  void recover();

  /// Call it once for each beacon.
  void tick();
  /// Ticks the next shard of the matches. Call it `shard_count` times for each beacon: ten thousand
  /// beacons at one moment would hold up play for a tenth of a second.
  void tick_shard();
  std::size_t shard_count() const { return shards_.size(); }

  /// Drops the match from memory, and keeps it out until `release`, so that it can be deleted.
  /// Returns false, and does nothing, if it is in use.
  bool withhold(const std::string& code);
  void release(const std::string& code) { withheld_.erase(code); }

  std::int64_t uptime() { return uptime_.now(); }
  /// How many are in memory.
  std::size_t size() const { return matches_.size(); }

 private:
  using Matches = std::unordered_map<std::string, std::unique_ptr<HostedMatch>>;

  struct Stored {
    std::shared_ptr<const Ruleset> ruleset;
    Header header;
    std::optional<MatchState> state;
    std::optional<std::string> damage;
  };
  struct Loading {
    std::vector<Opened> waiting;
    bool ignores_limits = false;
  };

  /// On a worker.
  OrRefusal<Stored> read(const std::string& code) const;
  OrRefusal<MatchActor*> admit(Stored stored, bool ignores_limits);
  MatchActor& add(Stored stored);
  void wake(const std::string& code, const std::function<void(bool retries)>& done);
  Matches::iterator unload(Matches::iterator match);
  std::set<std::string>& shard_of(const std::string& code);

  HostedMatch::Dependencies dependencies_;
  const Library& library_;
  const HostSettings& settings_;
  Uptime uptime_;
  MatchCreator creator_;
  MatchWakeups wakeups_;
  HostedMatch::RegistryPorts registry_;
  std::vector<std::set<std::string>> shards_;
  std::size_t shard_ = 0;
  Matches matches_;
  std::map<std::string, Loading> loading_;
  std::set<std::string> withheld_;
};

}  // namespace redoubt
