// Boards that a host drops into the data folder of a running server.
#include <csignal>
#include <fstream>

#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/programs/programs.hpp"
#include "tests/support/programs/raw_client.hpp"

namespace redoubt {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class DroppedBoards : public testing::Test {
 protected:
  void write(const std::string& name, const std::string& text) const {
    const auto file = server_.data_dir() / "boards" / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
  }

  void drop(const std::string& stem, const std::string& name, const std::string& more = "") const {
    const auto shipped = shipped_data() / "games/invasion/boards";
    std::string sheet = read_file(shipped / "usa.toml");
    const auto line = sheet.find("name = ");
    sheet.replace(line, sheet.find('\n', line) - line, "name = \"" + name + "\"");
    write(stem + ".svg", read_file(shipped / "usa.svg"));
    write(stem + ".toml", sheet + more);
  }

  pb::ServerFrame ask(const pb::ClientFrame& frame, const std::string& match = "") const {
    RawClient client(server_.url().with_match(match));
    client.hello();
    return client.ask(frame);
  }

  pb::Games games() const {
    pb::ClientFrame frame;
    frame.mutable_list_games();
    return ask(frame).games();
  }

  std::vector<std::string> names() const {
    std::vector<std::string> all;
    const pb::Games listed = games();
    for (const auto& offer : listed.offers())
      all.push_back(offer.board() + ": " + offer.board_name());
    return all;
  }

  pb::ServerFrame create(const std::string& board) const {
    pb::ClientFrame frame;
    frame.mutable_create()->set_token(token_of(Seat{0}));
    frame.mutable_create()->set_game("invasion");
    frame.mutable_create()->set_board(board);
    return ask(frame);
  }

  TestServer server_;
};

TEST_F(DroppedBoards, AreListedAtOnceAndFollowEditsAndRemoval) {
  drop("Işıl's", "First");
  EXPECT_THAT(names(), Contains("Işıl's: First"));
  drop("Işıl's", "Other");
  EXPECT_THAT(names(), AllOf(Contains("Işıl's: Other"), Not(Contains("Işıl's: First"))));
  EXPECT_THAT(names().front(), HasSubstr("usa: "));
  std::filesystem::remove_all(server_.data_dir() / "boards");
  EXPECT_THAT(names(), Not(Contains(HasSubstr("Işıl"))));
}

TEST_F(DroppedBoards, AMatchKeepsItsBoardAfterTheFilesAreGone) {
  drop("unpacked/mine", "Mine");
  write("unpacked/._mine.toml", "\x05\x16\x07");
  EXPECT_THAT(games().board_faults(), IsEmpty());
  const std::string code = create("MINE").created().code();
  std::filesystem::remove_all(server_.data_dir() / "boards");
  server_.stop(SIGKILL);
  server_.start();

  RawClient client(server_.url().with_match(code));
  pb::ClientFrame frame;
  frame.mutable_get_board()->set_hash(client.hello().match().board_hash());
  EXPECT_EQ(client.ask(frame).board().board().name(), "Mine");
}

TEST_F(DroppedBoards, AreOnOfferFromTheStartAndWithoutBeingListed) {
  server_.stop(SIGTERM);
  drop("early", "Early");
  server_.start();
  drop("late", "Late");
  EXPECT_TRUE(create("early").has_created());
  EXPECT_TRUE(eventually([&] { return create("late").has_created(); }));
}

TEST_F(DroppedBoards, OneWithAFaultIsLeftOutAndTheCauseIsTold) {
  drop("good", "Good");
  drop("rules", "Rules", "cities_to_wine = 3\n");
  const auto last_line =
      std::ranges::count(read_file(server_.data_dir() / "boards/rules.toml"), '\n');
  write("sketch.svg", "<svg/>");
  write("torn.toml", "\nname = \n");
  drop("usa", "Twin");

  EXPECT_THAT(games().board_faults(),
              ElementsAre(AllOf(HasSubstr("rules.toml:" + std::to_string(last_line)),
                                HasSubstr("Did you mean 'cities_to_win'")),
                          HasSubstr("no sketch.toml beside"), HasSubstr("torn.toml:2"),
                          HasSubstr("already called 'usa'")));
  EXPECT_THAT(names(), AllOf(Contains("good: Good"), Not(Contains("usa: Twin"))));
  EXPECT_THAT(server_.program().errors(), HasSubstr("torn.toml:2"));
}

}  // namespace
}  // namespace redoubt
