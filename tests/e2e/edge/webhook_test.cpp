#include "server/host/webhook.hpp"

#include <sstream>

#include <nlohmann/json.hpp>
#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

#include "server/host/turn_notice.hpp"
#include "tests/support/programs/exchanges.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;

std::string body_of(const std::string& request) {
  // A post that ran out of time may have sent nothing.
  return request.empty() ? request : request.substr(request.find("\r\n\r\n") + 4);
}

class Posting : public testing::Test {
 protected:
  /// Posts each {match, body} at once, and gives the bodies that arrived.
  std::vector<std::string> post(std::vector<int> statuses,
                                const std::vector<std::pair<std::string, std::string>>& messages,
                                Milliseconds timeout = kPatience) {
    const MockWebhook mock(std::move(statuses));
    EventLoop loop;
    Webhook webhook(loop, HttpUrl::parse(mock.url()), log,
                    {.waiting = 2, .timeout = timeout, .first_delay = Milliseconds(1)});
    for (const auto& [match, json] : messages) webhook.post(match, json);
    EXPECT_TRUE(loop.run_until([&] { return webhook.is_idle(); }, kPatience));
    std::vector<std::string> bodies = mock.requests();
    for (std::string& each : bodies) each = body_of(each);
    return bodies;
  }

  std::ostringstream logged;
  spdlog::logger log{"test", std::make_shared<spdlog::sinks::ostream_sink_st>(logged)};
};

TEST_F(Posting, APassingFaultIsRetriedAndALastingOneIsNot) {
  EXPECT_THAT(post({500, 429, 204}, {{"A", "1"}}), ElementsAre("1", "1", "1"));
  EXPECT_EQ(logged.str(), "");
  EXPECT_THAT(post({400, 302}, {{"A", "1"}, {"B", "2"}}), ElementsAre("1", "2"));
  EXPECT_THAT(post({503}, {{"A", "1"}}), testing::SizeIs(4));
  EXPECT_THAT(logged.str(),
              AllOf(HasSubstr("(attempts: 4): HTTP status 503"), Not(HasSubstr("s3cret"))));
}

TEST_F(Posting, AWebhookThatDoesNotExistIsNotTriedAgain) {
  EXPECT_THAT(post({404}, {{"A", "1"}, {"B", "2"}}), ElementsAre("1"));
  EXPECT_THAT(logged.str(), HasSubstr("404, so nothing more is posted"));
}

TEST_F(Posting, NothingIsPostedBeforeTheTimeThatTheReceiverAsksFor) {
  for (const auto& [status, headers] :
       {std::pair(429, "Retry-After: 1337\r\n"),
        {204, "X-RateLimit-Remaining: 0\r\nX-RateLimit-Reset-After: 1336.5\r\n"}}) {
    const MockWebhook mock({status}, headers);
    EventLoop loop;
    Webhook webhook(loop, HttpUrl::parse(mock.url()), log, {.first_delay = Milliseconds(1)});
    webhook.post("A", "1");
    webhook.post("B", "2");
    const auto is_held_back = [&] {
      return webhook.not_before() > std::chrono::steady_clock::now() + std::chrono::seconds(1000);
    };
    EXPECT_TRUE(loop.run_until(is_held_back, kPatience));
    EXPECT_FALSE(loop.run_until([&] { return mock.requests().size() > 1; }, Milliseconds(200)));
    EXPECT_THAT(mock.requests().at(0), HasSubstr("User-Agent: DiscordBot ("));
  }
}

TEST_F(Posting, AReceiverThatNeverAnswersIsGivenUpOn) {
  post({0}, {{"A", "1"}}, Milliseconds(50));
  EXPECT_THAT(logged.str(), HasSubstr("(attempts: 4): No answer came within 50 ms."));
}

TEST_F(Posting, OnlyTheLatestOfEachMatchWaitsAndTheOldestIsDropped) {
  EXPECT_THAT(post({200}, {{"A", "1"}, {"B", "2"}, {"C", "3"}, {"C", "4"}, {"D", "5"}}),
              ElementsAre("1", "4", "5"));
  EXPECT_THAT(logged.str(), HasSubstr("dropped: 1"));
}

