// A game from outside the checkout: how it is checked, and how its pictures reach clients.
#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "server/library/board_folder.hpp"
#include "server/library/game_checks.hpp"
#include "server/library/sample.hpp"
#include "smugglers/game.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

using testing::HasSubstr;

class OwnGame : public testing::Test {
 protected:
  OwnGame() {
    create_directory(data.path() / "games");
    copy(checkout() / "docs/template/data", data.path() / "games",
         std::filesystem::copy_options::recursive);
  }

  Library load() const {
    Library library({game});
    library.load_shipped(data.path());
    return library;
  }

  std::string fault() const {
    return error_of([&] { load(); });
  }

  void draw(const std::string& name, std::size_t padding = 0) const {
    data.write(
        "games/smugglers/art/" + name,
        R"(<svg viewBox="0 0 9 9"><rect width="5" height="5"/></svg>)" + std::string(padding, ' '));
  }

  ScratchFolder data;
  std::filesystem::path folder = data.path() / "games/smugglers";
  GameEntry game = smugglers::entry();
};

/// Rules that differ from the real ones in their catalogue.
struct Recatalogued final : Rules {
  const pb::Catalogue& catalogue() const override { return changed; }
  Step setup(Dice& dice) const override { return real->setup(dice); }
  std::shared_ptr<const Position> decode(const Save& save) const override {
    return real->decode(save);
  }
  std::shared_ptr<const Rules> real;
  pb::Catalogue changed;
};

pb::GetArtwork request_for(const PictureList& pictures) {
  pb::GetArtwork request;
  for (const pb::Picture& picture : pictures) request.add_hashes(picture.hash());
  return request;
}

TEST_F(OwnGame, IsRefusedWithTheCauseIfItsEntryIsWrong) {
  const auto fault_with = [&](auto member, auto value) {
    game = smugglers::entry();
    game.*member = value;
    return fault();
  };
  EXPECT_THAT(error_of([&] { Library({game, game}); }), HasSubstr("has the same key"));
  EXPECT_THAT(fault_with(&GameEntry::key, "My Game"), HasSubstr("lower-case letters"));
  EXPECT_THAT(fault_with(&GameEntry::key, "other"), HasSubstr("games/other does not exist"));
  EXPECT_THAT(fault_with(&GameEntry::build, nullptr), HasSubstr("no `build`"));
  EXPECT_THAT(fault_with(&GameEntry::default_board, "moor"), HasSubstr("moor.toml does not"));
  EXPECT_THAT(fault_with(&GameEntry::data_folder, "games"), HasSubstr("named after its key"));
  EXPECT_EQ(fault_with(&GameEntry::data_folder, "games/smugglers/"), "(no error)");
  remove(folder / "rules.toml");
  EXPECT_THAT(fault(), HasSubstr("no rules.toml"));
}

TEST_F(OwnGame, IsRefusedWithTheCauseIfItsCatalogueIsWrong) {
  const Ruleset usual = *load().offers()[0].usual;
  const auto fault_after = [&](void (*change)(pb::Catalogue&)) {
    const auto rules = std::make_shared<Recatalogued>();
    rules->real = usual.rules;
    change(rules->changed = usual.catalogue());
    Ruleset ruleset = usual;
    ruleset.rules = rules;
    return error_of([&] {
      check_catalogue(ruleset);
      check_setup(ruleset);
    });
  };
  EXPECT_EQ(fault_after([](pb::Catalogue&) {}), "(no error)");
  EXPECT_THAT(fault_after([](auto& c) { c.set_game("x"); }), HasSubstr("is 'x', not its key"));
  EXPECT_THAT(fault_after([](auto& c) { c.clear_levels(); }), HasSubstr("'medium'"));
  EXPECT_THAT(fault_after([](auto& c) { c.add_kinds()->set_key("cart"); }),
              HasSubstr("kinds have the key 'cart'"));
  EXPECT_THAT(fault_after([](auto& c) { c.mutable_trays(0)->set_place(3); }),
              HasSubstr("must be 12, not 3"));
  EXPECT_THAT(fault_after([](auto& c) { c.clear_trays(); }), HasSubstr("has 12 for its place"));
}

