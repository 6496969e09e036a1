#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "common/base/files.hpp"
#include "proto/board.pb.h"
#include "server/games/games.hpp"
#include "server/transfer/match_check.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string kept_file(const std::string& name) {
  return read_file(checkout() / "tests/saves/v1" / (name + ".json"));
}

/// Empty if the file would be imported.
std::string import_fault(const std::string& text) try {
  const WholeMatch match = read_match_file(text);
  check_match(*ruleset_of(match, built_in_games()), match);
  return "";
} catch (const InputError& fault) {
  return fault.what();
}

std::string fault_with(const std::string& pointer, const json& value,
                       const std::string& name = "regroup") {
  json file = json::parse(kept_file(name));
  file[json::json_pointer(pointer)] = value;
  return import_fault(file.dump());
}

TEST(MatchFile, IsWrittenAgainAsItWasRead) {
  for (const std::string name : {"lobby", "regroup", "finished"}) {
    EXPECT_EQ(write_match_file(read_match_file(kept_file(name))), kept_file(name));
  }
}

TEST(MatchFile, SurvivesAnEditorsByteOrderMarkIndentsAndLineEnds) {
  const std::string indented = json::parse(kept_file("regroup")).dump(2, ' ', true);
  EXPECT_EQ(import_fault("\xef\xbb\xbf" + indented + "\r\n\r\n"), "");
}

TEST(MatchFile, OfAnotherKindIsNamedForWhatItIs) {
  EXPECT_THAT(import_fault(""), HasSubstr("empty"));
  EXPECT_THAT(import_fault("[1]"), HasSubstr("not a match"));
  EXPECT_THAT(import_fault(std::string("\xff\xfe{\0", 4)), HasSubstr("UTF-16"));
  EXPECT_THAT(import_fault("\x1f\x8b\x08"), HasSubstr("compressed"));
  EXPECT_THAT(import_fault("SQLite format 3"), HasSubstr("restore"));
  EXPECT_THAT(import_fault(std::string(1'000'000, '[')), HasSubstr("nested"));
  EXPECT_THAT(import_fault(kept_file("lobby").substr(0, 5000)), HasSubstr("cut short"));
  EXPECT_THAT(import_fault("{\"format\":\"Zo\xeb\"}"), HasSubstr("UTF-8"));
  EXPECT_THAT(import_fault(R"({"format":"redoubt-match","version":3,"new":1})"),
              HasSubstr("version 3, and this Redoubt knows only up to 2. Upgrade"));
}

TEST(MatchFile, WithAFieldOutOfBoundsIsRefusedByThatFieldsName) {
  const std::vector<std::tuple<std::string, json, std::string>> cases{
      {"/match/code", "../x", "match.code"},
      {"/match/created_at", -1, "match.created_at"},
      {"/match/created_at", 1.5, "match.created_at"},
      {"/match/status", "paused", "match.status"},
      {"/match/seed", "00", "match.seed"},
      {"/match/settings/rounds", ~std::uint64_t{0}, "match.settings.rounds"},
      {"/match/extra", 1, "match.extra is not a known field"},
      {"/seats/1/player", "\x1b[2J", "seats[1].player"},
      {"/seats/1/player", std::string(129, 'x'), "seats[1].player"},
      {"/chat/0/text", "a\nb", "chat[0].text"},
      {"/chat/0", 7, "chat[0] must be an object"},
      {"/steps/3/seat", 200, "steps[3].seat"},
      {"/steps/3/outcomes", "[[", "steps[3].outcomes"},
      {"/steps/3/outcomes", std::string("[]\0x", 4), "steps[3].outcomes"},
      {"/steps/3/rolls", "{}", "steps[3].rolls"},
      {"/edition/board", "!", "edition.board"}};
  for (const auto& [pointer, value, words] : cases) {
    EXPECT_THAT(fault_with(pointer, value), HasSubstr(words));
  }
}

TEST(MatchFile, WhosePartsDisagreeIsRefused) {
  const json file = json::parse(kept_file("regroup"));
  const std::vector<std::tuple<std::string, json, std::string>> cases{
      {"/edition/data", file["edition"]["data"].get<std::string>() + "#", "was altered"},
      {"/match/settings/rounds", 0, "'rounds'"},
      {"/match/status", "lobby", "never started"},
      {"/match/status", "finished", "play had not ended"},
      {"/match/code", "ANOTHER", "Step 0: It does not match its hash"},
      {"/steps/3/commands", "[]", "Step 3: It does not match its hash"},
      {"/steps/3/seat", 9, "seat that does not exist"},
      {"/steps/3/rules_version", 99, "newer Redoubt"},
      {"/steps", json::array(), "missing"},
      {"/seats/-", file["seats"][0], "5 seats"},
      {"/seats/1/token_hash", file["seats"][0]["token_hash"], "another seat's token"},
      {"/seats/1/bot", "genius", "unknown bot level"},
      {"/seats/1/resigned", true, "Nobody plays seat 1"}};
  for (const auto& [pointer, value, words] : cases) {
    EXPECT_THAT(fault_with(pointer, value), HasSubstr(words));
  }
  EXPECT_THAT(fault_with("/match/status", "running", "finished"), HasSubstr("play has ended"));
}

TEST(MatchFile, WithABrokenBoardIsRefusedThoughItsHashIsRight) {
  const auto fault_after = [](const std::function<void(pb::Board&)>& change) {
    WholeMatch match = read_match_file(kept_file("lobby"));
    pb::Board board = *match.edition->board;
    change(board);
    match.edition = std::make_shared<const Edition>(match.edition->game, match.edition->data,
                                                    board.SerializeAsString());
    match.header.edition = match.edition->hash;
    return import_fault(write_match_file(match));
  };
  EXPECT_THAT(fault_after([](auto& board) { board.clear_places(); }), HasSubstr("places"));
  EXPECT_THAT(fault_after([](auto& board) { board.mutable_places(0)->add_shape(); }),
              HasSubstr("polygons"));
  EXPECT_THAT(fault_after([](auto& board) { board.mutable_places(0)->add_links(99'999); }),
              HasSubstr("link"));
}

}  // namespace
}  // namespace redoubt
