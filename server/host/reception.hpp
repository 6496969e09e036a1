// Greets each connection, answers what concerns no one match, and passes the rest to its room.
#pragma once

#include <memory>
#include <string>

#include "server/host/backstage.hpp"
#include "server/host/host_boards.hpp"
#include "server/net/minute_quota.hpp"

namespace redoubt {

class Reception {
 public:
  Reception(Lines& lines, Rooms& rooms, const Library& library, HostBoards& boards,
            const HostSettings& settings, Metrics& metrics, spdlog::logger& log)
      : lines_(lines),
        rooms_(rooms),
        library_(library),
        boards_(boards),
        settings_(settings),
        metrics_(metrics),
        log_(log) {}

  void admit(std::string_view path, const Caller& caller, const std::shared_ptr<WebSocket>& socket);

  /// Takes no more requests, so that saving can come to an end. Clients ask again on reconnecting.
  void close() { closed_ = true; }

  std::vector<Connection> connections() const;

 private:
  struct Visit {
    GuestId guest{};
    std::string code;
    Caller caller;
    bool greeted = false;
    bool is_logged = false;
    Room* room = nullptr;
    /// Unanswered creates and lists of games. An answer may outlive the visit.
    std::shared_ptr<int> unanswered = std::make_shared<int>();
  };

  void hear(Visit& visit, std::string_view message, bool is_text);
  std::optional<Refusal> greet(Visit& visit, const pb::ClientFrame& frame);
  std::optional<Refusal> check_password(const Visit& visit, const std::string& given);
  void answer(Visit& visit, const pb::ClientFrame& frame);
  std::optional<Refusal> new_match_refusal(const Visit& visit);
  void create(const Visit& visit, const pb::ClientFrame& frame);
  void list_games(const Visit& visit, std::uint32_t request);
  pb::ServerFrame games_frame(bool with_faults) const;

  Lines& lines_;
  Rooms& rooms_;
  const Library& library_;
  HostBoards& boards_;
  const HostSettings& settings_;
  Metrics& metrics_;
  spdlog::logger& log_;
  MinuteQuota guesses_{settings_.guesses_per_minute};
  MinuteQuota new_matches_{settings_.matches_per_minute};
  std::map<GuestId, std::shared_ptr<const Visit>> visits_;
  bool closed_ = false;
};

}  // namespace redoubt
