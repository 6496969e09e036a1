#include "client/storage/saved_matches.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "client/platform/desktop/folder_storage.hpp"
#include "common/base/files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

namespace fs = std::filesystem;

class SavedMatchFiles : public testing::Test {
 protected:
  void add_seat(const SavedMatch& match, const std::string& name) const {
    saved_matches.change(match, [&](SavedMatch& stored) {
      stored.seats.push_back({Credentials::fresh(name, Seat{0})});
    });
  }

  ScratchFolder folder;
  fs::path path = folder.path() / "李雷 O'Neil; --" / "matches";
  FolderStorage storage{path};
  SavedMatches saved_matches{storage};
  ServerUrl invite = ServerUrl::parse("127.0.0.1:9/games/m/ABCD");
};

TEST_F(SavedMatchFiles, KeepsAllOfAMatchWhereOnlyItsOwnerCanRead) {
  SavedMatch match = SavedMatch::fresh(invite, "ABCD");
  match.title = "A \"title\"\n";
  match.create.emplace().set_token("7e");
  const Command command{2, {PieceId{5}}, {PlaceId{7}}, {INT64_MIN}, " Zoë\n"};
  match.seats = {{Credentials::fresh("Işıl", Seat{3}), true, {9, {command}}, 1'800'000'000'000}};
  match.seats[0].credentials.seed_hash = "25cf";
  saved_matches.change(match, [](SavedMatch&) {});

  const SavedMatch read = saved_matches.read().matches.at(0);
  EXPECT_EQ(read.id, match.id);
  EXPECT_EQ(read.host, invite.with_match(""));
  EXPECT_EQ(read.seats, match.seats);
  EXPECT_EQ(read.create->token(), "7e");
  EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(path.parent_path()).permissions(), fs::perms::owner_all);
  for (const auto& file : fs::directory_iterator(path))
    EXPECT_EQ(file.status().permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(SavedMatchFiles, ReadsTheFirstVersionOfItsFiles) {
  folder.write(path / "a.toml", R"(version = 1
server = "local"
code = "7HGQGWSM"
title = "Old"
begun = 1700000000
[[seats]]
seat = 1
name = "Zoë"
token = "7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e7e"
nonce = "a5"
seed_hash = "25"
held = true
draft = '{"preview":{"decision":4,"draft":[{"pieces":[1],"places":[93]}]}}'
)");
  const SavedMatch match = saved_matches.read().matches.at(0);
  EXPECT_FALSE(match.host);
  EXPECT_EQ(match.seats.at(0).draft, (SavedDraft{4, {{0, {PieceId{1}}, {PlaceId{93}}}}}));
}

TEST_F(SavedMatchFiles, ReadsTheSecondVersionOfItsFiles) {
  folder.write(path / "a.toml", read_file(checkout() / "tests/saves/v2/client-match.toml"));
  const SavedSeat seat = saved_matches.read().matches.at(0).seats.at(0);
  EXPECT_THAT(seat.credentials.player_key, testing::StartsWith("a5a5"));
  EXPECT_EQ(seat.draft.decision, 4);
}

TEST_F(SavedMatchFiles, ReportsFilesThatAreDamagedOrNewerAndListsTheRest) {
  add_seat(SavedMatch::fresh({}, "ABCD"), "Ada");
  folder.write(path / "empty.toml", "");
  folder.write(path / "newer.toml", "version = 3\nmore = 1");
  const auto contents = saved_matches.read();
  EXPECT_EQ(contents.matches.size(), 1);
  EXPECT_THAT(contents.faults, testing::UnorderedElementsAre(testing::HasSubstr("empty.toml"),
                                                             testing::HasSubstr("newer Redoubt")));
}

TEST_F(SavedMatchFiles, LosesNoTokenWhenTwoClientsWriteAtOnce) {
  const SavedMatch match = SavedMatch::fresh({}, "ABCD");
  const auto add_ten = [&] {
    for (int i = 0; i < 10; ++i) add_seat(match, "Ada");
  };
  std::thread other(add_ten);
  add_ten();
  other.join();
  EXPECT_EQ(saved_matches.read().matches.at(0).seats.size(), 20);
}

TEST_F(SavedMatchFiles, LeadsAnInviteBackToItsSeatUnlessSomeoneElseFollowsIt) {
  const SavedMatch match = saved_matches.for_invite(invite, invite);
  add_seat(match, "Ada");
  EXPECT_EQ(saved_matches.for_invite(invite, invite).id, match.id);
  EXPECT_EQ(saved_matches.for_invite(invite, invite, "ada").id, match.id);
  EXPECT_TRUE(saved_matches.for_invite(invite, invite, "Zoë").seats.empty());
  EXPECT_TRUE(saved_matches.for_invite(invite.with_match("EFGH"), invite).seats.empty());
}

}  // namespace
}  // namespace redoubt
