#include "common/geometry/borders.hpp"

#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace redoubt {
namespace {

// Lengths are shares of a shape's size, the root of its area, so that units cannot matter.
constexpr double kWidestGap = 0.2;        // Anything wider is a strait.
constexpr double kUnseenGap = 0.01;       // Always tolerated, however exact the rest is.
constexpr double kShortestBorder = 0.01;  // Anything shorter looks like a corner.
constexpr double kRoundingError = 1e-6;

/// Of the length that a border needs.
constexpr double kDoubtfulShare = 0.7;

/// A short stretch of an outline.
struct Stretch {
  Point middle;
  const Edge* edge = nullptr;
  double length = 0;
};

/// What lies across from a stretch. The gap is negative where the two overlap.
struct Opposite {
  std::uint32_t shape = 0;
  double gap = 0;
};

/// How exactly the drawing's borders meet.
struct Workmanship {
  double usual_gap = 0;
  double wobble = 0;
  double tolerance = 0;
};

/// What one shape's outline has found of another shape.
struct Contact {
  double length = 0;
  double exact_length = 0;  ///< With no gap at all.
  double gap_area = 0;
  double buried_length = 0;
  Point buried_at;
};

using Contacts = std::map<std::uint32_t, Contact>;

double quantile(std::vector<double>& values, double share) {
  const auto nth = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), nth, values.end());
  return *nth;
}

/// The median when each size counts for as much as it measures, so that islets hardly count.
double weighted_median(std::vector<double> sizes) {
  std::ranges::sort(sizes);
  double rest = std::accumulate(sizes.begin(), sizes.end(), 0.0) / 2;
  for (const double size : sizes) {
    rest -= size;
    if (rest <= 0) return size;
  }
  return 0;
}

class BorderSurvey {
 public:
  explicit BorderSurvey(const ShapeIndex& shapes) : index_(shapes) {
    for (std::uint32_t shape = 0; shape < shapes.size(); ++shape) {
      sizes_.push_back(std::sqrt(std::abs(shapes.outline(shape).area())));
    }
    widest_gap_ = kWidestGap * weighted_median(sizes_);
    auto sorted = sizes_;
    usual_size_ = quantile(sorted, 0.5);
  }

  Workmanship measure() const {
    std::vector<double> gaps = sample_gaps();
    Workmanship work{.tolerance = kUnseenGap * usual_size_};
    if (gaps.empty()) return work;
    work.usual_gap = quantile(gaps, 0.5);
    work.wobble = quantile(gaps, 0.8) - quantile(gaps, 0.2);
    work.tolerance =
        std::clamp(2 * std::abs(work.usual_gap) + 3 * work.wobble, work.tolerance, widest_gap_);
    return work;
  }

  Contacts contacts_of(std::uint32_t shape, double tolerance) const {
    constexpr double kStretches = 96;
    const Outline& outline = index_.outline(shape);
    const double longest = outline.perimeter() / kStretches;
    Contacts contacts;
    for (const Edge& edge : outline.edges()) {
      const auto others = others_near(shape, edge, tolerance);
      if (others.empty()) continue;
      const int pieces = static_cast<int>(std::ceil(edge.length / longest));
      const double step = edge.length / pieces;
      for (int piece = 0; piece < pieces; ++piece) {
        const Stretch stretch{edge.from + edge.direction * (step * (piece + 0.5)), &edge, step};
        if (const auto across = opposite(stretch, others, tolerance)) {
          Contact& contact = contacts[across->shape];
          contact.length += step;
          contact.gap_area += step * across->gap;
          if (std::abs(across->gap) <= finest_tolerance()) contact.exact_length += step;
        }
        note_burial(shape, stretch, others, tolerance, contacts);
      }
    }
    return contacts;
  }

