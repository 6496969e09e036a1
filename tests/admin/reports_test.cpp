#include <sstream>

#include <pugixml.hpp>

#include "tests/admin/admin_run.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Reports : public testing::Test {
 protected:
  Reports() { std::filesystem::copy_file(kept_save("matches.db"), folder.path() / "redoubt.db"); }

  ScratchFolder folder;
  Admin admin{folder.path()};
};

TEST_F(Reports, ListTakesEachFilter) {
  EXPECT_THAT(admin.codes({"list", "--game", "Invasion"}),
              ElementsAre("FINISHED", "LOBBY", "REGROUP"));
  EXPECT_THAT(admin.codes({"list", "--status", "running"}), ElementsAre("REGROUP"));
  EXPECT_THAT(admin.codes({"list", "--status", "set-aside"}), IsEmpty());
  EXPECT_THAT(admin.codes({"list", "--player", "o'NEIL"}), ElementsAre("FINISHED", "REGROUP"));
  EXPECT_THAT(admin.codes({"list", "--player", "ZOË", "--limit", "2"}),
              ElementsAre("FINISHED", "LOBBY"));
  EXPECT_THAT(admin.codes({"list", "--player", "%"}), IsEmpty());
  EXPECT_EQ(admin.codes({"list", "--older-than", "1d"}).size(), 3U);
  EXPECT_THAT(admin.codes({"list", "--newer-than", "1d"}), IsEmpty());
  EXPECT_THAT(admin.failure({"list", "--older-than", "30"}, 2), HasSubstr("not an age"));
  EXPECT_THAT(admin.failure({"list", "--status", "done"}, 2), HasSubstr("Choose from"));
  EXPECT_THAT(admin.failure({"list", "--json", "--csv"}, 2), HasSubstr("not both"));
}

TEST_F(Reports, ShowGivesASeatOnlyWhatItSawAndWasTold) {
  const auto truth = admin.json({"show", "regroup"});
  const auto defender = admin.json({"show", "regroup", "--seat", "0"});
  const auto invader = admin.json({"show", "regroup", "--seat", truth["seats"][1]["side"]});
  const auto in_sight = [](const nlohmann::json& shown) {
    return std::count_if(shown["places"].begin(), shown["places"].end(),
                         [](const auto& place) { return place["seen"] == "now"; });
  };
  EXPECT_EQ(in_sight(truth), std::ssize(truth["places"]));
  EXPECT_LT(in_sight(invader), in_sight(truth));
  EXPECT_LT(invader["history"].size(), truth["history"].size());
  EXPECT_THAT(invader["chat"].dump(), HasSubstr("Go for Denver."));
  EXPECT_THAT(defender.dump(), Not(HasSubstr("Go for Denver.")));
  EXPECT_THAT(defender["history"].dump(), HasSubstr("A bot takes over"));
  EXPECT_THAT(admin.failure({"show", "regroup", "--seat", "4"}, 2), HasSubstr("no seat '4'"));
}

TEST_F(Reports, ShowGoesBackToAnyStep) {
  // The two matches differ only in how far they were played.
  const auto early = admin.json({"show", "REGROUP"});
  const auto past = admin.json({"show", "FINISHED", "--step", early["step"].dump()});
  for (const char* table : {"places", "trays", "facts", "history", "seats"}) {
    EXPECT_EQ(past[table], early[table]) << table;
  }
  EXPECT_NE(admin.json({"show", "FINISHED"})["places"], early["places"]);
  EXPECT_EQ(admin.json({"show", "FINISHED", "--step", "0"})["chat"].size(), 1U);
  EXPECT_THAT(admin.failure({"show", "REGROUP", "--step", "999"}), HasSubstr("the last is"));
}

