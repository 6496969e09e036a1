#include <array>
#include <numbers>
#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "common/geometry/affine.hpp"
#include "common/geometry/outline.hpp"
#include "tests/common/board/tracing.hpp"
#include "tests/common/board/uneven_drawing.hpp"

namespace redoubt {
namespace {

/// Writes polygons in random ones of the ways that SVG allows.
class Disguiser {
 public:
  explicit Disguiser(unsigned seed) : random_(seed) {}

  double below(unsigned limit) { return static_cast<double>(random_() % limit); }

  /// The polygon's rings must be wound as a Shape's are.
  std::string element(Polygon polygon, const std::string& name) {
    Affine undo;
    const std::string outer = transform(undo);
    const std::string own = transform(undo);
    const bool even_odd = toss();
    const bool backwards = toss();
    for (Ring& ring : polygon) {
      if (even_odd ? toss() : backwards) std::ranges::reverse(ring);
      std::rotate(ring.begin(), ring.begin() + static_cast<int>(random_() % ring.size()),
                  ring.end());
      for (Point& point : ring) point = undo(point);
    }
    const std::string shape =
        fmt::format("<{} id='{}' transform='{}' fill-rule='{}'/>", outline(polygon), name, own,
                    even_odd ? "evenodd" : "nonzero");
    if (toss()) return fmt::format("<g transform='{}'>{}</g>", outer, shape);
    return fmt::format("<defs>{}</defs><use href='#{}' transform='{}'/>", shape, name, outer);
  }

 private:
  bool toss() { return random_() % 2 == 0; }

  template <class Choices>
  auto any_of(const Choices& choices) {
    return choices.at(random_() % choices.size());
  }

  /// Up to two steps. Each is given with its inverse, which is added to `undo`.
  std::string transform(Affine& undo) {
    std::string text;
    for (auto steps = random_() % 3; steps > 0; --steps) {
      const double n = below(60) + 1;
      const double radians = n * std::numbers::pi / 180;
      const auto [step, inverse] = any_of(std::to_array<std::pair<std::string, Affine>>(
          {{fmt::format("translate({}-7)", n), Affine::translation({-n, 7})},
           {fmt::format("rotate({})", 6 * n), Affine::rotation(-6 * radians)},
           {"rotate(180,5,9)", {-1, 0, 0, -1, 10, 18}},
           {"scale(-4 .5)", Affine::scaling(-0.25, 2)},
           {fmt::format("skewX({})", n), {.c = -std::tan(radians)}},
           {fmt::format("skewY({})", n), {.b = -std::tan(radians)}},
           {"matrix(0 2 4 0 8 6)", {0, 0.25, 0.5, 0, -3, -2}}}));
      text += step;
      undo = inverse * undo;
    }
    return text;
  }

  std::string outline(const Polygon& polygon) {
    std::string data;
    if (polygon.size() == 1 && random_() % 4 == 0) {
      for (const Point point : polygon.front()) data += fmt::format("{},{} ", point.x, point.y);
      return fmt::format("{} points='{}'", toss() ? "polygon" : "polyline", data);
    }
    Point pen;
    for (const Ring& ring : polygon) {
      data += toss() ? "M" + written(ring.front()) : "m" + written(ring.front() - pen);
      pen = ring.front();
      for (const Point to : std::span(ring).subspan(1)) data += line(std::exchange(pen, to), to);
      if (toss()) continue;
      data += toss() ? "z" : "Z";
      pen = ring.front();
    }
    return fmt::format("path d='{}'", data);
  }

  std::string written(Point point) {
    return toss() ? fmt::format(" {},{}", point.x, point.y)
                  : fmt::format("{:+.16e}{:+.16e}", point.x, point.y);
  }

