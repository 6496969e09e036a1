// A board made ready for drawing and picking. Everything is in board units, and needs no window.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/base/ids.hpp"
#include "common/geometry/outline.hpp"
#include "common/globe/globe.hpp"
#include "common/hex/hex_grid.hpp"
#include "common/layout/star_layout.hpp"

namespace redoubt {

namespace pb {
class Board;
}

/// Three points to a triangle.
using Triangles = std::vector<Point>;

class BoardGeometry {
 public:
  static constexpr double kLoneTileRadius = 33;

  /// A picture that stands for a feature or a terrain, to be drawn in a square of this size.
  struct Mark {
    std::string key;
    bool is_terrain = false;
    Point at;
    double size = 0;
    bool is_named = false;  ///< As a city is. Such features matter most.
  };

  enum class Ground : std::uint8_t { kLand, kSea, kImpassable };

  struct Place {
    Shape shape;
    Triangles triangles;
    Box box;
    Point centre;
    bool is_zone = false;
    std::vector<std::string> name_lines;  ///< One or two, each `name_height` high.
    Box name_box;                         ///< Clear of the features' marks.
    std::vector<Mark> marks;
    Ground ground = Ground::kLand;
    double lone_radius = 0;  ///< Of a piece at the centre, clear of those of its neighbours.
  };

  /// A link between two places that do not touch.
  struct Route {
    std::pair<PlaceId, PlaceId> places;  ///< The lesser is first.
    Point start;
    Point end;
    Point wrap;  ///< If it goes round the board's edge, the step from `end` to its copy beyond.
  };

  struct Scenery {
    bool is_water = false;
    Triangles triangles;
  };

  /// A stretch of outline. Where two places share one exactly, it is listed once.
  struct Border {
    enum class Kind { kInner, kRegion, kCoast, kSea };
    Kind kind{};
    std::vector<Point> points;
    Box box;
  };

  struct GlobeBorder {
    Border::Kind kind{};
    std::uint32_t from = 0;  ///< Corners.
    std::uint32_t to = 0;
  };

  /// With `has_lone_pieces`, each place has one large piece at its centre.
  explicit BoardGeometry(const pb::Board& board, bool has_lone_pieces = false);

  bool has_lone_pieces() const { return has_lone_pieces_; }

  /// Set if the board is a globe. Its points are then those of its flat map, but a shape is whole
  /// and may have corners at both sides of that. It has no borders or routes here.
  const std::optional<Globe>& globe() const { return globe_; }
  /// On a globe, the sides that lie between regions or on a coast.
  const std::vector<GlobeBorder>& globe_borders() const { return globe_borders_; }

  /// Set if the board is a bare grid, whose ground only a View can tell. It then has no borders,
  /// names or marks here.
  const std::optional<HexGrid>& grid() const { return grid_; }

  /// Set if the board is in space. Its places are then points, with no shapes, names or marks here.
  const std::optional<StarLayout>& stars() const { return stars_; }

  const Box& box() const { return box_; }
  const IdVector<PlaceId, Place>& places() const { return places_; }
  const std::vector<Scenery>& scenery() const { return scenery_; }
  const std::vector<Border>& borders() const { return borders_; }
  const std::vector<Route>& routes() const { return routes_; }

  /// What to add to the second place's points to reach them from the first the way their link goes.
  Point wrap_between(PlaceId from, PlaceId to) const;

  /// These suit the size of the board's places.
  double name_height() const { return name_height_; }
  double piece_radius() const { return piece_radius_; }

  /// kNowhere if the point is in no place. A star is found from as far as `reach`.
  PlaceId place_at(Point point, double reach = 0) const;

  /// Those whose boxes meet the given one, ascending.
  std::vector<PlaceId> places_in(const Box& box) const;

 private:
  void add_tiles(const HexGrid& grid);
  void add_stars(const pb::Board& board);
  void add_shapes(const pb::Board& board);
  void add_globe(const pb::Board& board);
  void size_lone_piece(const pb::Board& board, PlaceId place);

  bool has_lone_pieces_;
  std::optional<Globe> globe_;
  std::vector<GlobeBorder> globe_borders_;
  std::vector<Route> routes_;  ///< Ascending.
  std::optional<HexGrid> grid_;
  std::optional<StarLayout> stars_;
  Box box_;
  IdVector<PlaceId, Place> places_;
  std::vector<Scenery> scenery_;
  std::vector<Border> borders_;
  ShapeIndex index_{{}};
  double name_height_ = 0;
  double piece_radius_ = 0;
};

}  // namespace redoubt