TEST(TurnNotice, NoNameMentionsLinksOrFormats) {
  pb::MatchInfo match;
  pb::MatchInfo::Seat& seat = *match.add_seats();
  seat.set_waited_for(true);
  const auto shown = [&](const std::string& name) {
    seat.set_player(name);
    const std::string text = nlohmann::json::parse(turn_notice(match, {}).value())["text"];
    const std::size_t start = text.find("for ") + 4;
    return text.substr(start, text.rfind(" (") - start);
  };
  for (const char* name : {"@everyone", "<!channel>", "<@U1>", "<@&1>", "[a](http://b.c)", "b.com",
                           "*a*_b_~c~`d`||e||", "&lt;", "a\n# b", ":wave:", "a\\"}) {
    EXPECT_EQ(shown(name).find_first_of("@<>&[]():/.*_~`|#\\\n"), std::string::npos) << name;
  }
  EXPECT_EQ(shown("b。com"), "b·com");
  EXPECT_EQ(shown("Işıl 李雷 O'Neil"), "Işıl 李雷 O'Neil");
  seat.set_bot("simple");
  EXPECT_FALSE(turn_notice(match, {}));
}

TEST(TurnNotice, MentionsOnlyThoseWhoAskedAndWarnsOfTheClock) {
  pb::MatchInfo match;
  match.set_code("A");
  match.mutable_arrangement()->set_clock_s(86'400);
  match.set_waited_ms(64'801'000);
  for (const char* name : {"Ada", "Sam", "Zoë"}) {
    pb::MatchInfo::Seat& seat = *match.add_seats();
    seat.set_player(name);
    seat.set_side("West");
    seat.set_waited_for(match.seats_size() < 3);
  }
  const std::vector<std::string> mentions{"80351110224678912", "U024BE7LH", "80351110224678913"};
  const auto json = nlohmann::json::parse(turn_notice(match, {}, mentions, true).value());
  EXPECT_EQ(json["text"],
            "Match A, round 0: waiting for Ada (West) <@80351110224678912>, Sam (West) "
            "<@U024BE7LH>, with 6 hours left.");
  EXPECT_EQ(json["allowed_mentions"].dump(), R"({"parse":[],"users":["80351110224678912"]})");
}

TEST(TurnNotice, WarnsOfAClockInAMatchThatIsNotInMemory) {
  const MockWebhook mock({204});
  TestServer server({"--webhook-url", mock.url(), "--beacon-ms", "20", "--idle-unload-ms", "0"});
  {
    RawClient client(create_announced_match(server));
    take_open_seat(client);
    client.ask_json(R"({"request":1,"setAlerts":{"mention":"U024BE7LH"}})");
  }
  server.stop(SIGTERM);
  server.sql("UPDATE counters SET uptime = uptime + 65000000", false);
  server.start();
  ASSERT_TRUE(eventually([&] { return mock.requests().size() == 2; }));
  EXPECT_THAT(mock.requests()[1],
              HasSubstr("Ada (United States) <@U024BE7LH>, with 6 hours left."));
}

TEST(PushSubscription, IsRefusedForAServiceThatIsNotListed) {
  const MockWebhook unlisted({201});
  const TestServer server({"--public-url", "https://play.example.org", "--push-services",
                           "http://" + free_endpoint().text()});
  RawClient client(create_match(server));
  take_open_seat(client);
  pb::ClientFrame frame;
  frame.mutable_set_alerts()->mutable_push()->set_endpoint(unlisted.url());
  EXPECT_THAT(client.ask(frame).refused().reason(),
              HasSubstr("not among the server's push-services"));
}

TEST(TurnNotice, IsPostedByTheServerAndPlayDoesNotWaitForIt) {
  const MockWebhook stuck({0});
  TestServer server({"--webhook-url", stuck.url(), "--public-url", "wss://play.example.org/games",
                     "--log-level", "debug"});
  RawClient unannounced(create_match(server, 1));
  take_open_seat(unannounced);
  const ServerUrl match = create_announced_match(server);
  RawClient client(match);
  take_open_seat(client, "@everyone");
  ASSERT_TRUE(eventually([&] { return !stuck.requests().empty(); }));
  EXPECT_TRUE(play_first_list(client).has_accepted());

  const std::string request = stuck.requests()[0];
  EXPECT_THAT(request, AllOf(StartsWith("POST /hooks/s3cret?x=1 HTTP/1.1"),
                             HasSubstr("Content-Type: application/json")));
  const auto json = nlohmann::json::parse(body_of(request));
  EXPECT_THAT(json["content"].get<std::string>(),
              testing::EndsWith(
                  "waiting for ＠everyone (United States). https://play.example.org/games/m/" +
                  match.match));
  EXPECT_EQ(json["text"], json["content"]);
  EXPECT_EQ(json["allowed_mentions"].dump(), R"({"parse":[]})");
  EXPECT_THAT(server.program().errors(), Not(HasSubstr("s3cret")));
}

}  // namespace
}  // namespace redoubt