  /// How far two outlines run together. One alone can be a whole stretch out, which would make a
  /// border of a corner. The shorter outline is cut more finely, so it is believed more.
  double agreed_run(std::uint32_t a, std::uint32_t b, std::span<const Contacts> contacts) const {
    const auto run = [&](std::uint32_t from, std::uint32_t to) {
      const auto found = contacts[from].find(to);
      return found == contacts[from].end() ? 0 : found->second.length;
    };
    const double around_a = index_.outline(a).perimeter();
    const double around_b = index_.outline(b).perimeter();
    return (run(a, b) * around_b + run(b, a) * around_a) / (around_a + around_b);
  }

  /// Outlines that only meet at a corner run together for a few times their wobble and overlap, or
  /// their gap where they part in a wedge. A small shape needs less than a large one.
  bool is_border(std::uint32_t a, std::uint32_t b, double run, double gap,
                 const Workmanship& work) const {
    const double sloppiness = work.wobble + std::max(0.0, -work.usual_gap);
    const double wedge = std::abs(gap - work.usual_gap) - work.wobble;
    const double corner = std::max({4 * sloppiness, std::abs(gap), 10 * wedge,
                                    kShortestBorder * std::min(sizes_[a], sizes_[b])});
    const double perimeter = std::min(index_.outline(a).perimeter(), index_.outline(b).perimeter());
    return run > std::min(corner, perimeter / 10);
  }

  /// Where two outlines coincide, the carelessness of the rest of the drawing is no matter.
  bool is_exact_border(std::uint32_t a, std::uint32_t b, double run, const Contact& contact) const {
    return is_border(a, b, std::min(run, contact.exact_length), 0, {});
  }

  /// A gap that large shapes could leave between them is open water to an islet.
  bool is_strait(std::uint32_t a, std::uint32_t b, double gap, const Workmanship& work) const {
    const double excused = std::max(0.0, work.usual_gap) + work.wobble;
    return gap - excused > kWidestGap * std::min(sizes_[a], sizes_[b]);
  }

  double finest_tolerance() const { return kRoundingError * usual_size_; }

 private:
  std::vector<std::uint32_t> others_near(std::uint32_t shape, const Edge& edge,
                                         double reach) const {
    Box box = Box::around(edge.from, reach);
    box.include(Box::around(edge.to, reach));
    auto others = index_.near(box);
    std::erase(others, shape);
    return others;
  }

  /// The nearest edge that runs the other way and lies abreast of the stretch.
  std::optional<Opposite> opposite(const Stretch& stretch, std::span<const std::uint32_t> others,
                                   double reach) const {
    constexpr double kFacing = -0.75;  // The cosine of about 140 degrees.
    const Edge& own = *stretch.edge;
    const double slack = finest_tolerance();
    std::optional<Opposite> nearest;
    for (const std::uint32_t other : others) {
      index_.outline(other).for_edges_in(Box::around(stretch.middle, reach), [&](const Edge& edge) {
        if (dot(edge.direction, own.direction) > kFacing) return;
        const Point step = edge.nearest_to(stretch.middle) - stretch.middle;
        const double across = dot(step, own.outward());
        const double distance = length(step);
        const double past_end = std::abs(dot(step, edge.direction));
        if (distance > reach || past_end > distance / 10 + slack) return;
        reach = distance;
        nearest = Opposite{other, std::copysign(distance, across)};
      });
    }
    return nearest;
  }

  /// Notes the other shapes that cover this one from the stretch to well past the tolerance.
  void note_burial(std::uint32_t shape, const Stretch& stretch,
                   std::span<const std::uint32_t> others, double tolerance,
                   Contacts& contacts) const {
    const double depth =
        std::min(std::max(tolerance, kUnseenGap * sizes_[shape]), sizes_[shape] / 4);
    const Point probe = stretch.middle - stretch.edge->outward() * depth;
    for (const std::uint32_t other : others) {
      if (!index_.outline(other).contains(probe) || !index_.outline(shape).contains(probe))
        continue;
      contacts[other].buried_length += stretch.length;
      contacts[other].buried_at = probe;
    }
  }

