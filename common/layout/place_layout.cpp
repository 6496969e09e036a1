#include "common/layout/place_layout.hpp"

#include <tuple>

#include "common/geometry/squeeze.hpp"
#include "common/layout/place_labels.hpp"

namespace redoubt {
namespace {

constexpr double kShrink = 0.91;
/// At this step the discs keep the size of the one before, and may cover the name and the marks.
constexpr int kCoveringStep = 5;
constexpr int kLastStep = 40;
constexpr std::size_t kNoSpot = SIZE_MAX;

/// A place without a shape keeps its pieces in a square round its centre.
Outline ground_of(const BoardGeometry::Place& place, double radius) {
  if (!place.shape.empty()) return Outline(place.shape);
  return Outline(rectangle(Box::around(place.centre, 4 * radius)));
}

bool is_seated(const PlaceLayout::Member& member) { return member.spot != kNoSpot; }

class MeanPoint {
 public:
  void add(Point point) {
    sum_ = sum_ + point;
    ++count_;
  }
  bool empty() const { return count_ == 0; }
  double distance_to(Point point) const {
    return empty() ? 0 : length(point - sum_ * (1.0 / count_));
  }

 private:
  Point sum_;
  int count_ = 0;
};

}  // namespace

PlaceLayout::PlaceLayout(const BoardGeometry::Place& place, double full_radius)
    : outline_(ground_of(place, full_radius)),
      obstacles_(obstacles_in(place)),
      full_radius_(full_radius),
      focus_(roomiest_point(outline_, obstacles_, place.centre, 4 * full_radius)) {}

double PlaceLayout::radius_at(int step) const {
  return full_radius_ * std::pow(kShrink, step < kCoveringStep ? step : step - 1);
}

Packing PlaceLayout::pack(int step) const {
  constexpr double kReachInRadii = 24;
  // Up to this many, larger discs matter more than straight rows.
  constexpr std::size_t kWorthSqueezing = 6;
  constexpr double kGap = 1.01;
  const double radius = radius_at(step) * kGap;
  Packing packing = pack_discs(outline_, obstacles_, radius, focus_, kReachInRadii * full_radius_);
  if (step >= kCoveringStep) return packing;
  packing.centres.resize(packing.clear);
  packing.centres = squeeze_in(std::move(packing.centres), kWorthSqueezing, outline_, obstacles_,
                               radius, Box::around(focus_, 8 * full_radius_));
  packing.clear = packing.centres.size();
  sort_outward(packing.centres, focus_);
  return packing;
}

const Packing& PlaceLayout::packing_at(int step) {
  auto known = packings_.find(step);
  if (known == packings_.end()) known = packings_.emplace(step, pack(step)).first;
  return known->second;
}

std::size_t PlaceLayout::capacity_at(int step) { return packing_at(step).centres.size(); }

int PlaceLayout::step_to_hold(std::size_t count, int at_most) {
  int step = 0;
  while (step < at_most && capacity_at(step) < count) ++step;
  return step;
}

void PlaceLayout::become(std::vector<Member> pieces) {
  for (Member& piece : pieces) {
    const auto known = std::ranges::lower_bound(members_, piece.id, {}, &Member::id);
    const bool stays = known != members_.end() && known->id == piece.id;
    piece.spot = stays ? known->spot : kNoSpot;
    if (stays) piece.at = known->at;
  }
  members_ = std::move(pieces);
  const std::size_t count = members_.size();
  if (count == 0) return;

  const bool is_settled = std::ranges::any_of(members_, is_seated) && count <= capacity_at(step_);
  // Discs grow again only with room to spare, so one piece going to and fro disturbs nobody.
  const int step =
      is_settled ? step_to_hold(count + (count + 2) / 4, step_) : step_to_hold(count, kLastStep);
  if (is_settled && step == step_) {
    place_newcomers();
  } else {
    step_ = is_settled ? step_to_hold(count, step) : step;
    place_afresh();
  }
}

/// Takes the best spots, and deals them out along the cluster's length to one owner after another.
void PlaceLayout::place_afresh() {
  const std::vector<Point>& centres = packing_at(step_).centres;
  std::vector<std::size_t> spots;
  Box cluster;
  while (spots.size() < std::min(members_.size(), centres.size())) {
    cluster.include(centres[spots.size()]);
    spots.push_back(spots.size());
  }
  const auto axis = cluster.size().y > cluster.size().x ? &Point::y : &Point::x;
  std::ranges::stable_sort(spots, {}, [&](std::size_t spot) { return centres[spot].*axis; });

  std::ranges::sort(members_, {}, [](const Member& m) { return std::tie(m.owner, m.kind, m.id); });
  for (std::size_t turn = 0; turn < members_.size(); ++turn) {
    // Those for whom even the smallest discs leave no room are heaped together.
    const bool fits = turn < spots.size();
    members_[turn].spot = fits ? spots[turn] : kNoSpot;
    members_[turn].at = fits ? centres[spots[turn]] : focus_;
  }
  std::ranges::sort(members_, {}, &Member::id);
}

void PlaceLayout::place_newcomers() {
  if (std::ranges::all_of(members_, is_seated)) return;
  std::vector<bool> taken(capacity_at(step_));
  for (const Member& member : members_) {
    if (is_seated(member)) taken[member.spot] = true;
  }
  for (Member& member : members_) {
    if (is_seated(member)) continue;
    member.spot = spot_for(member.owner, taken);
    member.at = packing_at(step_).centres[member.spot];
    taken[member.spot] = true;
  }
}

/// Near the owner's other pieces and the focus, and on the side away from everyone else's.
std::size_t PlaceLayout::spot_for(Seat owner, const std::vector<bool>& taken) {
  MeanPoint friends;
  MeanPoint strangers;
  for (const Member& member : members_) {
    if (is_seated(member)) (member.owner == owner ? friends : strangers).add(member.at);
  }
  const Packing& packing = packing_at(step_);
  const double elbow_room = radius() * (2 + 1.5 * std::sqrt(static_cast<double>(members_.size())));
  std::size_t best = kNoSpot;
  double least = Box::kFar;
  for (std::size_t spot = 0; spot < taken.size(); ++spot) {
    if (spot == packing.clear && best != kNoSpot) break;
    if (taken[spot]) continue;
    const Point at = packing.centres[spot];
    const double cost = 2 * friends.distance_to(at) + 0.5 * length(at - focus_) -
                        std::min(strangers.distance_to(at), elbow_room);
    if (cost >= least) continue;
    least = cost;
    best = spot;
  }
  return best;
}

}  // namespace redoubt