  /// A straight line, as one of the commands that can draw one.
  std::string line(Point from, Point to) {
    const bool relative = toss();
    const Point origin = relative ? from : Point{};
    const auto command = [&](char letter, std::initializer_list<double> shares,
                             const char* lead = "") {
      std::string text =
          static_cast<char>(relative ? std::tolower(letter) : letter) + std::string(lead);
      for (const double share : shares) {
        text += written(from + (to - from) * share - (relative ? from : Point{}));
      }
      from = from + (to - from) * std::rbegin(shares)[0];
      return text;
    };
    if (from.y == to.y) return fmt::format("{}{}", relative ? 'h' : 'H', to.x - origin.x);
    if (from.x == to.x) return fmt::format("{}{}", relative ? 'v' : 'V', to.y - origin.y);
    switch (random_() % 6) {
      case 0:
        return command('L', {1});
      case 1:
        return command('Q', {0.3, 1});
      case 2:
        return command('C', {0.2, 0.9, 1});
      case 3:
        return command('A', {1}, "0 0 0 01");
      case 4: {
        const std::string first = command('Q', {0.25, 0.5});
        return first + command('T', {1});
      }
      default: {
        const std::string first = command('C', {0.1, 0.4, 0.5});
        return first + command('S', {0.8, 1});
      }
    }
  }

  std::mt19937 random_;
};

constexpr std::uint32_t kCellsAcross = 4;

/// An uneven mesh whose first row and column are straight. Some cells have a lake.
std::vector<Polygon> random_cells(Disguiser& random) {
  std::array<std::array<Point, kCellsAcross + 1>, kCellsAcross + 1> mesh;
  for (std::uint32_t y = 0; y <= kCellsAcross; ++y) {
    for (std::uint32_t x = 0; x <= kCellsAcross; ++x) {
      mesh[y][x] = {x == 0 ? 0 : 100.0 * x + random.below(50),
                    y == 0 ? 0 : 100.0 * y + random.below(50)};
    }
  }
  std::vector<Polygon> cells;
  for (std::uint32_t cell = 0; cell < kCellsAcross * kCellsAcross; ++cell) {
    const std::uint32_t x = cell % kCellsAcross, y = cell / kCellsAcross;
    cells.push_back({{mesh[y][x], mesh[y][x + 1], mesh[y + 1][x + 1], mesh[y + 1][x]}});
    const Point lake{100.0 * x + 60, 100.0 * y + 60};
    if (random.below(3) == 0)
      cells.back().push_back({lake, lake + Point{0, 20}, lake + Point{20, 0}});
  }
  return cells;
}

std::vector<std::uint32_t> cells_beside(std::uint32_t cell) {
  std::vector<std::uint32_t> next;
  if (cell >= kCellsAcross) next.push_back(cell - kCellsAcross);
  if (cell % kCellsAcross > 0) next.push_back(cell - 1);
  if (cell % kCellsAcross + 1 < kCellsAcross) next.push_back(cell + 1);
  if (cell / kCellsAcross + 1 < kCellsAcross) next.push_back(cell + kCellsAcross);
  return next;
}

TEST(RandomBoard, IsTheSameWhateverItsCommandsTransformsAndWindings) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    Disguiser disguiser(seed);
    const std::vector<Polygon> cells = random_cells(disguiser);
    std::string body;
    std::vector<std::string> names;
    for (const Polygon& cell : cells) {
      body += disguiser.element(cell, names.emplace_back(fmt::format("Shire{}", names.size())));
    }
    const auto map = import_body(body);
    SCOPED_TRACE(seed);
    ASSERT_EQ(map.names, names);
    EXPECT_THAT(map.findings.warnings, testing::IsEmpty());
    for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
      EXPECT_EQ(map.borders.neighbours[cell], cells_beside(cell));
      EXPECT_NEAR(area(map.shapes[cell]), area(cells[cell]), 1e-6);
      const Outline outline(map.shapes[cell]);
      for (const Ring& ring : cells[cell]) {
        for (const Point corner : ring) EXPECT_LT(outline.clearance(corner, 1), 1e-6);
      }
    }
  }
}

TEST(RandomBoard, NoneOfAThousandRaggedCornersTracedByHandBecomesABorder) {
  constexpr int kPlaces = 1250;
  const auto map = import_bytes(uneven_drawing(kPlaces, 1.5));
  int ends = 0;
  for (int place = 0; place < kPlaces; ++place) {
    for (const std::uint32_t next : map.borders.neighbours.at(place)) {
      EXPECT_THAT(std::abs(static_cast<int>(next) - place), testing::AnyOf(1, kColumns)) << place;
      ++ends;
    }
  }
  EXPECT_EQ(ends, 2 * uneven_borders(kPlaces));
}

}  // namespace
}  // namespace redoubt
