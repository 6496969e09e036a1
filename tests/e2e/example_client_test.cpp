#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "tests/support/programs/programs.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::filesystem::path example_client() { return checkout() / "docs/example_client.py"; }

TEST(ExampleClient, TakesASeatPlaysATurnAndReturnsWithItsToken) {
  const TestServer server;
  const std::string token(64, 'a');
  Program first({example_client(), server.url().text(), "--game", "invasion", "--name", "Zoë",
                 "--token", token});
  ASSERT_EQ(first.finish(), 0) << first.errors();
  EXPECT_THAT(server.sql("SELECT player FROM v_seats WHERE NOT is_bot"), ElementsAre("Zoë"));

  const std::string code = server.sql("SELECT match_code FROM v_matches").at(0);
  Program second(
      {example_client(), server.url().with_match(code).text(), "--token", token, "--turns", "3"});
  ASSERT_EQ(second.finish(), 0) << second.errors();

  const auto stored = server.sql("SELECT submission_id FROM v_submissions WHERE seat = 0");
  ASSERT_EQ(stored.size(), 4U);
  for (const std::string& id : stored)
    EXPECT_THAT(first.output() + second.output(), HasSubstr("List " + id));
  // It would have said so here, had any delta left it with another hash than the server's.
  EXPECT_EQ(first.errors() + second.errors(), "");
}

TEST(ExampleClient, NoticesWhenItsHashIsWrong) {
  const TestServer server;
  const ScratchFolder folder;
  std::string source = read_file(example_client());
  const std::string_view piece_tag = "number(2)";
  source.replace(source.find(piece_tag), piece_tag.size(), "number(9)");
  Program client({"/usr/bin/python3", folder.write("client.py", source), server.url().text(),
                  "--game", "invasion"});
  EXPECT_EQ(client.finish(), 1);
  EXPECT_THAT(client.errors(), HasSubstr("does not have the hash"));
}

TEST(ExampleClient, PassesOnARefusal) {
  const TestServer server;
  Program client({example_client(), server.url().text(), "--game", "chess"});
  EXPECT_EQ(client.finish(), 1);
  EXPECT_THAT(client.errors(), HasSubstr("(unknown_game)"));
}

}  // namespace
}  // namespace redoubt
