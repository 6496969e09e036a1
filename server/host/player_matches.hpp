// Lists the matches in which a player key holds seats. Most are not in memory, so it reads them on
// a thread of its own.
#pragma once

#include "server/host/match_registry.hpp"

namespace redoubt {

class PlayerMatches {
 public:
  using Codes = std::set<std::string>;

  PlayerMatches(EventLoop& loop, const MatchRegistry& matches, const std::filesystem::path& folder,
                std::vector<GameEntry> games, spdlog::logger& log)
      : loop_(loop), matches_(matches), log_(log), reader_(folder), library_(std::move(games)) {}

  /// With `only`, it leaves out every other match. `reply` may be called at once.
  void list(std::string_view key, std::optional<Codes> only,
            std::function<void(pb::ServerFrame)> reply);

 private:
  pb::ServerFrame read(const Digest& key_hash, const std::optional<Codes>& only);

  EventLoop& loop_;
  const MatchRegistry& matches_;
  spdlog::logger& log_;
  // Only the worker uses these two.
  StoreReader reader_;
  Library library_;
  Workers worker_{1};
};

}  // namespace redoubt
