#include "client/play/camera.hpp"

namespace redoubt {
namespace {

constexpr double kGlideSeconds = 0.07;

/// How far past the board's edge the view may go once zoomed in, as a share of the view. It lets
/// a zoom near the edge keep its anchor, and brings a coast out from under the panels.
constexpr double kOverhang = 0.3;

}  // namespace

Point Camera::globe_to_screen(Point board) const {
  const Direction seen = facing().seen(direction_of(board));
  const Point across{seen.x, seen.y};
  const double outward = seen.z >= 0 ? 1 : 1 / std::max(length(across), 1e-9);
  return viewport_.middle() + across * (outward * kGlobeRadius * zoom_);
}

Point Camera::to_board(Point screen) const {
  const Point offset = (screen - viewport_.middle()) * (1 / zoom_);
  if (!is_globe_) return centre_ + offset;
  const Point across = offset * (1 / std::max(kGlobeRadius, length(offset)));
  return flat_point_of(
      facing().on_globe({across.x, across.y, std::sqrt(std::max(0.0, 1 - dot(across, across)))}));
}

Box Camera::visible() const {
  if (!is_globe_) return {to_board(viewport_.low), to_board(viewport_.high)};
  const double sine = std::min(1.0, length(viewport_.size()) / 2 / (kGlobeRadius * zoom_));
  const double reach = std::asin(sine) * kGlobeRadius;
  return {{board_.low.x, centre_.y - reach}, {board_.high.x, centre_.y + reach}};
}

bool Camera::shows(Point board) const {
  constexpr double kLeastReadable = 0.3;
  const Point at = to_screen(board);
  return squareness(board) > kLeastReadable && Box{at, at}.meets(viewport_);
}

bool Camera::is_over_board(Point screen) const {
  return !is_globe_ || length(screen - viewport_.middle()) <= kGlobeRadius * zoom_;
}

double Camera::squareness(Point board) const {
  return is_globe_ ? dot(direction_of(board), direction_of(centre_)) : 1;
}

double Camera::least_zoom() const {
  const Point view = viewport_.size();
  if (is_globe_) return 0.47 * std::min(view.x, view.y) / kGlobeRadius;
  const Point board = board_.size();
  return 0.99 * std::min(view.x / std::max(board.x, 1.0), view.y / std::max(board.y, 1.0));
}

double Camera::allowed(double zoom) const {
  return std::clamp(zoom, least_zoom(), std::max(least_zoom(), viewport_.size().y / closest_));
}

Point Camera::allowed(Point centre, double zoom) const {
  // A globe turns the short way round, and no further than a pole.
  if (is_globe_) {
    return {centre_.x + std::remainder(centre.x - centre_.x, kFlatGlobe.x),
            std::clamp(centre.y, 0.0, kFlatGlobe.y)};
  }
  const Point view = viewport_.size() * (1 / zoom);
  const Point whole = viewport_.size() * (1 / least_zoom());
  const Point spare =
      (whole - view) * 0.5 + view * (kOverhang * std::min(1.0, zoom / least_zoom() - 1));
  const auto within = [](double value, double middle, double reach) {
    return std::clamp(value, middle - std::max(0.0, reach), middle + std::max(0.0, reach));
  };
  return {within(centre.x, board_.middle().x, spare.x),
          within(centre.y, board_.middle().y, spare.y)};
}

void Camera::set_viewport(const Box& viewport) {
  const Box usable{viewport.low,
                   {std::max(viewport.high.x, viewport.low.x + 1),
                    std::max(viewport.high.y, viewport.low.y + 1)}};
  if (zoom_ > 0 && usable.low == viewport_.low && usable.high == viewport_.high) return;
  const bool was_whole = shows_whole_board();
  viewport_ = usable;
  zoom_ = goal_zoom_ = allowed(was_whole ? 0 : zoom_);
  centre_ = allowed(centre_, zoom_);
}

void Camera::drag(Point pixels) {
  // A globe's meridians are closer together near its poles.
  if (is_globe_) pixels.x /= std::max(0.35, std::sin(centre_.y / kGlobeRadius));
  jump_to(centre_ - pixels * (1 / zoom_));
}

void Camera::jump_to(Point board) {
  centre_ = allowed(board, zoom_);
  goal_centre_.reset();
  anchor_.reset();
}

void Camera::zoom_at(Point screen, double factor) {
  goal_zoom_ = allowed(goal_zoom_ * factor);
  goal_centre_.reset();
  if (!is_globe_) anchor_ = {screen, to_board(screen)};
}

void Camera::pinch(Point screen, double factor) {
  const Point held = to_board(screen);
  zoom_ = goal_zoom_ = allowed(zoom_ * factor);
  jump_to(is_globe_ ? centre_ : held - (screen - viewport_.middle()) * (1 / zoom_));
}

void Camera::glide_to(Point board, double magnification) {
  goal_zoom_ = allowed(std::max(goal_zoom_, least_zoom() * magnification));
  goal_centre_ = allowed(board, goal_zoom_);
  anchor_.reset();
}

void Camera::show_whole_board() {
  goal_zoom_ = least_zoom();
  glide_to(is_globe_ ? centre_ : board_.middle());
}

bool Camera::advance(double seconds) {
  const double share = 1 - std::exp(-seconds / kGlideSeconds);
  zoom_ *= std::pow(goal_zoom_ / zoom_, share);
  if (std::abs(zoom_ / goal_zoom_ - 1) < 0.002) zoom_ = goal_zoom_;
  if (anchor_) centre_ = anchor_->board - (anchor_->screen - viewport_.middle()) * (1 / zoom_);
  if (goal_centre_) centre_ = centre_ + (*goal_centre_ - centre_) * share;
  if (zoom_ == goal_zoom_) {
    anchor_.reset();
    if (goal_centre_ && length(allowed(*goal_centre_, zoom_) - centre_) * zoom_ < 0.5)
      jump_to(*goal_centre_);
  }
  centre_ = allowed(centre_, zoom_);
  return zoom_ != goal_zoom_ || goal_centre_;
}

}  // namespace redoubt
