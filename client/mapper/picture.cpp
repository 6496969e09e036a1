#include "client/mapper/picture.hpp"

#include <array>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/svg_writing.hpp"
#include "common/layout/piece_layout.hpp"

namespace redoubt {
namespace {

constexpr auto kLinkPictureInk = "#a33b2e";
constexpr std::array kRegionColours{"#ecd0a4", "#d5c8b6", "#efe7b0", "#ebc4b1",
                                    "#c5d9b0", "#cfc6e0", "#b9dbd2", "#e8c2d2"};
constexpr std::array kZoneColours{"#dba85a", "#7db8a2", "#cf8f96", "#8fa3d4"};
constexpr std::array kFeatureColours{"#1d1d1d", "#3f8a2e", "#6b3fa0", "#c8641b", "#1d6fb0"};

/// Gives each name the next of some looks, in the order that the names are met.
class Turns {
 public:
  std::size_t of(const std::string& name) {
    const auto found = std::ranges::find(names_, name) - names_.begin();
    if (found == std::ssize(names_)) names_.push_back(name);
    return found;
  }
  const std::vector<std::string>& names() const { return names_; }

 private:
  std::vector<std::string> names_;
};

class Picture {
 public:
  explicit Picture(const pb::Board& board) : board_(board), geometry_(board) {}

  std::string draw() {
    svg_ = begin_picture(xml_, board_, board_.name());
    for (const auto& place : board_.places()) draw_ground(place);
    draw_piece_spots();
    for (int place = 0; place < board_.places_size(); ++place) draw_links(place);
    for (const auto& place : geometry_.places()) draw_features_and_name(place);
    return end_picture(xml_, board_, draw_key());
  }

 private:
  const char* region_colour(const std::string& region) {
    if (region.empty()) return "#f3eee2";
    return kRegionColours.at(regions_.of(region) % kRegionColours.size());
  }

  const char* zone_colour(const std::string& side) {
    return kZoneColours.at(sides_.of(side) % kZoneColours.size());
  }

  /// Hatching, at its own angle for each terrain.
  std::string terrain_paint(const std::string& terrain) {
    const std::size_t known = terrains_.names().size();
    const std::size_t turn = terrains_.of(terrain);
    const std::string id = fmt::format("terrain{}", turn);
    if (turn == known) {
      const std::string step = figure(unit_ * 0.6);
      const auto pattern =
          add_element(svg_, "pattern",
                      {{"id", id},
                       {"width", step},
                       {"height", step},
                       {"patternUnits", "userSpaceOnUse"},
                       {"patternTransform", fmt::format("rotate({})", 45 + turn * 67)}});
      add_element(pattern, "rect",
                  {{"width", figure(unit_ / 6)},
                   {"height", step},
                   {"fill", kPictureInk},
                   {"opacity", "0.16"}});
    }
    return fmt::format("url(#{})", id);
  }

  void draw_patch(const std::string& path, const std::string& paint) {
    add_element(svg_, "path",
                {{"d", path},
                 {"fill", paint},
                 {"stroke", "#5b5246"},
                 {"stroke-width", figure(unit_ / 12)}});
  }

  void draw_ground(const pb::BoardPlace& place) {
    const std::string path = path_round(place.shape());
    if (place.terrain() == "sea") return draw_patch(path, kPictureSea);
    draw_patch(path,
               place.zone().empty() ? region_colour(place.region()) : zone_colour(place.zone()));
    if (!place.terrain().empty()) draw_patch(path, terrain_paint(place.terrain()));
  }

  /// A link that runs one way is bolder, and has an arrowhead halfway along.
  void draw_links(int id) {
    const Point from = point_of(board_.places(id).centre());
    for (const std::uint32_t link : board_.places(id).links()) {
      const auto& other = board_.places(static_cast<int>(link));
      const bool both_ways =
          std::ranges::binary_search(other.links(), static_cast<std::uint32_t>(id));
      if (both_ways && std::cmp_less(link, id)) continue;
      const Point to = point_of(other.centre());
      std::string path = path_through(std::array{from, to});
      if (!both_ways && from != to) {
        const Point tip = (from + to) * 0.5;
        const Point back = (from - to) * (unit_ / length(from - to));
        const Point side{-back.y / 2, back.x / 2};
        path += path_through(std::array{tip + back + side, tip, tip + back - side});
      }
      add_element(svg_, "path",
                  {{"class", both_ways ? "link" : "one-way"},
                   {"d", path},
                   {"fill", "none"},
                   {"stroke", kLinkPictureInk},
                   {"opacity", both_ways ? "0.35" : "1"},
                   {"stroke-width", figure(unit_ / (both_ways ? 14 : 7))}});
    }
  }