TEST_F(OwnGame, MustSaveTheTablesThatTheViewsRead) {
  const auto ruleset = load().offers()[0].usual;
  Dice dice(Digest{});
  Save save = ruleset->rules->setup(dice).state->encode();
  const auto table_fault = [&] { return error_of([&] { check_tables(*ruleset, save); }); };
  save.tables["pieces"] = {};
  save.tables["pieces"].add(0, 0);
  EXPECT_THAT(table_fault(), HasSubstr("needs its place in column 2"));
  save.tables.erase("places");
  EXPECT_THAT(table_fault(), HasSubstr("need a table 'places'"));
}

TEST_F(OwnGame, ListsItsPicturesInEveryCatalogueAndServesThemByHash) {
  Library library = load();
  const Library::Offer offer = library.offers()[0];
  const PictureList& pictures = offer.usual->catalogue().pictures();
  ASSERT_EQ(pictures.size(), 6);
  pb::GetArtwork request = request_for(pictures);
  request.add_hashes("unknown");
  const pb::Artwork reply = library.picture_files().find(request);
  EXPECT_EQ(reply.files().size(), 6);
  for (const pb::Picture& picture : pictures) {
    const std::string text = read_file(folder / "art" / (picture.key() + ".svg"));
    EXPECT_EQ(picture.hash(), to_hex(sha256(text)));
    EXPECT_EQ(reply.files().at(picture.hash()), text);
  }
  const Settings shorter{{"rounds", 2}};
  for (const auto& ruleset :
       {*library.for_new_match("smugglers", "", shorter), sample_of(offer, shorter)->ruleset,
        load_offer(folder / "boards/island.toml", library.offers()).usual}) {
    EXPECT_EQ(ruleset->catalogue().pictures_size(), 6);
  }
}

TEST_F(OwnGame, IsStoredTheSameWithOrWithoutPictures) {
  const Digest with = load().offers()[0].usual->edition->hash;
  remove_all(folder / "art");
  EXPECT_EQ(load().offers()[0].usual->edition->hash, with);
}

TEST_F(OwnGame, SendsPicturesInRepliesOfLimitedSize) {
  remove_all(folder / "art");
  for (std::size_t i = 0; i < 70; ++i) draw("marks/small" + std::to_string(i) + ".svg", i);
  const auto reply_size = [&] {
    const Library library = load();
    const auto request = request_for(library.offers()[0].usual->catalogue().pictures());
    return library.picture_files().find(request).files().size();
  };
  EXPECT_EQ(reply_size(), kMostPicturesAReply);
  for (std::size_t i = 0; i < 3; ++i) draw("marks/big" + std::to_string(i) + ".svg", 60'000 + i);
  EXPECT_EQ(reply_size(), 2);
}

TEST_F(OwnGame, IsRefusedWithTheCauseForAPictureThatNoClientWouldDraw) {
  draw("pieces/._cart.svg", kLargestPicture);
  EXPECT_EQ(fault(), "(no error)");
  for (const std::string name : {"cart.svg", "piece/cart.svg", "pieces/cart.SVG"}) {
    draw(name);
    EXPECT_THAT(fault(), HasSubstr(name + ": A picture is art/GROUP/KEY.svg"));
    remove(folder / "art" / name);
  }
  draw("pieces/cart.svg", kLargestPicture);
  EXPECT_THAT(fault(), HasSubstr("the limit is 65536"));
  data.write("games/smugglers/art/pieces/cart.svg", R"(<svg viewBox="0 0 9 9"/>)");
  EXPECT_THAT(fault(), HasSubstr("cart.svg"));
}

}  // namespace
}  // namespace redoubt
