// Greets each connection, answers what concerns no one match, and passes the rest to its room.
#pragma once

#include <memory>
#include <string>

#include "server/host/backstage.hpp"
#include "server/host/showroom.hpp"
#include "server/net/minute_quota.hpp"

namespace redoubt {

class Reception {
 public:
  Reception(Lines& lines, Rooms& rooms, Showroom& showroom, const HostSettings& settings,
            Metrics& metrics, spdlog::logger& log)
      : lines_(lines),
        rooms_(rooms),
        showroom_(showroom),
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
    /// Its requests that concern no match. An answer may outlive the visit.
    std::shared_ptr<int> unanswered = std::make_shared<int>();
  };

  void hear(Visit& visit, std::string_view message, bool is_text);
  std::optional<Refusal> greet(Visit& visit, const pb::ClientFrame& frame);
  std::optional<Refusal> check_password(const Visit& visit, const std::string& given);
  void answer(Visit& visit, const pb::ClientFrame& frame);
  std::optional<Refusal> new_match_refusal(const Visit& visit);
  void create(const Visit& visit, const pb::ClientFrame& frame);
  /// Counts a request until the function returned has answered it.
  Showroom::Reply reply_later(const Visit& visit, std::uint32_t request);

  Lines& lines_;
  Rooms& rooms_;
  Showroom& showroom_;
  const HostSettings& settings_;
  Metrics& metrics_;
  spdlog::logger& log_;
  MinuteQuota guesses_{settings_.guesses_per_minute};
  MinuteQuota new_matches_{settings_.matches_per_minute};
  std::map<GuestId, std::shared_ptr<const Visit>> visits_;
  bool closed_ = false;
};

}  // namespace redoubt
