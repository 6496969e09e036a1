// The first screen: the logo, the games on offer, and the ways into one.
#include <algorithm>
#include <cmath>

#include "client/matches/game_list.hpp"
#include "client/matches/match_poller.hpp"
#include "client/ui/menus/board_picture.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "client/ui/painters/legend.hpp"
#include "common/base/version.hpp"

namespace redoubt {
namespace {

/// Each one that is asked about costs its server a connection.
std::vector<SavedMatch> recent_matches(const SavedMatches& saved) {
  constexpr std::size_t kMostAsked = 12;
  std::vector<SavedMatch> matches = saved.read().matches;
  matches.resize(std::min(matches.size(), kMostAsked));
  return matches;
}

class MainMenuScreen : public Screen {
 public:
  explicit MainMenuScreen(ScreenContext& context)
      : context_(context),
        games_(context.network, context.home),
        recent_(recent_matches(context.saved_matches)),
        poller_(context.network, recent_) {}

  Route draw(bool /*is_covered*/) override {
    Ui& ui = context_.ui;
    games_.update();
    context_.set_location("");
    const ImVec2 window = ui.window();
    if (!ui.is_compact()) {
      const float split = ui.px(400);
      const ImVec2 size{window.x - split - ui.px(96),
                        std::min(window.y - ui.px(64), (window.x - split) * 0.78F)};
      const ImVec2 middle = Rect{{split, 0}, window}.middle();
      draw_game({middle - size * 0.5F, middle + size * 0.5F});
      return draw_column({{0, 0}, {split, window.y}});
    }
    const bool is_upright = window.y > window.x;
    const ImVec2 corner = is_upright ? ImVec2(0, std::max(0.0F, window.y - grid_height_))
                                     : ImVec2(window.x - ui.px(340), 0);
    draw_game({{0, 0}, is_upright ? ImVec2(window.x, corner.y) : ImVec2(corner.x, window.y)});
    return draw_grid({corner, window});
  }

 private:
  struct Entry {
    const char* label;
    Route route;
    ButtonLook::Tone tone = ButtonLook::kPlain;
  };

  std::vector<Entry> entries() const {
    const ServerChoice& home = context_.home;
    const bool is_desktop = context_.network.local != nullptr;
    std::vector<Entry> all{{"Quick game", go::QuickGame{home, game_}, ButtonLook::kPrimary},
                           {"Tutorial", go::QuickGame{home, game_, true}},
                           {"New game", go::NewGame{home, game_}}};
    if (home) all.push_back({"Public matches", go::Browse{*home}});
    if (is_desktop) all.push_back({"Join a game", go::Connect{}});
    all.push_back({"My games", go::MyGames{}});
    if (context_.local_boards != nullptr) all.push_back({"Hex editor", go::Editor{}});
    all.push_back(
        {"Settings", go::Settings{}, is_desktop ? ButtonLook::kPlain : ButtonLook::kQuiet});
    if (is_desktop) all.push_back({"Quit", go::Quit{}, ButtonLook::kQuiet});
    return all;
  }

  bool draw_entry(const Entry& entry, float width) {
    Ui& ui = context_.ui;
    const bool is_chosen =
        button(ui, entry.label, {.tone = entry.tone, .width = width, .height = 44});
    if (!std::holds_alternative<go::MyGames>(entry.route)) return is_chosen;
    const auto due =
        std::ranges::count(recent_, MatchSummary::kYourTurn,
                           [&](const SavedMatch& match) { return poller_.summary(match).kind; });
    if (due == 0) return is_chosen;
    const std::string words = due == 1 ? "Your turn" : "Your turn × " + std::to_string(due);
    draw_pill(ui, *ImGui::GetWindowDrawList(),
              ImVec2(item_rect().high.x, item_rect().low.y) + ui.px(-50, 2), words, theme::kAccent);
    ui.mark("due", std::to_string(due), item_rect());
    return is_chosen;
  }

