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

}  // namespace redoubt
