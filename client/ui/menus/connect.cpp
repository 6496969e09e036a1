// The screen that takes an invite link or a server's address.
#include "client/ui/kit/text_field.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

class ConnectScreen : public Screen {
 public:
  explicit ConnectScreen(ScreenContext& context)
      : context_(context), link_(context.home ? context.home->link() : "") {}

  Route draw(bool is_covered) override {
    Ui& ui = context_.ui;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(28, 24));
    const Pane pane("connect", ui.window() * 0.5F, {0.5F, 0.5F}, ui.px(620));
    ImGui::PopStyleVar();
    text(ui, "Join a game", Type::kTitle);
    text(ui,
         "Paste the invite link that you were sent. Or give a server's address, to see its public "
         "matches or start one.",
         Type::kBody, theme::kMuted);
    gap(ui, 4);
    const bool is_entered = draw_field();
    if (!fault_.empty()) text(ui, fault_, Type::kBody, theme::kDanger);
    gap(ui, 8);

    align_right(ui, 248);
    if (button(ui, "Back", {.width = 120, .height = 36}) ||
        (!is_covered && ui.pressed(Key::kEscape)))
      return go::MainMenu{};
    ImGui::SameLine();
    const bool has_text = !trimmed(link_).empty();
    const ButtonLook look{
        .tone = ButtonLook::kPrimary, .width = 120, .height = 36, .enabled = has_text};
    return button(ui, "Connect", look) || (is_entered && has_text) ? follow_link() : Route();
  }

 private:
  bool draw_field() {
    Ui& ui = context_.ui;
    const FieldResult field = text_field(ui, "Link", link_,
                                         {.hint = "http://HOST:PORT/m/CODE",
                                          .width = room_left(ui) - 88,
                                          .takes_focus = is_opening(ui)});
    if (field.is_changed) fault_.clear();
    ImGui::SameLine();
    if (button(ui, "Paste", {.width = kFill, .height = 31})) {
      link_ = printable(trimmed(ui.platform().clipboard()));
      fault_.clear();
    }
    return field.is_entered;
  }

  Route follow_link() {
    try {
      const ServerUrl url = ServerUrl::parse(link_);
      if (!url.match.empty() || !url.player_key.empty()) return route_of_link(context_, url);
      const ServerChoice host = context_.network.host_of(url);
      return host ? Route(go::Browse{*host}) : Route(go::NewGame{});
    } catch (const InputError& error) {
      fault_ = error.what();
      return {};
    }
  }

  ScreenContext& context_;
  std::string link_;
  std::string fault_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::Connect& /*route*/) {
  return std::make_unique<ConnectScreen>(context);
}

}  // namespace redoubt
