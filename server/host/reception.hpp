// Greets each connection, answers what concerns no one match, and passes the rest to its room.
#pragma once

#include <memory>
#include <string>

#include "server/host/rooms.hpp"

namespace redoubt {

class Reception {
 public:
  Reception(Lines& lines, Rooms& rooms, const Library& library, const HostSettings& settings,
            spdlog::logger& log)
      : lines_(lines), rooms_(rooms), library_(library), settings_(settings), log_(log) {}

  void admit(std::string_view path, const std::shared_ptr<WebSocket>& socket);

 private:
  struct Visit {
    GuestId guest{};
    std::string code;
    bool greeted = false;
    Room* room = nullptr;
  };

  void hear(Visit& visit, std::string_view message, bool is_text);
  std::optional<Refusal> greet(Visit& visit, const pb::ClientFrame& frame);
  void answer(const Visit& visit, const pb::ClientFrame& frame);
  pb::ServerFrame games_frame() const;

  Lines& lines_;
  Rooms& rooms_;
  const Library& library_;
  const HostSettings& settings_;
  spdlog::logger& log_;
};

}  // namespace redoubt
