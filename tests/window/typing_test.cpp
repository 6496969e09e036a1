// Keys and text on the desktop, on the keyboards that people have.
#include <csignal>

#include "tests/window/playing.hpp"

namespace redoubt {
namespace {

// X's numbers for keys, by what an American keyboard has there.
constexpr const char* kKeyS = "39";
constexpr const char* kKeyZ = "52";
constexpr const char* kKeyA = "38";
constexpr const char* kKeySemicolon = "47";
constexpr const char* kKeyRightBracket = "35";

class Typing : public testing::Test {
 protected:
  void use_layout(const std::string& layout) const {
    // The server forgets a layout that is set before the first key of its test keyboard.
    client.press("Shift_L");
    Program tool({"setxkbmap", layout}, {{"DISPLAY", client.desktop().name()}});
    ASSERT_EQ(tool.finish(), 0) << tool.errors();
  }

  void open_chat() const {
    client.click("button:Chat");
    client.await("typing:Chat");
  }

  std::string lists_stored() const {
    return server.sql("SELECT count(*) FROM v_submissions WHERE seat = 0")[0];
  }

  TestServer server;
  DrivenClient client{1000, 560};
};

TEST_F(Typing, NeverEndsATurnAndAHeldShortcutEndsOne) {
  start_quick_game(client, server);
  client.type("yes");
  client.await_gone("draft:0");
  client.press("alt+Return");
  client.press("Return");
  client.await("typing:Chat");
  client.type("yes");
  client.press("Return");
  client.await("text:yes");
  EXPECT_EQ(lists_stored(), "0");

  client.press("Escape");
  client.await_gone("typing:Chat");
  client.await("decision:setup");
  client.desktop().send({"keydown", "ctrl+Return"});
  client.await("the next decision", [&] { return client.shows("decision:reinforce"); });
  client.desktop().send({"sleep", "1", "keyup", "Return", "keyup", "ctrl"});
  client.await("decision:reinforce");
  EXPECT_EQ(lists_stored(), "1");
  client.stop(SIGTERM);
}

TEST_F(Typing, ShortcutsWorkOnRussianAndGermanLayouts) {
  use_layout("ru");
  start_quick_game(client, server);
  client.press(kKeyS);
  client.await_gone("draft:0");
  client.await("decision:setup");
  client.desktop().send({"keydown", "ctrl", "key", kKeyZ, "keyup", "ctrl"});
  client.await("draft:0");

  use_layout("de");
  client.press(kKeyRightBracket);
  client.await("minimap:");
  client.stop(SIGTERM);
}

TEST_F(Typing, DeadKeysEmojiAndPastedTextAreKeptAsTyped) {
  use_layout("gr");
  start_quick_game(client, server);
  open_chat();
  client.press(kKeySemicolon);
  client.press(kKeyA);
  // SFML reports a composed letter after any keys that it has read in the same batch.
  client.await("button:Send");
  client.press("Return");
  client.await("text:ά");

  use_layout("us");
  client.desktop().send({"type", "--delay", "400", "👍"});
  client.press("ctrl+a");
  client.press("ctrl+c");
  client.press("End");
  client.press("shift+Insert");
  client.press("Return");
  // The emoji is yellow, and nothing else in the chat is.
  const auto drawn = client.desktop().pixels(client.await("text:👍👍").where);
  EXPECT_TRUE(std::ranges::any_of(
      drawn, [](std::uint32_t pixel) { return (pixel >> 16) > 220 && (pixel & 0xFF) < 90; }));
  client.stop(SIGTERM);
}

}  // namespace
}  // namespace redoubt
