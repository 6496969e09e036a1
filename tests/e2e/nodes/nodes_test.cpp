#include <csignal>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "client/link/public_matches.hpp"
#include "common/base/digest.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/programs/raw_client.hpp"
#include "tests/support/programs/two_nodes.hpp"

namespace redoubt {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::MatchesRegex;
using testing::StartsWith;

std::string token_for(const std::string& word) { return to_hex(sha256(word)); }

pb::ClientFrame public_create(const std::string& word) {
  pb::ClientFrame frame;
  frame.mutable_create()->set_game("skirmish");
  frame.mutable_create()->set_token(token_for(word));
  frame.mutable_create()->mutable_arrangement()->set_listed(true);
  return frame;
}

pb::ServerFrame create_at(const ServerUrl& server, const std::string& word) {
  RawClient client(server);
  client.hello();
  return client.ask(public_create(word));
}

/// Takes a seat with the token of that word.
void join_as(RawClient& client, const std::string& word) {
  client.hello();
  pb::ClientFrame frame;
  frame.mutable_join()->set_token(token_for(word));
  frame.mutable_join()->set_nonce(token_for("nonce"));
  frame.mutable_join()->set_name("Ada");
  EXPECT_TRUE(client.ask(frame).has_joined());
}

pb::Refusal refusal_at(const ServerUrl& match) {
  return RawClient(match).ask_json(R"({"request":1,"hello":{"protocol":1}})").refused();
}

int steps_on(const TestServer& node) {
  return std::stoi(node.sql("SELECT count(*) FROM steps")[0]);
}

class Nodes : public testing::Test {
 protected:
  /// Plays a few turns of a new match and freezes, so that the match cannot end too soon.
  std::unique_ptr<Program> frozen_bot() {
    const int before = steps_on(nodes[0]) + steps_on(nodes[1]);
    auto bot = std::make_unique<Program>(
        std::vector<std::string>{"redoubt-bot", "play", "--server", nodes.url().text(), "--game",
                                 "skirmish", "--pace-ms", "40", "--patience-s", "180", "--json"});
    EXPECT_TRUE(eventually([&] { return steps_on(nodes[0]) + steps_on(nodes[1]) > before + 3; }));
    bot->process().signal(SIGSTOP);
    return bot;
  }

  pb::ServerFrame reply_to(
      ServerLink& link, const pb::ClientFrame& frame,
      const std::function<void()>& meanwhile = [] {}) {
    const auto reply = std::make_shared<pb::ServerFrame>();
    link.ask(frame, [reply](const pb::ServerFrame& answer) { *reply = answer; });
    meanwhile();
    EXPECT_TRUE(comes_true([&] { return link.is_idle(); }));
    return *reply;
  }

  NodeNumber node_reached_by(const ServerLink& link) {
    EXPECT_TRUE(comes_true([&] { return link.channel().is_up(); }));
    return link.welcome().node();
  }

  bool comes_true(const std::function<bool()>& condition) {
    return loop.run_until(condition, kPatience);
  }

