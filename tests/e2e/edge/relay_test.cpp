// Someone between the server and a player alters what the player is sent.
#include <thread>

#include <gmock/gmock.h>

#include "common/protocol/frame_codec.hpp"
#include "server/net/listener.hpp"
#include "tests/support/programs/exchanges.hpp"

namespace redoubt {
namespace {

/// Returns whether it changed the event. `key` is that of its kind.
using Forgery = std::function<bool(pb::Event& event, const std::string& key)>;

/// It alters events as they happen and in every history alike, so nothing that it sends disagrees.
class Relay {
 public:
  Relay(const ServerUrl& server, Forgery forgery)
      : server_(server),
        forgery_(std::move(forgery)),
        listener_(loop_, {"127.0.0.1", 0}, {},
                  std::make_shared<ConnectionLimiter>(AdmissionLimits{}),
                  {.upgraded = std::bind_front(&Relay::connect, this)}),
        url_{listener_.endpoint()},
        thread_([this] { loop_.run(); }) {}

  ~Relay() {
    loop_.post([this] { loop_.stop(); });
    thread_.join();
    for (const auto& socket : sockets_) socket->abandon();
  }

  const ServerUrl& url() const { return url_; }
  std::atomic<int> forgeries = 0;

 private:
  void connect(std::string_view path, const Peer& /*peer*/,
               const std::shared_ptr<WebSocket>& client) {
    sockets_.push_back(client);
    dial(loop_, server_.with_match(match_in_path(path)), {},
         [this, near = client.get()](const Dialled& dialled) {
           WebSocket* far = sockets_.emplace_back(dialled.value()).get();
           far->start(
               {[=, this](std::string_view message, bool) { near->send(forged(message), false); },
                [](const auto&) {}});
           near->start({[=](std::string_view message, bool) { far->send(message, false); },
                        [](const auto&) {}});
         });
  }

  std::string forged(std::string_view message) {
    pb::ServerFrame frame;
    decode_frame(message, false, frame);
    if (frame.has_joined()) catalogue_ = frame.joined().catalogue();
    const auto forge = [&](pb::Delta& delta) {
      for (pb::Event& event : *delta.mutable_events())
        forgeries +=
            forgery_(event, catalogue_.events(static_cast<int>(event.kind())).key()) ? 1 : 0;
    };
    if (frame.has_delta()) forge(*frame.mutable_delta());
    if (frame.has_history())
      std::ranges::for_each(*frame.mutable_history()->mutable_deltas(), forge);
    return encode_frame(frame, false);
  }

  ServerUrl server_;
  Forgery forgery_;
  pb::Catalogue catalogue_;
  EventLoop loop_;
  Listener listener_;
  ServerUrl url_;
  std::vector<std::shared_ptr<WebSocket>> sockets_;
  std::thread thread_;
};

/// What a player's check says of a match in which the forgery took place. Empty if it passes.
std::string complaint_about(const Forgery& forgery) {
  const TestServer server;
  for (int match = 0; match < 20; ++match) {
    const Relay relay(server.url(), forgery);
    Program bot({"redoubt-bot", "play", "--server", relay.url().text(), "--game", "invasion",
                 "--board", "tutorial", "--replay", "--json"});
    const int exit_code = bot.finish();
    if (relay.forgeries == 0) continue;
    EXPECT_EQ(nlohmann::json::parse(bot.output())["replayed"], exit_code == 0);
    return exit_code == 0 ? "" : bot.errors();
  }
  return "There was nothing to forge.";
}

TEST(ARelay, ThatChangesNothingPassesThePlayersCheck) {
  EXPECT_EQ(complaint_about([](pb::Event&, const std::string&) { return true; }), "");
}

TEST(ARelay, ThatAltersARollIsCaught) {
  const Forgery next_face = [](pb::Event& event, const std::string&) {
    for (pb::Roll& roll : *event.mutable_rolls()) roll.set_value(roll.value() % roll.sides() + 1);
    return !event.rolls().empty();
  };
  EXPECT_THAT(complaint_about(next_face), HasSubstr("but the seed gives"));
}

TEST(ARelay, ThatSkipsARollIsCaught) {
  const Forgery drop_first = [](pb::Event& event, const std::string& key) {
    if (key == "drew" || event.rolls().empty()) return false;
    if (event.rolls(0).index() > 0) return true;
    event.clear_rolls();
    return false;
  };
  EXPECT_THAT(complaint_about(drop_first), HasSubstr("was skipped"));
}

TEST(ARelay, ThatAltersACardOrAKillIsCaught) {
  for (const std::string_view kind : {"drew", "killed"}) {
    const Forgery other_one = [kind](pb::Event& event, const std::string& key) {
      if (key == kind) *event.mutable_arguments()->rbegin() ^= 1;
      return key == kind;
    };
    EXPECT_THAT(complaint_about(other_one), HasSubstr("not what the rules give")) << kind;
  }
}

TEST(AMatchsRecord, IsGivenOnlyAfterTheEndHasNoSecretsAndFailsTheCheckIfAltered) {
  const TestServer server;
  RawClient client(create_match(server));
  take_open_seat(client);
  play_first_list(client);
  client.ask_json(R"({"request":1,"say":{"text":"For my allies"}})");
  pb::ClientFrame frame;
  frame.mutable_get_record();
  EXPECT_EQ(client.ask(frame).refused().code(), "not_finished");
  client.ask_json(R"({"request":1,"change_seat":{"action":"RESIGN"}})");
  std::string file;
  do {
    const pb::Record page = client.ask(frame).record();
    file += page.part();
    frame.mutable_get_record()->set_from(page.next());
  } while (frame.get_record().from() != 0);
  const std::string token_hash =
      server.sql("SELECT lower(hex(token_hash)) FROM seats WHERE seat = 0").at(0);
  EXPECT_THAT(file, AllOf(Not(HasSubstr("For my allies")), Not(HasSubstr(token_hash))));

  const ScratchFolder folder;
  EXPECT_EQ(Program({"redoubt-server", "--check-match", folder.write("true.json", file)}).finish(),
            0);
  file[file.find(R"("decision":1)") + 11] = '2';
  Program check({"redoubt-server", "--check-match", folder.write("altered.json", file)});
  EXPECT_EQ(check.finish(), 1);
  EXPECT_THAT(check.output(), HasSubstr(R"("fault":"Step 1: )"));
}

}  // namespace
}  // namespace redoubt
