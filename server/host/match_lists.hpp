// Lists the public matches, and those in which a player key holds seats. Most are not in memory, so
// workers read them.
#pragma once

#include <mutex>

#include "server/host/match_registry.hpp"

namespace redoubt {

class MatchLists {
 public:
  using Codes = std::set<std::string>;
  using Reply = std::function<void(pb::ServerFrame)>;

  MatchLists(const HostedMatch::Dependencies& dependencies, const MatchRegistry& matches,
             const Library& library)
      : dependencies_(dependencies), matches_(matches), library_(library) {}

  // With `only`, these leave out every other match. `reply` may be called at once.
  /// As of the last `tick`, at worst, so that asking often costs little.
  void list_public(const std::optional<Codes>& only, const Reply& reply);
  void list_for_key(const Sponsor& sponsor, std::string_view key, const std::optional<Codes>& only,
                    const Reply& reply);

  void tick() { public_.reset(); }

 private:
  // These two run on workers.
  pb::ServerFrame read(const std::function<std::vector<std::string>(StoreReader&)>& find_codes,
                       const Digest* key_hash);
  pb::MatchInfo labels_of(const Header& header, StoreReader& reader);
  /// A match in memory also knows who is present, and how long it has waited.
  void update_loaded(pb::ServerFrame& frame, const Digest* key_hash) const;

  HostedMatch::Dependencies dependencies_;
  const MatchRegistry& matches_;
  const Library& library_;
  std::shared_ptr<const pb::ServerFrame> public_;
  std::vector<std::function<void(const pb::ServerFrame&)>> waiting_;  ///< For the public list.
  std::mutex mutex_;
  /// By code, since finding them may mean loading a large board.
  std::map<std::string, pb::MatchInfo> labels_;
};

}  // namespace redoubt