TEST_F(Reports, ChatInCsvIsNoFormula) {
  EXPECT_THAT(admin.text({"show", "LOBBY", "--table", "chat", "--csv"}),
              HasSubstr(R"("Zoë","all","'=1+1, ""she said""")"));
}

TEST_F(Reports, APictureHoldsOnlyThePiecesThatItsViewerSaw) {
  const auto pieces_drawn = [&](std::vector<std::string> arguments) {
    const std::string file = folder.path() / "board.svg";
    arguments.insert(arguments.begin(), {"show", "--svg", file});
    admin.text(arguments);
    pugi::xml_document picture;
    EXPECT_TRUE(picture.load_file(file.c_str()));
    return picture.select_nodes("//use[starts-with(@xlink:href, '#pieces')]").size();
  };
  EXPECT_LT(pieces_drawn({"LOBBY"}), pieces_drawn({"REGROUP", "--seat", "1"}));
  EXPECT_LT(pieces_drawn({"REGROUP", "--seat", "1"}), pieces_drawn({"REGROUP"}));
}

TEST(MatchPicture, OfAGalaxyIsMostlyBoardAndNotKey) {
  const ScratchFolder folder;
  const Admin admin{folder.path()};
  const std::string file = folder.path() / "board.svg";
  const auto imported = admin.json({"import", checkout() / "tests/saves/v2/starfall.json"});
  admin.text({"show", imported["match"], "--svg", file});
  pugi::xml_document picture;
  ASSERT_TRUE(picture.load_file(file.c_str()));
  std::istringstream box(picture.document_element().attribute("viewBox").value());
  std::array<double, 4> figures{};
  for (double& figure : figures) box >> figure;
  EXPECT_LT(figures[3], 1.5 * figures[2]);
}

TEST(CountedPieces, AreShownByTheirNumberInTheTableAndThePicture) {
  const ScratchFolder folder;
  const Admin admin{folder.path()};
  admin.json({"import", checkout() / "tests/saves/v2/conquest.json"});
  const std::string file = folder.path() / "board.svg";
  admin.text({"show", "CONQUEST", "--svg", file});
  pugi::xml_document picture;
  ASSERT_TRUE(picture.load_file(file.c_str()));
  std::vector<int> drawn;
  for (const auto& text : picture.select_nodes("//text[number(.) > 0]"))
    drawn.push_back(text.node().text().as_int());
  std::vector<int> listed;
  const auto shown = admin.json({"show", "CONQUEST"});
  for (const auto& place : shown["places"])
    listed.push_back(std::stoi(place["pieces"].at(0).get<std::string>()));
  EXPECT_GT(std::ranges::max(listed), 1);
  EXPECT_THAT(drawn, testing::UnorderedElementsAreArray(listed));
}

TEST(DiceReport, CountsWhatTheViewHolds) {
  const SavedServer saved;
  const auto counted = [&](std::vector<std::string> arguments) {
    std::vector<std::string> rows;
    const auto report = saved.admin.json(std::move(arguments));
    for (const auto& die : report["dice"]) {
      for (std::size_t face = 0; face < die["faces"].size(); ++face) {
        if (die["faces"][face] == 0) continue;
        rows.push_back(die["sides"].dump() + "|" + std::to_string(face + 1) + "|" +
                       die["faces"][face].dump());
      }
    }
    EXPECT_THAT(rows, Not(IsEmpty()));
    return rows;
  };
  const std::string select = "SELECT sides, value, count(*) FROM v_rolls ";
  EXPECT_EQ(counted({"dice"}), saved.server.sql(select + "GROUP BY 1, 2"));
  EXPECT_EQ(counted({"dice", "finished", "--purpose", "card"}),
            saved.server.sql(select +
                             "WHERE match_code = 'FINISHED' AND purpose = 'card' GROUP BY 1, 2"));
  EXPECT_THAT(saved.admin.text({"dice", "REGROUP"}), HasSubstr("too few rolls to judge"));
  EXPECT_EQ(saved.admin.text({"dice", "LOBBY"}), "No dice have been rolled.\n");
}

}  // namespace
}  // namespace redoubt
