#include "common/layout/artwork.hpp"

#include <array>
#include <set>

#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "common/base/toml_table.hpp"
#include "common/geometry/shape.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

using Triple = std::array<double, 3>;

std::vector<TomlTable> each_games(const char* file) {
  std::vector<TomlTable> tables;
  for (const auto& game : std::filesystem::directory_iterator(checkout() / "data/games")) {
    tables.push_back(TomlTable::parse(read_file(game.path() / file), game.path() / file));
  }
  return tables;
}

/// CIELAB of "#rrggbb" to a deuteranope, by the model of Viénot, Brettel and Mollon (1999).
Triple seen_without_green(const std::string& colour) {
  const auto linear = [&](std::size_t at) {
    const double value = std::stoi(colour.substr(at, 2), nullptr, 16) / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  const double yellow = 0.29275 * linear(1) + 0.70725 * linear(3);
  const double blue = std::clamp(0.02234 * (linear(3) - linear(1)) + linear(5), 0.0, 1.0);
  const auto curve = [&](double blue_share) {
    const double value = yellow * (1 - blue_share) + blue * blue_share;
    return value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16.0 / 116;
  };
  const auto [x, y, z] = Triple{curve(0.1899), curve(0.0722), curve(0.8728)};
  return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

double difference_without_green(const std::string& one, const std::string& other) {
  const Triple a = seen_without_green(one);
  const Triple b = seen_without_green(other);
  return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

TEST(Artwork, SidesDifferInEmblemAndStayApartUnderDeuteranopia) {
  constexpr double kPlainlyApart = 25;
  ASSERT_LT(difference_without_green("#cc3333", "#4d8033"), kPlainlyApart);
  for (const TomlTable& rules : each_games("rules.toml")) {
    const std::vector<TomlTable> sides = rules.tables("sides");
    ASSERT_GE(sides.size(), 2);
    for (std::size_t one = 0; one < sides.size(); ++one) {
      for (const TomlTable& other : std::span(sides).first(one)) {
        SCOPED_TRACE(sides[one].text("key") + " and " + other.text("key"));
        EXPECT_NE(sides[one].text("emblem"), other.text("emblem"));
        EXPECT_GT(difference_without_green(sides[one].text("colour"), other.text("colour")),
                  kPlainlyApart);
      }
    }
  }
}

TEST(Artwork, EveryShippedPieceEmblemAndMarkHasArt) {
  std::set<std::string> needed;
  const auto need = [&](const std::string& group, const std::vector<std::string>& keys) {
    for (const std::string& key : keys) needed.insert(group + key);
  };
  for (const TomlTable& rules : each_games("rules.toml")) {
    for (const TomlTable& side : rules.tables("sides")) need("emblems/", {side.text("emblem")});
    if (rules.has("units")) need("pieces/", rules.table("units").keys());
    if (rules.has("lasers")) need("pieces/", {"laser"});
  }
  for (const TomlTable& needs : each_games("board-needs.toml")) {
    need("marks/", needs.texts("terrains"));
    if (needs.has("features")) need("marks/", needs.table("features").keys());
  }
  ASSERT_THAT(needed, testing::IsSupersetOf({"pieces/bomber", "pieces/laser", "marks/oil"}));
  const auto art = load_artwork(checkout() / "data/art", 14);
  for (const std::string& name : needed) EXPECT_TRUE(art.contains(name)) << name;
}

TEST(Artwork, EveryPictureIsBoldAndPiecesStayOnARoundToken) {
  constexpr int kSize = 100;
  for (const auto& [name, mask] : load_artwork(checkout() / "data/art", kSize)) {
    EXPECT_GT(std::ranges::count(mask, 255), kSize * kSize / 12) << name;
    double farthest = 0;
    for (int pixel = 0; pixel < kSize * kSize; ++pixel) {
      const auto [y, x] = std::div(pixel, kSize);
      if (mask.at(pixel) > 127) farthest = std::max(farthest, length({x - 49.5, y - 49.5}));
    }
    EXPECT_TRUE(farthest <= 50 || !name.starts_with("pieces/")) << name << ' ' << farthest;
  }
}

TEST(Artwork, TheViewBoxIsTheSquareAndEdgesAreSmoothed) {
  const ScratchFolder folder;
  folder.write("notes.txt", "Not art.");
  folder.write("marks/notes.txt", "Not art.");
  folder.write("marks/frame.svg", R"(<svg width="9cm" height="9cm" viewBox="-10 20 40 40">
    <path fill-rule="evenodd" d="M-50,20H25V50H-50ZM0,30H10V40H0Z"/>
    <rect x="10" y="40" width="10" height="15"/></svg>)");
  EXPECT_THAT(load_artwork(folder.path(), 4),
              testing::ElementsAre(testing::Pair("marks/frame", Mask{255, 255, 255, 128,  //
                                                                     255, 0, 255, 128,    //
                                                                     255, 255, 255, 128,  //
                                                                     0, 0, 128, 0})));
}

TEST(Artwork, AFaultNamesItsFileOrFolder) {
  const ScratchFolder folder;
  const auto error = [&](const char* within) {
    return error_of([&] { load_artwork(folder.path() / within, 16); });
  };
  EXPECT_THAT(error("absent"), testing::HasSubstr("absent: The artwork cannot be read"));
  for (const char* svg : {"", "<svg/>", R"(<svg><path d="M0,0 oops"/></svg>)",
                          R"(<svg viewBox="0 0 0 0"><circle r="5"/></svg>)",
                          R"(<svg width="0" height="0"><circle r="5"/></svg>)"}) {
    folder.write("art/marks/bad.svg", svg);
    EXPECT_THAT(error("art"), testing::HasSubstr("bad.svg")) << svg;
  }
}

}  // namespace
}  // namespace redoubt
