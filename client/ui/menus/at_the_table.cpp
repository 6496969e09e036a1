// A match from first contact on: the wait, the lobby, then each local seat's board in its turn.
#include <algorithm>

#include "client/profile/hot_seat.hpp"
#include "client/ui/menus/hand_over.hpp"
#include "client/ui/menus/lobby.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"

namespace redoubt {
namespace {

bool can_be_shown(const MatchLink* link) {
  return link->seat().board() && link->seat().sync().revision() != 0;
}

class TableScreen : public Screen {
 public:
  TableScreen(Stage& stage, SavedMatch match)
      : stage_(stage),
        sitting_(stage.network, stage.shelf, std::move(match)),
        lobby_(stage.ui, stage.network, sitting_, stage.player) {}

  Route draw(bool is_covered) override {
    sitting_.update();
    const bool has_mishap = !sitting_.mishap().empty();
    Route route = draw_stage(is_covered || has_mishap);
    if (has_mishap && draw_notice(stage_.ui, {"That did not work", sitting_.mishap()}))
      sitting_.dismiss_mishap();
    sitting_.update();
    return sitting_.rematch() ? go::Match{*sitting_.rematch()} : route;
  }

 private:
  Route draw_stage(bool is_covered) {
    const auto obstacle = sitting_.obstacle();
    const bool is_stopped = obstacle && obstacle->is_final;
    if (boards_.empty()) lay_out_boards();
    if (!is_stopped && !boards_.empty()) return draw_play(is_covered);
    was_in_lobby_ = !is_stopped && is_in_lobby();
    const bool leaves = was_in_lobby_
                            ? lobby_.draw(is_covered)
                            : draw_wait(stage_.ui, "Setting the table…", obstacle, is_covered);
    return leaves ? Route(go::MainMenu{}) : Route();
  }

  bool is_in_lobby() const {
    const MatchLink* front = sitting_.front();
    // Seats that were chosen beforehand must not show as open while they are being taken.
    if (front == nullptr || (sitting_.is_joining() && !was_in_lobby_)) return false;
    const pb::MatchInfo& match = front->seat().match();
    if (match.phase() != pb::MatchInfo::LOBBY)
      return sitting_.saved().seats.empty() && !lobby_.is_watching();
    // A match whose open seats are all being taken from here is about to start.
    for (int number = 0; number < match.seats_size(); ++number) {
      const auto is_own = [&](const SavedSeat& seat) {
        return seat.credentials.seat == static_cast<Seat>(number);
      };
      const pb::MatchInfo::Seat& seat = match.seats(number);
      if (seat.open() && std::ranges::none_of(sitting_.saved().seats, is_own)) return true;
    }
    return false;
  }

  void lay_out_boards() {
    if (sitting_.is_joining() || sitting_.front() == nullptr) return;
    std::vector<MatchLink*> links = sitting_.seats();
    if (links.empty() && lobby_.is_watching()) links.push_back(sitting_.front());
    if (!std::ranges::all_of(links, can_be_shown)) return;
    links_ = std::move(links);
    for (MatchLink* link : links_)
      boards_.push_back(std::make_unique<MatchScreen>(stage_.ui, *link, stage_.match_preferences));
  }

  void pass_the_screen() {
    std::vector<LocalSeat> seats;
    bool is_over = false;
    for (std::size_t at = 0; at < links_.size(); ++at) {
      const SeatLink& link = links_[at]->seat();
      seats.push_back(
          {must_decide(link.seat(), link.view().status), boards_[at]->is_playing_out()});
      is_over = is_over || link.view().status.result;
    }
    const auto before = std::pair(hot_seat_.shown(), hot_seat_.called());
    hot_seat_.update(seats, is_over);
    if (before == std::pair(hot_seat_.shown(), hot_seat_.called())) return;
    stage_.ui.redraw();
    if (!hot_seat_.shown() && hot_seat_.called()) stage_.ui.call_attention();
  }

  Route draw_play(bool is_covered) {
    if (!hot_seat_.shown()) pass_the_screen();
    if (!hot_seat_.shown()) {
      const HandOverAnswer answer = draw_hand_over(stage_.ui, links_, hot_seat_.called());
      if (answer.claimed) hot_seat_.show(*answer.claimed);
      return answer.leaves ? Route(go::MainMenu{}) : Route();
    }
    const MatchScreen::Wish wish = boards_[*hot_seat_.shown()]->draw(is_covered);
    pass_the_screen();
    if (wish == MatchScreen::Wish::kRematch) sitting_.ask_for_rematch();
    if (wish == MatchScreen::Wish::kLeave) return go::MainMenu{};
    return wish == MatchScreen::Wish::kSettings ? Route(go::Settings{}) : Route();
  }

  Stage& stage_;
  Sitting sitting_;
  Lobby lobby_;
  bool was_in_lobby_ = false;
  HotSeat hot_seat_;
  std::vector<MatchLink*> links_;
  std::vector<std::unique_ptr<MatchScreen>> boards_;  ///< One for each link.
};

}  // namespace

std::unique_ptr<Screen> open_screen(Stage& stage, const go::Match& route) {
  return std::make_unique<TableScreen>(stage, route.match);
}

}  // namespace redoubt
