#include <fstream>
#include <list>
#include <sstream>

#include <unistd.h>

#include "common/base/random.hpp"
#include "common/system/installation.hpp"
#include "tests/support/programs/bot_run.hpp"
#include "tests/support/programs/exchanges.hpp"

namespace redoubt {
namespace {

std::string scrape(TestServer& server) {
  const BareSocket socket(
      HttpUrl::parse(text_after(server.program().errors(), "Metrics are at ")).endpoint.port);
  socket.write("GET /metrics HTTP/1.1\r\nHost: x\r\n\r\n");
  return socket.read_until();
}

TEST(Operation, MetricsCountWhatHappenedAndAreOnTheirOwnAddressAlone) {
  TestServer server({"--metrics-listen", "127.0.0.1:0"});
  RawClient client(create_match(server));
  const pb::Snapshot snapshot = take_open_seat(client);
  for (const std::uint32_t revision : {0U, snapshot.revision()}) {
    client.ask_json(fmt::format(R"({{"request":1,"get_snapshot":{{"revision":{}}}}})", revision));
  }
  client.ask_json(R"({"request":1,"submit":{"decision":1}})");
  ASSERT_TRUE(play_first_list(client).has_accepted());

  const std::string metrics = scrape(server);
  for (const char* line :
       {"matches 1", "connections 1", "turn_seconds_count 1", "snapshots_total 3",
        "hash_mismatches_total 1", "refusals_total{code=\"bad_submission_id\"} 1"}) {
    EXPECT_THAT(metrics, HasSubstr(fmt::format("\nredoubt_{}\n", line)));
  }
  EXPECT_GE(std::stoi(text_after(metrics, "\nredoubt_commit_seconds_count ")), 4);
  EXPECT_THAT(server.get("/metrics"), StartsWith("HTTP/1.1 404"));
}

TEST(Operation, FakedHashMismatchesAreAllCountedButDoNotFillTheLog) {
  TestServer server({"--metrics-listen", "127.0.0.1:0"});
  RawClient client(create_match(server));
  const std::uint32_t revision = take_open_seat(client).revision();
  for (int claim = 0; claim < 8; ++claim) {
    client.ask_json(fmt::format(R"({{"request":1,"get_snapshot":{{"revision":{}}}}})", revision));
  }
  EXPECT_EQ(text_after(scrape(server), "\nredoubt_hash_mismatches_total "), "8");
  server.stop(SIGTERM);
  std::istringstream log(server.program().errors());
  std::vector<std::string> lines;
  for (std::string line; std::getline(log, line);) {
    if (line.find("hash differs") != line.npos) lines.push_back(line);
  }
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_THAT(lines.back(), HasSubstr("only counted"));
}

TEST(Operation, AnIdleMatchLeavesMemoryWhenTheHostSays) {
  TestServer server(
      {"--metrics-listen", "127.0.0.1:0", "--idle-unload-ms", "0", "--beacon-ms", "20"});
  create_match(server);
  EXPECT_TRUE(eventually([&] { return text_after(scrape(server), "\nredoubt_matches ") == "0"; }));
}

TEST(Operation, EveryLineOfAJsonLogIsAnObjectWhateverClientsSend) {
  TestServer server({"--log-format", "json", "--log-level", "debug"});
  RawClient client(create_match(server));
  take_open_seat(client, "李雷 \"\\");
  client.send("\x12\x03\x12\x01\xff", false);  // A password that is not UTF-8.
  client.await_close();
  server.stop(SIGTERM);
  std::istringstream log(server.program().errors());
  std::string messages;
  for (std::string line; std::getline(log, line);) {
    const auto entry = nlohmann::json::parse(line);
    EXPECT_THAT(entry.at("time").get<std::string>(),
                testing::MatchesRegex("[0-9-]{10}T[0-9:.]{12}Z"));
    messages +=
        entry.at("level").get<std::string>() + " " + entry.at("message").get<std::string>() + "\n";
  }
  EXPECT_THAT(messages, AllOf(HasSubstr("'李雷 \"\\'"), HasSubstr("\ninfo Stopping\n"),
                              Not(HasSubstr(numbered_token(0)))));
}

TEST(Operation, SigtermUnderLoadExitsWithZeroInTimeAndPlayGoesOnAfterwards) {
  const MockWebhook stuck({0});
  TestServer server({"--webhook-url", stuck.url()});
  BotRun bot(server, {"--pace-ms", "10"});
  const BareSocket half_open(server.url().endpoint.port);
  RawClient deaf(server.url());
  deaf.hello();
  for (int match = 0; match < 3; ++match) {
    deaf.ask_json(
        create_json(match).replace(create_json(match).find("\"1\":"), 0, R"("0":"simple",)"));
  }
  RawClient announced(create_announced_match(server, 3));
  take_open_seat(announced);
  ASSERT_TRUE(eventually([&] { return !stuck.requests().empty(); }));
  server.program().process().signal(SIGTERM);
  EXPECT_EQ(server.program().process().wait(std::chrono::seconds(5)), 0);
  server.start();
  const auto report = bot.report();
  EXPECT_EQ(server
                .sql("SELECT count(*) FROM v_submissions WHERE match_code = '" +
                     report["match"].get<std::string>() + "'")
                .at(0),
            report["acknowledged"].dump());
}

TEST(Operation, ASecondServerOnTheFolderIsRefusedAndTheFirstPlaysOn) {
  const TestServer server;
  Program second({"redoubt-server", "--listen", "127.0.0.1:0", "--data-dir", server.data_dir()});
  EXPECT_EQ(second.finish(), 1);
  EXPECT_THAT(second.errors(),
              HasSubstr("Another Redoubt is using the data folder " + server.data_dir().string()));
  EXPECT_NE(create_match(server).match, "");
}

TEST(Operation, AnUnwritableFolderIsNamedWithTheUid) {
  const ScratchFolder folder;
  std::filesystem::permissions(folder.path(), std::filesystem::perms{0555});
  std::vector<std::string> command{program_folder() / "redoubt-server", "--listen", "127.0.0.1:0",
                                   "--data-dir", folder.path()};
  // Root may write anywhere until it gives that up.
  if (geteuid() == 0)
    command.insert(command.begin(), {"setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"});
  Program server(command);
  EXPECT_EQ(server.finish(), 1);
  EXPECT_THAT(server.errors(),
              HasSubstr(fmt::format("{} is not writable by uid {}: Permission denied",
                                    folder.path().string(), geteuid())));
}

TEST(Operation, ABanInTheDatabaseHoldsFromTheStart) {
  TestServer server({"--trusted-proxies", "127.0.0.1"});
  server.stop(SIGTERM);
  server.sql("INSERT INTO bans (address, at) VALUES ('127.0.0.2', 0), ('2001:db8::/64', 0)", false);
  server.start();
  const std::uint16_t port = server.url().endpoint.port;
  EXPECT_THAT(BareSocket(port, "127.0.0.2").upgrade(),
              AllOf(StartsWith("HTTP/1.1 403"), HasSubstr("banned")));
  EXPECT_THAT(BareSocket(port).upgrade("2001:db8::7"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(BareSocket(port).upgrade("2001:db8:0:1::7"), StartsWith("HTTP/1.1 101"));
}

TEST(Operation, AnHonestMatchFinishesAndMemoryStaysBoundedAmongClientsThatMisbehave) {
  // ASan holds back 256 MB of freed memory unless told otherwise.
  const ScopedVariable quarantine("ASAN_OPTIONS", "quarantine_size_mb=4");
  TestServer server({"--trusted-proxies", "127.0.0.2", "--log-level", "debug", "--max-queued-bytes",
                     "1000000", "--handshake-ms", "3000"});
  const std::uint16_t port = server.url().endpoint.port;
  const long before = peak_megabytes(server);
  BotRun bot(server, {"--pace-ms", "5"});

  // Each burst asks for some 200 MB of replies, and none is read.
  std::string burst = client_message("\x12\x02\x08\x01", 2);
  for (int count = 0; count < 20'000; ++count) burst += client_message({"\x4a\x00", 2}, 2);
  std::list<BareSocket> offenders;
  for (const char* from : {"127.0.0.1", "127.0.0.1", "127.0.0.1", "127.0.0.2", "127.0.0.2"}) {
    offenders.emplace_back(port, from).upgrade("203.0.113.1");
    offenders.back().offer(burst);
  }
  std::list<BareSocket> tricklers;
  for (int count = 0; count < 50; ++count)
    tricklers.emplace_back(port).write("GET / HTTP/1.1\r\nX: ");
  Random random(1);
  std::string junk(10'000, ' ');
  for (int round = 0; round < 300 && (round < 20 || bot.is_running()); ++round) {
    for (const BareSocket& trickler : tricklers) trickler.offer("x");
    for (char& byte : junk) byte = static_cast<char>(random.below(256));
    const BareSocket vandal(port);
    if (round % 3 > 0) vandal.upgrade();
    vandal.offer(round % 3 == 2 ? client_message(junk, 2) : junk);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }

  EXPECT_EQ(bot.report()["hashes_agree"], true);
  EXPECT_TRUE(eventually_logs(
      server, "More than 1000000 bytes were waiting to be read (max-queued-bytes)"));
  for (const BareSocket& trickler : tricklers) EXPECT_EQ(trickler.read_until(), "");
  const long growth = peak_megabytes(server) - before;
  RecordProperty("megabytes", static_cast<int>(growth));
  EXPECT_LT(growth, 150);
}

}  // namespace
}  // namespace redoubt