  /// The gaps at evenly spaced points round a spread of the shapes. What is a strait to either of
  /// two shapes is left out, or a coast with many islands would pass for careless drawing.
  std::vector<double> sample_gaps() const {
    constexpr std::uint32_t kMostShapes = 500;
    constexpr double kSamples = 31;
    std::vector<double> gaps;
    for (std::uint32_t shape = 0; shape < index_.size(); shape += index_.size() / kMostShapes + 1) {
      const double reach = std::min(widest_gap_, kWidestGap * sizes_[shape]);
      const double step = index_.outline(shape).perimeter() / kSamples;
      double next = step / 2;
      for (const Edge& edge : index_.outline(shape).edges()) {
        while (next < edge.length) {
          const Stretch stretch{edge.from + edge.direction * next, &edge, step};
          const auto across = opposite(stretch, others_near(shape, edge, reach), reach);
          if (across && std::abs(across->gap) <= kWidestGap * sizes_[across->shape]) {
            gaps.push_back(across->gap);
          }
          next += step;
        }
        next -= edge.length;
      }
    }
    return gaps;
  }

  const ShapeIndex& index_;
  std::vector<double> sizes_;
  double usual_size_ = 0;
  double widest_gap_ = 0;
};

}  // namespace

double measured_tolerance(const ShapeIndex& shapes) {
  return shapes.size() == 0 ? 0 : BorderSurvey(shapes).measure().tolerance;
}

Borders find_borders(std::span<const Shape> shapes, std::optional<double> tolerance) {
  if (shapes.empty()) return {};
  const ShapeIndex index(shapes);
  const BorderSurvey survey(index);
  Workmanship work = survey.measure();
  if (tolerance) {
    work.tolerance = std::max(*tolerance, survey.finest_tolerance());
    work.wobble = std::min(work.wobble, work.tolerance);
  }

  std::vector<Contacts> contacts;
  contacts.reserve(shapes.size());
  for (std::uint32_t shape = 0; shape < shapes.size(); ++shape) {
    contacts.push_back(survey.contacts_of(shape, work.tolerance));
  }

  Borders borders{.tolerance = work.tolerance};
  borders.neighbours.resize(shapes.size());
  std::map<ShapePair, Point> overlaps;
  std::set<ShapePair> doubtful;
  for (std::uint32_t shape = 0; shape < shapes.size(); ++shape) {
    for (const auto& [other, contact] : contacts[shape]) {
      const bool buried =
          survey.is_border(shape, other, contact.buried_length, 4 * work.tolerance, work);
      const double run = survey.agreed_run(shape, other, contacts);
      const double gap = contact.length > 0 ? contact.gap_area / contact.length : 0;
      const bool is_near =
          contact.length > 0 && (tolerance || !survey.is_strait(shape, other, gap, work));
      const bool beside = (is_near && survey.is_border(shape, other, run, gap, work)) ||
                          survey.is_exact_border(shape, other, run, contact);
      if (is_near && survey.is_border(shape, other, run / kDoubtfulShare, gap, work))
        doubtful.emplace(std::minmax(shape, other));
      if (buried) overlaps.emplace(std::minmax(shape, other), contact.buried_at);
      if (!buried && !beside) continue;
      borders.neighbours[shape].push_back(other);
      borders.neighbours[other].push_back(shape);
    }
  }
  for (auto& neighbours : borders.neighbours) {
    std::ranges::sort(neighbours);
    neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
  }
  std::ranges::copy_if(doubtful, std::back_inserter(borders.doubtful), [&](const ShapePair& pair) {
    return !std::ranges::binary_search(borders.neighbours[pair.first], pair.second);
  });
  for (const auto& [pair, at] : overlaps) borders.overlaps.push_back({pair.first, pair.second, at});
  return borders;
}

}  // namespace redoubt