  TwoNodes nodes;
  EventLoop loop;
};

TEST_F(Nodes, KillingOneLeavesTheOthersMatchPlayingAndItsOwnGoesOnOnceItIsBack) {
  std::array bots{frozen_bot(), frozen_bot()};
  if (bots[0]->errors().find("/m/1-") != std::string::npos) std::swap(bots[0], bots[1]);
  for (const NodeNumber node : {0U, 1U})
    ASSERT_THAT(nodes[node].sql("SELECT status FROM v_matches"), ElementsAre("running"));
  const std::string stranded = nodes[1].sql("SELECT match_code FROM v_matches")[0];

  nodes[1].stop(SIGKILL);
  for (const auto& bot : bots) bot->process().signal(SIGCONT);
  const auto answer = [&] {
    return error_of([&] { const RawClient client(nodes.url().with_match(stranded)); });
  };
  EXPECT_EQ(answer(), "Node 1 is not answering.");
  for (const char* word : {"a", "b"})
    EXPECT_THAT(create_at(nodes.url(), word).created().code(), StartsWith("0-"));
  ASSERT_EQ(bots[0]->finish(), 0) << bots[0]->errors();
  EXPECT_EQ(json::parse(bots[0]->output())["reconnects"], 0);
  ASSERT_TRUE(nodes.proxy_says("living_nodes/node1 is DOWN"));
  EXPECT_EQ(answer(), "Node 1 is not answering.");

  nodes[1].start();
  ASSERT_EQ(bots[1]->finish(), 0) << bots[1]->errors();
  const json report = json::parse(bots[1]->output());
  EXPECT_EQ(report["match"], stranded);
  EXPECT_EQ(report["hashes_agree"], true);
  EXPECT_EQ(report["reconnects"], 4);
  EXPECT_THAT(
      nodes[1].sql("SELECT submission_id FROM v_submissions"),
      testing::UnorderedElementsAreArray(report["submission_ids"].get<std::vector<std::string>>()));
}

TEST_F(Nodes, ALoadRunSpreadsItsMatches) {
  Program load({"redoubt-bot", "load", "--server", nodes.url().text(), "--games", "4", "--seconds",
                "1", "--warm-up-s", "0"});
  ASSERT_EQ(load.finish(), 0) << load.errors();
  for (const NodeNumber node : {0U, 1U}) {
    const auto code = MatchesRegex(std::to_string(node) + "-[2-9A-Z]{8}");
    EXPECT_THAT(nodes[node].sql("SELECT match_code FROM v_matches"), ElementsAre(code, code));
  }
}

TEST_F(Nodes, ADrainedNodeKeepsItsMatchesTakesNoMoreAndStaysSoAfterARestart) {
  ServerLink early(loop, nodes.url());
  const NodeNumber drained = node_reached_by(early);
  const ServerUrl there = at_node(nodes.url(), drained);
  const std::string code = create_at(there, "old").created().code();
  EXPECT_EQ(json::parse(nodes[drained].admin({"drain", "--json"})->output()),
            (json{{"drained", true}, {"running", 0}, {"lobbies", 1}}));
  EXPECT_EQ(node_of_code(reply_to(early, public_create("new")).created().code()), 1 - drained);

  ASSERT_TRUE(nodes.proxy_says("ready_nodes/node" + std::to_string(drained) + " is DOWN"));
  for (const char* word : {"a", "b"})
    EXPECT_EQ(node_of_code(create_at(nodes.url(), word).created().code()), 1 - drained);
  EXPECT_EQ(create_at(there, "old").created().code(), code);
  RawClient player(nodes.url().with_match(code));
  join_as(player, "seat");

  nodes[drained].stop(SIGKILL);
  nodes[drained].start();
  EXPECT_THAT(nodes[drained].get("/healthz"), HasSubstr(" 200 "));
  EXPECT_THAT(nodes[drained].get("/readyz"), HasSubstr(" 503 "));
  EXPECT_EQ(create_at(nodes[drained].url(), "c").refused().code(), "draining");
  EXPECT_THAT(nodes[drained].admin({"status"})->output(), HasSubstr("is drained"));

  nodes[drained].admin({"undrain"});
  ASSERT_TRUE(nodes.proxy_says("ready_nodes/node" + std::to_string(drained) + " is UP"));
  EXPECT_THAT(nodes[drained].admin({"status"})->output(), HasSubstr("takes new matches"));
  EXPECT_TRUE(create_at(nodes[drained].url(), "c").has_created());
}

TEST_F(Nodes, WithAllDrainedTheAddressStillAnswersAndSaysWhyItMakesNoMatch) {
  for (const NodeNumber node : {0U, 1U}) nodes[node].admin({"drain"});
  ASSERT_TRUE(nodes.proxy_says("ready_nodes has no server available"));
  ServerLink link(loop, nodes.url());
  EXPECT_EQ(reply_to(link, public_create("a")).refused().code(), "draining");
}

TEST_F(Nodes, ARematchStaysOnItsNodeUnlessThatIsDrained) {
  pb::ClientFrame frame = public_create("first");
  for (const std::uint32_t seat : {1U, 2U, 3U})
    (*frame.mutable_create()->mutable_bots())[seat] = "";
  ServerLink link(loop, at_node(nodes.url(), 1));
  const std::string code = reply_to(link, frame).created().code();
  RawClient player(nodes.url().with_match(code));
  join_as(player, "seat");
  player.await(pb::ServerFrame::kSnapshot);
  nodes[1].admin({"end", code});

  frame.mutable_rematch()->set_token(token_for("second"));
  nodes[1].admin({"drain"});
  EXPECT_EQ(player.ask(frame).refused().code(), "draining");
  nodes[1].admin({"undrain"});
  const std::string next = player.ask(frame).created().code();
  EXPECT_THAT(next, StartsWith("1-"));
  EXPECT_EQ(RawClient(nodes.url().with_match(next)).hello().match().code(), next);
}

TEST_F(Nodes, ACreateWithNoReplyWaitsForItsNodeButNotForEver) {
  ServerLink patient(loop, nodes.url(), {}, kPatience);
  const NodeNumber node = node_reached_by(patient);
  // As if the node had made the match, and died before its reply got out.
  const std::string made = create_at(nodes[node].url(), "once").created().code();
  nodes[node].stop(SIGKILL);
  const auto repeated = reply_to(patient, public_create("once"), [&] {
    EXPECT_TRUE(comes_true([&] {
      return patient.is_idle() || patient.channel().trouble().ends_with("is not answering.");
    }));
    nodes[node].start();
  });
  EXPECT_EQ(repeated.created().code(), made);

  ServerLink hasty(loop, nodes.url(), {}, Milliseconds(100));
  const NodeNumber gone = node_reached_by(hasty);
  nodes[gone].stop(SIGKILL);
  EXPECT_EQ(node_of_code(reply_to(hasty, public_create("other")).created().code()), 1 - gone);
}

TEST_F(Nodes, ThePublicMatchesOfEveryNodeAreListedAndASilentOneIsNamed) {
  const ServerUrl first = nodes.url().with_match(create_at(nodes[0].url(), "a").created().code());
  const ServerUrl second = nodes.url().with_match(create_at(nodes[1].url(), "b").created().code());
  nodes[0].stop(SIGKILL);
  const PublicMatches list(loop, nodes.url(), [] {}, Milliseconds(200));
  const auto comes_to_list = [&](const std::vector<ServerUrl>& links,
                                 const std::vector<NodeNumber>& silent) {
    return comes_true([&] {
      return list.silent_nodes() == silent &&
             std::ranges::equal(list.entries(), links, {}, &PublicMatches::Entry::link);
    });
  };
  EXPECT_TRUE(comes_to_list({second}, {0}));
  nodes[0].start();
  EXPECT_TRUE(comes_to_list({first, second}, {}));
  nodes[1].program().process().signal(SIGSTOP);
  EXPECT_TRUE(comes_to_list({first}, {1}));
  nodes[1].program().process().signal(SIGCONT);
  EXPECT_TRUE(comes_to_list({first, second}, {}));
}

TEST_F(Nodes, AMatchFromElsewhereIsServedWhereItIsImported) {
  const ScratchFolder folder;
  const auto copy = [&](const TestServer& from, const std::string& code, const TestServer& to) {
    from.admin({"export", code, "--out", folder.path() / code});
    EXPECT_THAT(to.admin({"import", folder.path() / code})->errors(), IsEmpty());
  };
  const TestServer lone;
  const std::string plain = create_at(lone.url(), "a").created().code();
  EXPECT_THAT(plain, MatchesRegex("[2-9A-Z]{8}"));
  copy(lone, plain, nodes[0]);
  EXPECT_EQ(RawClient(nodes.url().with_match(plain)).hello().match().code(), plain);

  const std::string code = create_at(nodes[0].url(), "b").created().code();
  const ServerUrl moved = at_node(nodes.url(), 1).with_match(code);
  EXPECT_EQ(refusal_at(moved).reason(),
            "Match '" + code + "' belongs to node 0, and this is node 1.");
  EXPECT_EQ(refusal_at(nodes.url().with_match("1-NOSUCH")).code(), "unknown_match");
  EXPECT_EQ(nodes.get("/m/7-NOSUCH"), "Node 7 is not answering.503");
  copy(nodes[0], code, nodes[1]);
  RawClient player(moved);
  join_as(player, "seat");
  EXPECT_THAT(nodes[1].admin({"reissue", code, "0", "--server", nodes.url().text()})->output(),
              HasSubstr(moved.link() + "#token="));
  const PublicMatches list(loop, nodes.url(), [] {});
  ASSERT_TRUE(comes_true([&] { return list.entries().size() == 3; }));
  EXPECT_EQ(list.entries().back().link, moved);
}

TEST_F(Nodes, ABanHitsThePlayersOwnAddressWhateverThatPlayerClaims) {
  nodes[1].admin({"ban", "127.0.0.9"});
  EXPECT_EQ(nodes.get("/n/1/",
                      {"--interface", "127.0.0.9", "--max-time", "60", "-H", "Connection: upgrade",
                       "-H", "Upgrade: websocket", "-H", "Sec-WebSocket-Version: 13", "-H",
                       "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==", "-H",
                       "X-Forwarded-For: 127.0.0.8"}),
            "Your address is banned from this server.\n403");
  const pb::Welcome welcome = RawClient(at_node(nodes.url(), 1)).hello();
  EXPECT_EQ(welcome.node(), 1U);
  EXPECT_EQ(welcome.nodes(), 2U);
}

}  // namespace
}  // namespace redoubt
