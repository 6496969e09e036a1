// The first screen: the logo, the ways into a game, and the flagship's board.
#include <algorithm>
#include <cmath>

#include "client/matches/game_list.hpp"
#include "client/ui/menus/board_picture.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "common/base/version.hpp"

namespace redoubt {
namespace {

class MainMenuScreen : public Screen {
 public:
  explicit MainMenuScreen(ScreenContext& context)
      : context_(context), games_(context.network, context.home) {}

  Route draw(bool /*is_covered*/) override {
    Ui& ui = context_.ui;
    games_.update();
    const float split = std::min(ui.px(400), ui.window().x);
    if (ui.window().x - split > ui.px(240)) draw_board({{split, 0}, ui.window()});

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(56, 20));
    const Pane pane("main menu", {{0, 0}, {split, ui.window().y}});
    ImGui::PopStyleVar();
    ImGui::SetCursorPosY(std::max(ui.px(12), std::floor((ui.window().y - ui.px(584)) / 2)));
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(88)});
    ui.draw_art(*ImGui::GetWindowDrawList(), "icons/logo", item_rect().middle(), ui.px(88),
                theme::kAccent);
    centred(ui, "Redoubt", Type::kDisplay);
    gap(ui, 20);
    Route route = draw_buttons();
    gap(ui, 4);
    centred(ui, "Version " + std::string(product_version()), Type::kSmall, theme::kMuted);
    return route;
  }

 private:
  Route draw_buttons() {
    Route route;
    const auto entry = [&](std::string_view label, ButtonLook::Tone tone, Route target) {
      if (button(context_.ui, label, {.tone = tone, .width = kFill, .height = 44}))
        route = std::move(target);
    };
    entry("Quick game", ButtonLook::kPrimary, go::QuickGame{context_.home});
    entry("Tutorial", ButtonLook::kPlain, go::QuickGame{context_.home, "", true});
    entry("New game", ButtonLook::kPlain, go::NewGame{context_.home});
    entry("Join a game", ButtonLook::kPlain, go::Connect{});
    entry("My games", ButtonLook::kPlain, go::MyGames{});
    entry("Settings", ButtonLook::kPlain, go::Settings{});
    entry("Quit", ButtonLook::kQuiet, go::Quit{});
    return route;
  }

  void draw_board(const Rect& where) {
    Ui& ui = context_.ui;
    const ImVec2 size{where.size().x - ui.px(96),
                      std::min(where.size().y - ui.px(64), where.size().x * 0.72F)};
    const Pane pane("flagship", {where.middle() - size * 0.5F, where.middle() + size * 0.5F},
                    ImGuiWindowFlags_NoBackground);
    if (const Offer* offer = games_.flagship()) {
      context_.use_pictures(offer->catalogue());
      centred(ui, offer->catalogue().name(), Type::kTitle);
      centred(ui, offer->catalogue().about(), Type::kBody, theme::kMuted);
      gap(ui, 4);
      picture_.draw(ui, games_.board(*offer), offer->catalogue());
    } else if (const auto problem = games_.problem()) {
      ImGui::SetCursorPosY(std::floor(size.y * 0.4F));
      describe(ui, *problem);
    }
  }

  ScreenContext& context_;
  GameList games_;
  BoardPicture picture_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::MainMenu& /*route*/) {
  return std::make_unique<MainMenuScreen>(context);
}

}  // namespace redoubt
