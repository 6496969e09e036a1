#include "common/board/svg_path.hpp"

#include <cctype>
#include <numbers>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/board/svg_scanner.hpp"

namespace redoubt {
namespace {

/// Rounds up to a count of lines from 1 to `most`, even for an infinite or undefined wish.
int line_count(double wish, int most) {
  return wish > 1 ? static_cast<int>(std::ceil(std::min<double>(wish, most))) : 1;
}

class PathReader {
 public:
  explicit PathReader(std::string_view data) : scanner_(data) {}

  Path read() {
    if (scanner_.done() || scanner_.skip("none")) return {};
    run(scanner_.letter("Mm", "'M' or 'm'"));
    while (!scanner_.done()) run(scanner_.letter("MmZzLlHhVvCcSsQqTtAa", "a path command"));
    for (const Ring& ring : path_.rings) {
      path_.closed = path_.closed || (ring.size() > 2 && ring.front() == ring.back());
    }
    return std::move(path_);
  }

 private:
  /// Runs a command and its implicit repeats.
  void run(char letter) {
    const bool relative = std::islower(letter) != 0;
    char command = static_cast<char>(std::toupper(letter));
    do {
      draw(command, relative ? at_ : Point{});
      previous_ = command;
      if (command == 'M') command = 'L';
    } while (command != 'Z' && scanner_.at_number());
  }

  void draw(char command, Point origin) {
    const auto next = [&] { return origin + scanner_.point(); };
    switch (command) {
      case 'M':
        at_ = start_ = next();
        drawing_ = false;
        break;
      case 'Z':
        at_ = start_;
        drawing_ = false;
        path_.closed = true;
        break;
      case 'L':
        line_to(next());
        break;
      case 'H':
        line_to({origin.x + scanner_.number(), at_.y});
        break;
      case 'V':
        line_to({at_.x, origin.y + scanner_.number()});
        break;
      case 'C':
      case 'S': {
        const Point first = command == 'C' ? next() : mirrored_control('C', 'S');
        control_ = next();
        cubic_to(first, control_, next());
        break;
      }
      case 'Q':
      case 'T': {
        control_ = command == 'Q' ? next() : mirrored_control('Q', 'T');
        const Point end = next();
        cubic_to(at_ + (control_ - at_) * (2.0 / 3), end + (control_ - end) * (2.0 / 3), end);
        break;
      }
      default: {
        const Point radii = scanner_.point();
        const double tilt = scanner_.number() * std::numbers::pi / 180;
        const bool large = scanner_.flag();
        const bool clockwise = scanner_.flag();
        arc_to({std::abs(radii.x), std::abs(radii.y)}, tilt, large, clockwise, next());
      }
    }
  }

  Point mirrored_control(char full, char smooth) const {
    return previous_ == full || previous_ == smooth ? at_ * 2 - control_ : at_;
  }

  void line_to(Point end) {
    if (++corners_ > kMostCorners) {
      throw InputError(fmt::format("It has more than the limit of {} corners.", kMostCorners));
    }
    check_range(at_);
    check_range(end);
    if (!drawing_) path_.rings.push_back({at_});
    drawing_ = true;
    path_.rings.back().push_back(end);
    at_ = end;
  }

  /// Wang's bound keeps the lines within a thousandth of the curve's own length, at any scale.
  void cubic_to(Point first, Point second, Point end) {
    const Point start = at_;
    const double span = length(first - start) + length(second - first) + length(end - second);
    const double bend =
        std::max(length(start - first * 2 + second), length(first - second * 2 + end));
    const int lines = line_count(std::sqrt(750 * bend / span), 32);
    for (int i = 1; i < lines; ++i) {
      const double t = static_cast<double>(i) / lines;
      const double u = 1 - t;
      line_to(start * (u * u * u) + first * (3 * u * u * t) + second * (3 * u * t * t) +
              end * (t * t * t));
    }
    line_to(end);
  }

  /// Works where the ellipse is a unit circle and the chord's middle is the origin.
  void arc_to(Point radii, double tilt, bool large, bool clockwise, Point end) {
    if (end == at_) return;
    if (radii.x > 0 && radii.y > 0) {
      const Affine to_circle = Affine::scaling(1 / radii.x, 1 / radii.y) * Affine::rotation(-tilt);
      const Point half = to_circle((end - at_) * 0.5);
      const double growth = std::max(1.0, length(half));  // Radii too short to span the chord grow.
      const Point to = half * (1 / growth);
      const double offset = std::sqrt(std::max(0.0, 1 / dot(to, to) - 1));
      const Point centre = Point{-to.y, to.x} * (large == clockwise ? -offset : offset);
      const double minor = 2 * std::asin(std::min(1.0, length(to)));
      const double sweep = large ? 2 * std::numbers::pi - minor : minor;

      Ring arc;
      add_arc(arc, centre, {1, 1}, std::atan2(-to.y - centre.y, -to.x - centre.x),
              clockwise ? sweep : -sweep);
      const Affine back = Affine::translation((at_ + end) * 0.5) * Affine::rotation(tilt) *
                          Affine::scaling(radii.x * growth, radii.y * growth);
      for (std::size_t i = 1; i + 1 < arc.size(); ++i) line_to(back(arc[i]));
    }
    line_to(end);
  }

  SvgScanner scanner_;
  Path path_;
  Point at_;
  Point start_;
  Point control_;
  char previous_ = 'M';
  bool drawing_ = false;
  std::size_t corners_ = 0;
};

}  // namespace

Path parse_path(std::string_view data) { return PathReader(data).read(); }

void add_arc(Ring& ring, Point centre, Point radii, double start, double sweep) {
  constexpr int kLinesInCircle = 96;
  constexpr double kRounding = 1e-6;
  const double turns = std::abs(sweep) / (2 * std::numbers::pi);
  const int lines = line_count(turns * kLinesInCircle - kRounding, kLinesInCircle);
  for (int i = 0; i <= lines; ++i) {
    const double angle = start + sweep * i / lines;
    ring.push_back(centre + Point{radii.x * std::cos(angle), radii.y * std::sin(angle)});
  }
}

}  // namespace redoubt
