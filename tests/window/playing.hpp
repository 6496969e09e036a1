// Steps of play that several window tests take.
#pragma once

#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/window/driven_client.hpp"

namespace redoubt {

inline void start_quick_game(DrivenClient& client, const TestServer& server) {
  client.start({"--quick", "invasion", "--server", server.url().text()});
  client.await("decision:setup");
}

/// One of a new game's settings, by typing over its slider.
inline void set_slider(const DrivenClient& client, const std::string& name,
                       const std::string& value) {
  client.desktop().send({"keydown", "ctrl"});
  client.click("slider:" + name);
  client.desktop().send({"keyup", "ctrl"});
  client.type(value);
  client.press("Return");
}

/// Adds one command to an empty draft, by clicking a tray and a place. Returns the place.
inline std::string place_a_piece(const DrivenClient& client) {
  client.await("draft:0");
  client.click("tray:*");
  const std::string place = client.await("target:*").name;
  client.click("target:" + place);
  client.await("draft:1");
  client.await("planned:*");
  return place;
}

/// Has the server finish the open decision's draft, and commits it.
inline void commit_suggestion(const DrivenClient& client, const std::string& decision) {
  client.await("decision:" + decision);
  client.click("button:Suggest");
  client.await_gone("draft:0");
  client.await("decision:" + decision);
  client.click("button:Commit");
  client.await_gone("decision:" + decision);
}

/// Presses the key for the next idle unit until it is one of this kind. Returns its id.
inline std::string select_idle(const DrivenClient& client, const std::string& kind) {
  for (int press = 0; press < 8; ++press) {
    client.await("decision:*");
    const auto before = client.all("selected:*");
    if (!before.empty() && client.shows("text:" + kind)) return before[0].name;
    client.press("n");
    client.await("another unit", [&] {
      const auto now = client.all("selected:*");
      return !now.empty() && (before.empty() || now[0].name != before[0].name);
    });
  }
  throw std::runtime_error("There is no idle " + kind);
}

}  // namespace redoubt
