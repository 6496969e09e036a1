// The list of saved matches, with those that wait for the player marked.
#include <algorithm>
#include <ctime>
#include <list>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "client/matches/match_poller.hpp"
#include "client/matches/seat_finder.hpp"
#include "client/ui/kit/durations.hpp"
#include "client/ui/menus/device_dialog.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "common/base/files.hpp"

namespace redoubt {
namespace {

std::string date_of(std::time_t time) {
  const std::tm parts = fmt::localtime(time);
  return fmt::format("{} {:%b %Y, %H:%M}", parts.tm_mday, parts);
}

std::string details_of(const SavedMatch& match, const std::string& others = "") {
  std::vector<std::string> names;
  names.reserve(match.seats.size());
  for (const SavedSeat& seat : match.seats) names.push_back(seat.credentials.name);
  if (names.empty()) names.emplace_back("Watching");
  return fmt::format("{}{}  ·  on {}  ·  {}", fmt::join(names, ", "),
                     others.empty() ? "" : " with " + others, host_name(match.host),
                     date_of(match.begun));
}

Colour colour_of(const MatchSummary& summary) {
  if (summary.kind == MatchSummary::kYourTurn) return theme::kAccent;
  return summary.kind == MatchSummary::kTrouble ? theme::kDanger : theme::kMuted;
}

class MyGamesScreen : public Screen {
 public:
  MyGamesScreen(ScreenContext& context, const ServerChoice& also) : context_(context) {
    read_saved();
    add_server(also);
    add_server(context.home);
    for (const SavedMatch& match : saved_.matches) add_server(match.host);
  }

  Route draw(bool is_covered) override {
    context_.set_location("#games");
    for (SeatFinder& finder : finders_) {
      if (!finder.update().empty()) read_saved();
    }
    Route route = draw_list(is_covered || to_forget_ || device_dialog_);
    if (to_forget_) draw_confirmation();
    if (device_dialog_ && !device_dialog_->draw(context_.ui)) device_dialog_.reset();
    return route;
  }

 private:
  void read_saved() {
    saved_ = context_.saved_matches.read();
    poller_.emplace(context_.network, saved_.matches);
  }

  void add_server(const ServerChoice& host) {
    if (!host || std::ranges::count(servers_, at_any_node(*host)) > 0) return;
    finders_.emplace_back(context_.network, context_.saved_matches,
                          servers_.emplace_back(at_any_node(*host)));
  }

  Route draw_list(bool is_covered) {
    Ui& ui = context_.ui;
    const Page page(ui, "My games", 960, is_covered);
    Route route = page.wants_back() ? Route(go::MainMenu{}) : Route();
    if (!servers_.empty() &&
        button(ui, "Use on another device", {.width = ui.is_compact() ? kFill : 0, .height = 36}))
      device_dialog_.emplace(context_.network.keys, servers_);
    ImGui::BeginChild("matches");
    for (const SavedMatch& match : saved_.matches) {
      if (draw_row(match)) route = go::Match{match};
    }
    if (saved_.matches.empty() && std::ranges::none_of(finders_, &SeatFinder::is_asking)) {
      gap(ui, ui.is_compact() ? 40 : 160);
      centred(ui, "No games yet", Type::kHeading);
      centred(ui,
              "Every game that you start or join is kept here, so that you can come back to it.",
              Type::kBody, theme::kMuted);
    }
    for (const std::string& fault : saved_.faults) {
      gap(ui, 8);
      describe(ui, {"A saved game has been left as it is", fault});
    }
    for (const SeatFinder& finder : finders_) {
      if (!finder.fault().empty())
        describe(ui, {"Games from your other devices may be missing", finder.fault()});
    }
    ImGui::EndChild();
    return route;
  }

  /// Returns whether to open the match.
  bool draw_row(const SavedMatch& match) {
    Ui& ui = context_.ui;
    const MatchSummary& summary = poller_->summary(match);
    const bool is_narrow = ui.window().x < ui.px(640);
    const Card card(ui, match.id.c_str(), {0, ui.px(is_narrow ? 150 : 80)}, {20, 14});
    const float room = room_left(ui) - (is_narrow ? 0.0F : 230.0F);
    const ImVec2 start = ImGui::GetCursorPos();
    const std::string& title = match.title.empty() ? match.code : match.title;
    line(ui, title, Type::kHeading, theme::kText, room * (is_narrow ? 1 : 0.6F));
    if (!is_narrow) {
      ImGui::SameLine(0, ui.px(14));
      ImGui::SetCursorPosY(start.y + ui.px(3));
    }
    const std::string clock =
        summary.seconds_left ? fmt::format("  ·  {} left", countdown_words(*summary.seconds_left))
                             : "";
    line(ui, summary.words + clock, Type::kStrong, colour_of(summary),
         room - (ImGui::GetCursorPosX() - start.x) / ui.scale());
    line(ui, details_of(match, summary.others), Type::kSmall, theme::kMuted, room);

    if (!is_narrow) ImGui::SetCursorPos(start + ui.px(0, 7));
    align_right(ui, 212);
    if (button(ui, "Forget", {.tone = ButtonLook::kQuiet, .width = 84, .height = 36}))
      to_forget_ = match;
    ImGui::SameLine();
    const bool is_due = summary.kind == MatchSummary::kYourTurn;
    return button(
        ui, summary.kind == MatchSummary::kOver ? "Review" : "Continue",
        {.tone = is_due ? ButtonLook::kPrimary : ButtonLook::kPlain, .width = 120, .height = 36});
  }

  void draw_confirmation() {
    Ui& ui = context_.ui;
    const Dialog dialog(ui, "forget", 500);
    text(ui, "Forget this game?", Type::kHeading);
    text(ui, details_of(*to_forget_), Type::kSmall, theme::kMuted);
    text(ui, to_forget_->host ? "It leaves this list, and its unsent plan is lost. Keep its link "
                                "if you may want to come back."
                              : "This deletes the only key to your seat. There is no way back.");
    gap(ui, 8);
    align_right(ui, 288);
    const bool forgets = button(ui, "Forget for good", {.width = 160, .height = 36});
    ImGui::SameLine();
    const bool keeps =
        button(ui, "Keep it", {.tone = ButtonLook::kPrimary, .width = 120, .height = 36});
    if (forgets) forget(*to_forget_);
    if (forgets || keeps || ui.pressed(Key::kEscape)) to_forget_.reset();
  }

  void forget(const SavedMatch& match) {
    try {
      context_.saved_matches.forget(match);
      std::erase_if(saved_.matches, [&](const SavedMatch& each) { return each.id == match.id; });
    } catch (const InputError& error) {
      saved_.faults.emplace_back(error.what());
    }
  }

  ScreenContext& context_;
  SavedMatches::Contents saved_;
  std::optional<MatchPoller> poller_;
  std::vector<ServerUrl> servers_;
  std::list<SeatFinder> finders_;
  std::optional<DeviceDialog> device_dialog_;
  std::optional<SavedMatch> to_forget_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::MyGames& route) {
  return std::make_unique<MyGamesScreen>(context, route.also);
}

}  // namespace redoubt
