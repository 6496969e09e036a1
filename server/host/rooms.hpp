// The matches in memory. They are created here, loaded on demand, and dropped when idle.
#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "server/host/host_settings.hpp"
#include "server/host/hosted_room.hpp"
#include "server/library/library.hpp"

namespace redoubt {

class Rooms {
 public:
  using Created = std::function<void(const OrRefusal<std::string>& code)>;

  Rooms(HostedRoom::Wiring wiring, Library& library, const HostSettings& settings)
      : wiring_(wiring), library_(library), settings_(settings) {}

  /// Answers once the match is on disk. A repeated token gets the same match.
  void create(const pb::Create& request, Created done);

  /// The room stays valid while a guest is in it, or else until the next `tick`.
  OrRefusal<Room*> open(const std::string& code);

  /// Wakes the matches that a restart left waiting for the server.
  void recover();

  void tick();

 private:
  std::string unused_code();
  Room& add(const std::shared_ptr<const Ruleset>& ruleset, Header header,
            std::optional<MatchState> state);
  OrRefusal<Room*> load(const std::string& code);

  HostedRoom::Wiring wiring_;
  Library& library_;
  const HostSettings& settings_;
  std::unordered_map<std::string, std::unique_ptr<HostedRoom>> rooms_;
  std::map<Digest, std::vector<Created>> being_created_;
};

}  // namespace redoubt
