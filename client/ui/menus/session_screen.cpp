// A match from first contact on: the wait, the lobby, then each local seat's board in its turn.
#include <algorithm>

#include "client/matches/hot_seat.hpp"
#include "client/matches/seat_finder.hpp"
#include "client/ui/menus/alerts_dialog.hpp"
#include "client/ui/menus/device_dialog.hpp"
#include "client/ui/menus/hand_over.hpp"
#include "client/ui/menus/lobby.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"

namespace redoubt {
namespace {

bool can_be_shown(const MatchLink* link) {
  return link->seat().board() && link->seat().sync().revision() != 0;
}

class SessionScreen : public Screen {
 public:
  SessionScreen(ScreenContext& context, SavedMatch match)
      : context_(context),
        session_(context.network, context.saved_matches, std::move(match)),
        lobby_(context, session_) {
    const SavedMatch& saved = session_.saved();
    if (saved.host && saved.seats.empty() && !saved.create)
      finder_.emplace(context.network, context.saved_matches, *saved.host, saved.code);
  }

  Route draw(bool is_covered) override {
    session_.update();
    if (const MatchLink* link = session_.main_link())
      context_.use_pictures(link->seat().catalogue());
    const std::optional<Problem> notice = session_.notice();
    if (auto found = finder_ && session_.saved().seats.empty() ? finder_->update()
                                                               : std::vector<SavedMatch>();
        !found.empty())
      return go::Match{std::move(found[0])};
    name_page();
    Route route =
        draw_phase(is_covered || notice || is_inviting_ || device_dialog_ || alerts_dialog_);
    send_alert_choices(context_, session_);
    if (lobby_.is_watching()) session_.name_spectator(lobby_.spectator_name());
    if (!notice) draw_dialogs();
    if (notice && draw_notice(context_.ui, *notice)) session_.dismiss_notice();
    session_.update();
    return session_.rematch() ? go::Match{*session_.rematch()} : route;
  }

 private:
  void name_page() const {
    const SavedMatch& saved = session_.saved();
    PageName& page = context_.ui.page();
    // A secret in the address stays there until its seat has been saved.
    if (saved.host && !saved.code.empty() && !session_.is_joining())
      page.location = saved.host->with_match(saved.code).path();
    const MatchLink* link = session_.main_link();
    if (link == nullptr) return;
    const bool is_own_turn = std::ranges::any_of(session_.seats(), [](const MatchLink* each) {
      const SeatLink& seat = each->seat();
      return must_decide(seat.seat(), seat.view().status) &&
             entry_of(seat.match().seats(), seat.seat()).bot().empty();
    });
    page.title =
        (is_own_turn ? "Your turn · " : "") + link->seat().catalogue().name() + " · Redoubt";
  }

  void draw_dialogs() {
    Ui& ui = context_.ui;
    if (device_dialog_ && !device_dialog_->draw(ui)) device_dialog_.reset();
    if (alerts_dialog_ &&
        (session_.seats().empty() || !alerts_dialog_->draw(session_.main_link()->seat())))
      alerts_dialog_.reset();
    if (!is_inviting_ || session_.main_link() == nullptr) return;
    const Dialog dialog(ui, "invite", 460);
    is_inviting_ = !dialog_heading(ui, "Invite link") && !ui.pressed(Key::kEscape);
    invite_.draw(ui, session_);
  }

  Route draw_phase(bool is_covered) {
    const auto problem = session_.problem();
    const bool is_stopped = problem && problem->is_final;
    if (boards_.empty()) lay_out_boards();
    if (!is_stopped && !boards_.empty()) return draw_play(is_covered);
    was_in_lobby_ =
        !is_stopped && is_in_lobby() && (was_in_lobby_ || !finder_ || !finder_->is_asking());
    const bool leaves = was_in_lobby_
                            ? lobby_.draw(is_covered)
                            : draw_wait(context_.ui, "Starting the match…", problem, is_covered);
    if (lobby_.take_wish_for_alerts()) alerts_dialog_.emplace(context_);
    return leaves ? Route(go::MainMenu{}) : Route();
  }