  /// Kinds differ in their number of corners as well as in colour.
  void draw_feature(const std::string& kind, Point at, double radius) {
    constexpr std::array kCorners{24, 3, 4, 5, 6};
    const std::size_t turn = kinds_.of(kind) % kCorners.size();
    Ring mark;
    for (int corner = 0; corner < kCorners.at(turn); ++corner) {
      const Affine rotation = Affine::rotation(2 * std::numbers::pi * corner / kCorners.at(turn));
      mark.push_back(at + rotation({0, -radius * (turn == 0 ? 1 : 1.3)}));
    }
    add_element(svg_, "path",
                {{"d", path_through(mark) + 'Z'},
                 {"fill", kFeatureColours.at(turn)},
                 {"stroke", "#fff"},
                 {"stroke-width", figure(radius / 4)}});
  }

  void draw_features_and_name(const BoardGeometry::Place& place) {
    for (const BoardGeometry::Mark& mark : place.marks) {
      if (!mark.is_terrain) draw_feature(mark.key, mark.at, mark.size * 0.36);
    }
    Point at{place.name_box.middle().x, place.name_box.low.y + unit_ / 2};
    for (const std::string& line : place.name_lines) {
      add_text(svg_, line, at, unit_ * 0.83, "middle");
      at.y += unit_;
    }
  }

  /// Shows the maker which places are too cramped to play in.
  void draw_piece_spots() {
    constexpr std::uint32_t kPiecesInPlace = 6;
    std::vector<PieceView> pieces(kPiecesInPlace * geometry_.places().size());
    for (std::uint32_t id = 0; id < pieces.size(); ++id) {
      pieces[id] = {.id = PieceId{id}, .place = PlaceId{id / kPiecesInPlace}};
    }
    PieceLayout layout(geometry_);
    layout.arrange(pieces);
    for (const PieceView& piece : pieces) {
      const PieceSpot spot = layout.spot_of(piece.id).value_or(PieceSpot{});
      add_element(svg_, "circle",
                  {{"class", "spot"},
                   {"cx", figure(spot.at.x)},
                   {"cy", figure(spot.at.y)},
                   {"r", figure(spot.radius)},
                   {"fill", "#fff"},
                   {"opacity", "0.55"}});
    }
  }

  /// Draws the key below the board, and returns where it ends.
  double draw_key() {
    constexpr double kSize = 200;
    Point next{kSize, board_.height() + 1.5 * kSize};
    const auto entry = [&](const std::string& label) {
      const double width = kSize * (3 + 0.55 * static_cast<double>(display_width(label)));
      if (next.x > kSize && next.x + width > board_.width()) next = {kSize, next.y + 2 * kSize};
      add_text(svg_, label, next + Point{1.5 * kSize, 0}, kSize, "start");
      return std::exchange(next, next + Point{width, 0}) + Point{kSize / 2, 0};
    };
    const auto swatch = [&](const std::string& label, const std::string& paint) {
      const auto [low, high] = Box::around(entry(label), kSize * 0.6);
      draw_patch(path_through(Ring{low, {high.x, low.y}, high, {low.x, high.y}}) + 'Z', paint);
    };
    for (const auto& region : regions_.names()) swatch(region, region_colour(region));
    for (const auto& side : sides_.names()) swatch(side + " zone", zone_colour(side));
    for (const auto& terrain : terrains_.names()) swatch(terrain, terrain_paint(terrain));
    for (const auto& kind : kinds_.names()) draw_feature(kind, entry(kind), kSize * 0.4);
    return next.x > kSize ? next.y + 1.5 * kSize : board_.height();
  }

  const pb::Board& board_;
  BoardGeometry geometry_;
  double unit_ = geometry_.name_height();
  pugi::xml_document xml_;
  pugi::xml_node svg_;
  Turns regions_, sides_, terrains_, kinds_;
};

}  // namespace

std::string board_picture(const pb::Board& board) { return Picture(board).draw(); }

}  // namespace redoubt
