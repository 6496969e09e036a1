#include <cmath>

#include "tests/window/playing.hpp"

namespace redoubt {
namespace {

/// Returns the place that it attacks or enters.
std::string add_armies_and_move(const DrivenClient& client) {
  client.await("decision:orders");
  client.press("n");
  client.click("button:Add 1");
  client.click("button:Add all 4");
  client.await("slider:Added here");
  const std::string place = client.await(client.shows("attack:*") ? "attack:*" : "target:*").name;
  client.click("place:" + place);
  client.await("slider:To " + place);
  return place;
}

TEST(Conquest, ATurnTakesAFewClicksAndASliderSetsHowManyGo) {
  const TestServer server;
  DrivenClient client;
  client.start({"--quick", "conquest", "--server", server.url().text()});
  const std::string place = add_armies_and_move(client);
  client.await("order:8: *");
  client.click("slider:To " + place);
  client.await("order:4: *");
  client.click("button:Commit");
  client.await("counter:Round 2/60");
  client.click("button:Log");
  client.await("log:Blue adds 5 to *");
  client.stop(SIGTERM);
}

TEST(Conquest, TheGlobeTurnsWithADragAndIsPlayedOn) {
  const TestServer server;
  DrivenClient client;
  client.start({"--quick", "conquest", "--board", "globe", "--server", server.url().text()});
  add_armies_and_move(client);
  const Patch before = client.await("selected:*").where;
  client.desktop().send({"mousemove", "200", "350", "mousedown", "3", "mousemove", "220", "350",
                         "sleep", "0.3", "mousemove", "960", "550", "sleep", "0.3", "mouseup",
                         "3"});
  // A place near a pole stays in sight however far the globe turns.
  client.await("the globe to turn", [&] {
    const auto now = client.all("selected:*");
    return now.empty() || std::hypot(now[0].where.x - before.x, now[0].where.y - before.y) > 20;
  });
  client.click("button:Commit");
  client.await("counter:Round 2/60");
  client.stop(SIGTERM);
}

TEST(AddAMap, ShowsTheLikelyLayerAllowsAnotherAndLeadsToAMatchOnIt) {
  const ScratchFolder folder;
  folder.write("maps/broken.svg", "<svg>");
  folder.write("maps/world.svg", R"(<svg><g id="Shires"><rect id="A" width="100" height="100"/>
<rect id="B" x="100" width="100" height="100"/><rect id="Isle" x="300" width="100" height="100"/></g>
<g id="Trees"><circle cx="20" cy="50" r="9"/><circle cx="150" cy="50" r="9"/></g></svg>)");
  DrivenClient client;
  client.start();
  client.click("button:New game");
  client.click("button:Add a map");
  client.click("field:Path");
  client.press("ctrl+a");
  client.type(folder.path());
  client.press("Return");
  client.click("folder:maps");
  client.click("map:broken.svg");
  client.await("text:That cannot be made a board");
  client.click("map:world.svg");
  client.await("text:Places: 3. Links: 1. With no link: 1*");
  client.choose("Layer", "Everything visible");
  client.await("text:Places: 4.*");
  client.choose("Layer", "Shires");
  client.await("text:Places: 3.*");
  client.click("button:Use this map");
  client.await("choice:Board");
  client.await("preview:world");
  client.click("button:Start");
  client.await("decision:orders");
  client.await("place:Isle");
  client.stop(SIGTERM);
}

}  // namespace
}  // namespace redoubt