  bool is_in_lobby() const {
    const MatchLink* front = session_.main_link();
    // Seats that were chosen beforehand must not show as open while they are being taken.
    if (front == nullptr || (session_.is_joining() && !was_in_lobby_)) return false;
    const pb::MatchInfo& match = front->seat().match();
    if (match.phase() != pb::MatchInfo::LOBBY)
      return session_.saved().seats.empty() && !lobby_.is_watching();
    // A match whose open seats are all being taken from here is about to start.
    for (int number = 0; number < match.seats_size(); ++number) {
      const auto is_own = [&](const SavedSeat& seat) {
        return seat.credentials.seat == static_cast<Seat>(number);
      };
      const pb::MatchInfo::Seat& seat = match.seats(number);
      if (seat.not_ready()) return true;
      if (seat.open() && std::ranges::none_of(session_.saved().seats, is_own)) return true;
    }
    return false;
  }

  void lay_out_boards() {
    if (session_.is_joining() || session_.main_link() == nullptr) return;
    std::vector<MatchLink*> links = session_.seats();
    if (links.empty() && lobby_.is_watching()) links.push_back(session_.main_link());
    if (!std::ranges::all_of(links, can_be_shown)) return;
    links_ = std::move(links);
    MatchAudit::RunRules run_rules;
    if (LocalServer* local = context_.network.local)
      run_rules = std::bind_front(&LocalServer::check_match, local);
    for (MatchLink* link : links_)
      boards_.push_back(
          std::make_unique<MatchScreen>(context_.ui, *link, context_.match_preferences,
                                        session_.saved().host.has_value(), run_rules));
  }

  void pass_the_screen() {
    std::vector<LocalSeat> seats;
    bool is_over = false;
    for (std::size_t at = 0; at < links_.size(); ++at) {
      const SeatLink& link = links_[at]->seat();
      seats.push_back({must_decide(link.seat(), link.view().status),
                       boards_[at]->has_unshown_events(),
                       entry_of(link.catalogue().sides(), link.seat()).team()});
      is_over = is_over || link.view().status.result;
    }
    const auto before = std::pair(hot_seat_.shown(), hot_seat_.called());
    hot_seat_.update(seats, is_over);
    if (before == std::pair(hot_seat_.shown(), hot_seat_.called())) return;
    context_.ui.redraw();
    if (!hot_seat_.shown() && hot_seat_.called()) context_.ui.call_attention();
    // What happened meanwhile has been shown on the ally's board.
    if (before.first && hot_seat_.shown() && hot_seat_.shown() != before.first)
      boards_[*hot_seat_.shown()]->skip_to_present();
  }

  Route draw_play(bool is_covered) {
    if (!hot_seat_.shown()) pass_the_screen();
    if (!hot_seat_.shown()) {
      const HandOverAnswer answer = draw_hand_over(context_.ui, links_, hot_seat_.called());
      if (answer.claimed) hot_seat_.show(*answer.claimed);
      return answer.leaves ? Route(go::MainMenu{}) : Route();
    }
    const MatchScreen::Request request = boards_[*hot_seat_.shown()]->draw(is_covered);
    pass_the_screen();
    if (request == MatchScreen::Request::kRematch) session_.ask_for_rematch(false);
    if (request == MatchScreen::Request::kSwappedRematch) session_.ask_for_rematch(true);
    if (request == MatchScreen::Request::kAlerts) alerts_dialog_.emplace(context_);
    if (request == MatchScreen::Request::kInvite) is_inviting_ = true;
    if (const SavedMatch& saved = session_.saved(); request == MatchScreen::Request::kOtherDevice)
      device_dialog_.emplace(context_.network.keys,
                             std::vector{saved.host->with_match(saved.code)});
    if (request == MatchScreen::Request::kLeave) return go::MainMenu{};
    if (request == MatchScreen::Request::kQuickGame)
      return go::QuickGame{session_.saved().host, links_[0]->seat().match().game()};
    return request == MatchScreen::Request::kSettings ? Route(go::Settings{}) : Route();
  }

  ScreenContext& context_;
  MatchSession session_;
  Lobby lobby_;
  std::optional<SeatFinder> finder_;  ///< For a seat that was taken on another device.
  InviteView invite_;
  bool is_inviting_ = false;
  std::optional<DeviceDialog> device_dialog_;
  std::optional<AlertsDialog> alerts_dialog_;
  bool was_in_lobby_ = false;
  HotSeat hot_seat_;
  std::vector<MatchLink*> links_;
  std::vector<std::unique_ptr<MatchScreen>> boards_;  ///< One for each link.
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::Match& route) {
  return std::make_unique<SessionScreen>(context, route.match);
}

}  // namespace redoubt
