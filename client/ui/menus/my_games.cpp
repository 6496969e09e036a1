// The list of saved matches, with those that wait for the player marked.
#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "client/matches/match_poller.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "common/base/files.hpp"

namespace redoubt {
namespace {

std::string date_of(std::time_t time) {
  const std::tm parts = fmt::localtime(time);
  return fmt::format("{} {:%b %Y, %H:%M}", parts.tm_mday, parts);
}

std::string details_of(const SavedMatch& match) {
  std::vector<std::string> names;
  names.reserve(match.seats.size());
  for (const SavedSeat& seat : match.seats) names.push_back(seat.credentials.name);
  if (names.empty()) names.emplace_back("Watching");
  return fmt::format("{}  ·  on {}  ·  {}", fmt::join(names, ", "), host_name(match.host),
                     date_of(match.begun));
}

Colour colour_of(const MatchSummary& summary) {
  if (summary.kind == MatchSummary::kYourTurn) return theme::kAccent;
  return summary.kind == MatchSummary::kTrouble ? theme::kDanger : theme::kMuted;
}

class MyGamesScreen : public Screen {
 public:
  explicit MyGamesScreen(ScreenContext& context)
      : context_(context),
        saved_(context.saved_matches.read()),
        poller_(context.network, saved_.matches) {}

  Route draw(bool is_covered) override {
    Route route = draw_list(is_covered || to_forget_);
    if (to_forget_) draw_confirmation();
    return route;
  }

 private:
  Route draw_list(bool is_covered) {
    Ui& ui = context_.ui;
    const Page page(ui, "My games", 960, is_covered);
    Route route = page.wants_back() ? Route(go::MainMenu{}) : Route();
    ImGui::BeginChild("matches");
    for (const SavedMatch& match : saved_.matches) {
      if (draw_row(match)) route = go::Match{match};
    }
    if (saved_.matches.empty()) {
      gap(ui, 160);
      centred(ui, "No games yet", Type::kHeading);
      centred(ui,
              "Every game that you start or join is kept here, so that you can come back to it.",
              Type::kBody, theme::kMuted);
    }
    for (const std::string& fault : saved_.faults) {
      gap(ui, 8);
      describe(ui, {"A saved game has been left as it is", fault});
    }
    ImGui::EndChild();
    return route;
  }

  /// Returns whether to open the match.
  bool draw_row(const SavedMatch& match) {
    Ui& ui = context_.ui;
    const MatchSummary& summary = poller_.summary(match);
    const Card card(ui, match.id.c_str(), {0, ui.px(78)}, {20, 14});
    const float room = ImGui::GetContentRegionAvail().x / ui.scale() - 230;
    const ImVec2 start = ImGui::GetCursorPos();
    const std::string& title = match.title.empty() ? match.code : match.title;
    line(ui, title, Type::kHeading, theme::kText, room * 0.6F);
    ImGui::SameLine(0, ui.px(14));
    ImGui::SetCursorPosY(start.y + ui.px(3));
    line(ui, summary.words, Type::kStrong, colour_of(summary),
         room - (ImGui::GetCursorPosX() - start.x) / ui.scale());
    line(ui, details_of(match), Type::kSmall, theme::kMuted, room);

    ImGui::SetCursorPos(start + ui.px(0, 7));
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
    text(ui, "This deletes the only key to your seat. There is no way back.");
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
  MatchPoller poller_;
  std::optional<SavedMatch> to_forget_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::MyGames& /*route*/) {
  return std::make_unique<MyGamesScreen>(context);
}

}  // namespace redoubt