  Route draw_column(const Rect& where) {
    Ui& ui = context_.ui;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(56, 20));
    const Pane pane("main menu", where);
    ImGui::PopStyleVar();
    const auto all = entries();
    const float height = ui.px(220 + 52 * static_cast<float>(all.size()));
    ImGui::SetCursorPosY(std::max(ui.px(12), std::floor((ui.window().y - height) / 2)));
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(88)});
    ui.draw_art(*ImGui::GetWindowDrawList(), "icons/logo", item_rect().middle(), ui.px(88),
                theme::kAccent);
    centred(ui, "Redoubt", Type::kDisplay);
    gap(ui, 20);
    Route route;
    for (const Entry& entry : all) {
      if (draw_entry(entry, kFill)) route = entry.route;
    }
    gap(ui, 4);
    centred(ui, "Version " + std::string(product_version()), Type::kSmall, theme::kMuted);
    return route;
  }

  /// The first entry has a row of its own, and the others are in pairs.
  Route draw_grid(const Rect& where) {
    Ui& ui = context_.ui;
    const Pane pane("main menu", where);
    ImGui::SetCursorPosY(
        std::max(ui.px(12), std::floor((where.size().y - grid_height_) / 2) + ui.px(12)));
    const float top = ImGui::GetCursorPosY();
    icon(ui, "logo", 32, theme::kAccent);
    ImGui::SameLine();
    line(ui, "Redoubt", Type::kTitle);
    const float half = (room_left(ui) - 8) / 2;
    const auto all = entries();
    Route route;
    for (std::size_t at = 0; at < all.size(); ++at) {
      const bool starts_pair = at % 2 == 1 && at + 1 < all.size();
      if (draw_entry(all[at], starts_pair ? half : kFill)) route = all[at].route;
      if (starts_pair) ImGui::SameLine();
    }
    grid_height_ = ImGui::GetCursorPosY() - top + ui.px(18);
    return route;
  }

  void draw_game(const Rect& where) {
    Ui& ui = context_.ui;
    const Pane pane("game", where, ImGuiWindowFlags_NoBackground);
    const Offer* offer = game_.empty() ? games_.flagship() : games_.find(game_);
    if (offer != nullptr) {
      context_.use_pictures(offer->catalogue());
      draw_game_tabs(*offer);
      centred(ui, offer->catalogue().about(), Type::kBody, theme::kMuted);
      if (!offer->catalogue().secret_map())
        return picture_.draw(ui, games_.board(*offer), offer->catalogue());
      games_.samples().want(offer->board(), offer->catalogue());
      picture_.draw(ui, games_.samples().latest());
    } else if (const auto problem = games_.problem()) {
      ImGui::SetCursorPosY(std::floor(where.size().y * 0.4F));
      describe(ui, *problem);
    }
  }

  void draw_game_tabs(const Offer& chosen) {
    Ui& ui = context_.ui;
    std::vector<const Offer*> games;
    for (const Offer& offer : games_.offers()) {
      if (games_.find(offer.catalogue().game()) == &offer) games.push_back(&offer);
    }
    const float width = std::max(ui.is_compact() ? 68.0F : 84.0F,
                                 (room_left(ui) + 4) / static_cast<float>(games.size()) - 4);
    for (const Offer* offer : games) {
      if (offer != games.front()) same_line_if_room(ui.px(width) - 2, ui.px(4));
      const ButtonLook look{.tone = offer == &chosen ? ButtonLook::kPlain : ButtonLook::kQuiet,
                            .width = width,
                            .height = 40,
                            .type = ui.is_compact() ? Type::kLabel : Type::kHeading};
      if (button(ui, offer->catalogue().name(), look)) game_ = offer->catalogue().game();
      if (offer != &chosen) continue;
      const Rect tab = item_rect();
      ImGui::GetWindowDrawList()->AddRectFilled({tab.low.x, tab.high.y - ui.px(3)}, tab.high,
                                                theme::kAccent, ui.px(2));
    }
  }

  ScreenContext& context_;
  GameList games_;
  std::vector<SavedMatch> recent_;
  MatchPoller poller_;
  std::string game_;  ///< Empty for the flagship.
  BoardPicture picture_{60};
  float grid_height_ = 0;  ///< As of the last frame.
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::MainMenu& /*route*/) {
  return std::make_unique<MainMenuScreen>(context);
}

}  // namespace redoubt
