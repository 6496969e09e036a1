#include "common/hex/hex_map.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "proto/board.pb.h"

namespace redoubt {
namespace {

/// The first number of a secret. Saved matches hold secrets, so a new layout needs a new number.
constexpr std::size_t kSecretLayout = 1;

[[noreturn]] void reject_map(std::string_view why) {
  throw InputError(fmt::format("The board holds no sound hex map: {}.", why));
}

/// Numbers go seven bits to a byte, and text after its length.
struct SecretWriter {
  std::string bytes;

  void number(std::size_t value) {
    for (; value >= 0x80; value >>= 7) bytes.push_back(static_cast<char>(value | 0x80));
    bytes.push_back(static_cast<char>(value));
  }
  void text(std::string_view value) {
    number(value.size());
    bytes += value;
  }
};

struct SecretReader {
  std::string_view bytes;

  std::string_view take(std::size_t count) {
    if (count > bytes.size()) reject_map("it ends too soon");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
  }
  std::size_t below(std::size_t limit) {
    std::size_t value = 0;
    for (int shift = 0; shift < 28; shift += 7) {
      const auto byte = static_cast<unsigned char>(take(1).front());
      value |= std::size_t{byte & 0x7FU} << shift;
      if (byte < 0x80 && value < limit) return value;
      if (byte < 0x80) break;
    }
    reject_map("a number is out of range");
  }
  /// Of things that each take a byte or more.
  std::size_t count() { return below(bytes.size()); }
  std::string text() { return std::string(take(count())); }
};

std::string secret_of(const HexMap& map) {
  SecretWriter out;
  out.number(kSecretLayout);
  out.number(map.region_names.size());
  for (const std::string& name : map.region_names) out.text(name);
  for (const PlaceId tile : map.grid.tiles()) {
    out.number(index_of(map.terrain[tile]));
    out.number(index_of(map.regions[tile]));
  }
  out.number(map.deposits.size());
  for (const HexMap::Deposit& deposit : map.deposits) {
    out.number(index_of(deposit.tile));
    out.text(deposit.kind);
    out.number(deposit.is_hidden ? 1 : 0);
  }
  out.number(map.starts.size());
  for (const HexMap::Start& start : map.starts) {
    out.number(index_of(start.tile));
    out.number(index_of(start.faction));
    out.text(start.kind);
  }
  return std::move(out.bytes);
}

void read_secret(std::string_view secret, HexMap& map) {
  SecretReader in{secret};
  if (in.below(0x80) != kSecretLayout) reject_map("it is from another version of Redoubt");
  map.region_names.resize(in.count());
  for (std::string& name : map.region_names) name = in.text();
  for (std::size_t tile = 0; tile < map.grid.size(); ++tile) {
    map.terrain.push_back(static_cast<Terrain>(in.below(kTerrainKeys.size())));
    map.regions.push_back(static_cast<RegionId>(in.below(map.region_names.size())));
  }
  map.deposits.resize(in.count());
  for (HexMap::Deposit& deposit : map.deposits) {
    deposit = {static_cast<PlaceId>(in.below(map.grid.size())), in.text(), in.below(2) == 1};
  }
  map.starts.resize(in.count());
  for (HexMap::Start& start : map.starts) {
    start = {static_cast<PlaceId>(in.below(map.grid.size())),
             static_cast<Seat>(in.below(kMaxSeats)), in.text()};
  }
  if (!in.bytes.empty()) reject_map("it goes on past its end");
}

}  // namespace

pb::Board grid_board(const HexGrid& grid) {
  pb::Board board;
  board.mutable_grid()->set_columns(static_cast<std::uint32_t>(grid.columns()));
  board.mutable_grid()->set_rows(static_cast<std::uint32_t>(grid.rows()));
  board.set_width(static_cast<std::uint32_t>(grid.extent().x));
  board.set_height(static_cast<std::uint32_t>(grid.extent().y));
  board.mutable_places()->Reserve(static_cast<int>(grid.size()));
  for (const PlaceId tile : grid.tiles()) {
    pb::BoardPlace& place = *board.add_places();
    place.set_name(grid.name_of(tile));
    place.mutable_centre()->set_x(static_cast<int>(grid.centre(tile).x));
    place.mutable_centre()->set_y(static_cast<int>(grid.centre(tile).y));
    auto& outline = *place.add_shape()->add_rings()->mutable_coordinates();
    outline.Reserve(12);
    for (const Point corner : grid.corners(tile)) {
      outline.Add(static_cast<int>(corner.x));
      outline.Add(static_cast<int>(corner.y));
    }
    auto neighbours = grid.neighbours(tile);
    std::ranges::sort(neighbours);
    for (const PlaceId next : neighbours) {
      if (next != kNowhere) place.add_links(index_of(next));
    }
  }
  return board;
}

pb::Board board_of(const HexMap& map) {
  pb::Board board = grid_board(map.grid);
  board.set_name(map.name);
  board.set_game(map.game);
  board.set_about(map.about);
  board.set_rules(map.rules);
  board.set_secret(secret_of(map));
  return board;
}

HexMap hex_map_of(const pb::Board& board) {
  if (board.secret().empty()) reject_map("it is a drawn board or a bare grid");
  const std::uint64_t tiles = std::uint64_t{board.grid().columns()} * board.grid().rows();
  if (tiles == 0 || tiles != static_cast<std::uint64_t>(board.places_size())) {
    reject_map("its places are not its grid's");
  }
  HexMap map;
  map.name = board.name();
  map.game = board.game();
  map.about = board.about();
  map.rules = board.rules();
  map.grid = {static_cast<int>(board.grid().columns()), static_cast<int>(board.grid().rows())};
  read_secret(board.secret(), map);
  return map;
}

}  // namespace redoubt
