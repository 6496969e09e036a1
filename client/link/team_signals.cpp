#include "client/link/team_signals.hpp"

#include <algorithm>

namespace redoubt {

void TeamSignals::ping(PlaceId place) {
  pb::ClientFrame frame;
  frame.mutable_signal()->set_ping(index_of(place));
  requests_.ask(std::move(frame), [](const pb::ServerFrame&) {});
}

void TeamSignals::share(const Commands& draft, const View& view, std::size_t board_size) {
  if (!has_audience() || is_sending_ || is_refused_ || shared_ == draft) return;
  pb::ClientFrame frame;
  pb::Signal::Plan& plan = *frame.mutable_signal()->mutable_plan();
  for (const Command& command : draft) {
    Route route = command.places;
    const PieceView* piece =
        command.pieces.empty() ? nullptr : find_entry(view.pieces, command.pieces[0]);
    if (piece != nullptr && !route.empty()) route.insert(route.begin(), piece->place);
    std::erase_if(route, [&](PlaceId place) { return index_of(place) >= board_size; });
    if (route.empty()) continue;
    pb::Signal::Route& out = *plan.add_routes();
    for (const PlaceId place : route) out.add_places(index_of(place));
  }
  shared_ = draft;
  is_sending_ = true;
  requests_.ask(std::move(frame), [this](const pb::ServerFrame& reply) {
    is_sending_ = false;
    is_refused_ = reply.has_refused();
    if (is_refused_) shared_.reset();
  });
}

void TeamSignals::on_presence(std::vector<Seat> allies) {
  if (allies == present_) return;
  present_ = std::move(allies);
  shared_.reset();
  std::erase_if(plans_,
                [&](const auto& plan) { return std::ranges::count(present_, plan.first) == 0; });
}

void TeamSignals::on_signal(const pb::Signal& signal) {
  const auto seat = static_cast<Seat>(signal.seat());
  if (signal.has_ping()) pings_[seat] = {PlaceId{signal.ping()}, ++ping_count_};
  if (!signal.has_plan()) return;
  std::vector<Route>& routes = plans_[seat];
  routes.clear();
  for (const pb::Signal::Route& route : signal.plan().routes()) {
    Route& places = routes.emplace_back();
    for (const std::uint32_t place : route.places()) places.push_back(PlaceId{place});
  }
}

void TeamSignals::on_lost() {
  on_presence({});
  is_sending_ = is_refused_ = false;
}

}  // namespace redoubt
