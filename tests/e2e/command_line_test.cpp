#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/programs/programs.hpp"

namespace redoubt {
namespace {

using testing::HasSubstr;

TEST(CommandLines, EveryProgramHasHelpWithExamplesAVersionAndExitsWithTwoOnBadUsage) {
  for (const std::string name : {"redoubt-server", "redoubt-admin", "redoubt-bot"}) {
    Program help({name, "--help"});
    EXPECT_EQ(help.finish(), 0);
    EXPECT_THAT(help.output(), HasSubstr("Examples:\n  " + name));
    Program version({name, "--version"});
    EXPECT_EQ(version.finish(), 0);
    EXPECT_THAT(version.output(), testing::MatchesRegex(name + " [0-9.]+\n"));
    Program wrong({name, "--no-such-flag"});
    EXPECT_EQ(wrong.finish(), 2);
    EXPECT_EQ(wrong.output(), "");
  }
}

TEST(CommandLines, AFailedJobExitsWithOneAndNamesTheCause) {
  TestServer server;
  const ScratchFolder other;
  const auto failure = [](std::vector<std::string> command) {
    Program program(std::move(command));
    EXPECT_EQ(program.finish(), 1);
    return program.errors();
  };
  EXPECT_THAT(failure({"redoubt-server", "--data-dir", other.path(), "--listen",
                       server.url().endpoint.text()}),
              HasSubstr("Address already in use"));
  EXPECT_THAT(failure({"redoubt-server", "--data-dir", other.write("file", "") / "x", "--listen",
                       "127.0.0.1:0"}),
              HasSubstr("file/x is not writable by uid"));
  EXPECT_THAT(failure({"redoubt-admin", "--data-dir", other.path() / "none", "list"}),
              HasSubstr("no database"));
  EXPECT_THAT(failure({"redoubt-admin", "--data-dir", server.data_dir(), "show", "X"}),
              HasSubstr("no match 'X'"));
  EXPECT_THAT(failure({"redoubt-bot", "play", "--server", server.url().text(), "--game", "chess"}),
              HasSubstr("no game 'chess'"));
}

TEST(CommandLines, TheBotSaysThatItCannotReachAServerAndPlaysOnceItCan) {
  TestServer server;
  server.stop(SIGTERM);
  Program bot({"redoubt-bot", "play", "--server", server.url().text(), "--game", "skirmish",
               "--patience-s", "180"});
  ASSERT_TRUE(eventually([&] { return bot.errors().ends_with('\n'); }));
  EXPECT_THAT(bot.errors(), HasSubstr("Cannot reach " + server.url().text()));
  server.start();
  EXPECT_EQ(bot.finish(), 0) << bot.errors();
}

}  // namespace
}  // namespace redoubt
