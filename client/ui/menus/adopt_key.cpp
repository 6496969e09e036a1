// The screen that a link with a player key leads to.
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "common/base/files.hpp"

namespace redoubt {
namespace {

/// Whoever made the link could play every seat that this device takes from then on. So the player
/// is asked first, since anyone can send such a link.
class AdoptKeyScreen : public Screen {
 public:
  AdoptKeyScreen(ScreenContext& context, ServerUrl link)
      : context_(context), link_(std::move(link)) {}

  Route draw(bool /*is_covered*/) override {
    Ui& ui = context_.ui;
    const Dialog dialog(ui, "adopt key", 480);
    text(ui, "Continue your games here?", Type::kHeading);
    text(ui, "This device and the one that showed this link will share all their games on " +
                 host_name(link_) + ".");
    text(ui,
         "Go on only if you made this link yourself. Whoever made it can see and play your seats.",
         Type::kBody, theme::kAccent);
    if (!fault_.empty()) text(ui, fault_, Type::kSmall, theme::kDanger);
    gap(ui, 4);
    if (button(ui, "Yes, it is my link",
               {.tone = ButtonLook::kPrimary, .width = kFill, .height = 40}))
      return adopt();
    return button(ui, "No", {.width = kFill, .height = 40}) ? Route(go::MainMenu{}) : Route();
  }

 private:
  Route adopt() try {
    context_.network.keys.replace(link_, link_.player_key);
    link_.player_key.clear();
    return link_.match.empty() ? Route(go::MyGames{link_}) : route_of_link(context_, link_);
  } catch (const InputError& error) {
    fault_ = error.what();
    return {};
  }

  ScreenContext& context_;
  ServerUrl link_;
  std::string fault_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::AdoptKey& route) {
  return std::make_unique<AdoptKeyScreen>(context, route.link);
}

Route route_of_link(const ScreenContext& context, const ServerUrl& link,
                    const std::optional<std::string>& name) {
  if (!link.player_key.empty()) return go::AdoptKey{link};
  return go::Match{context.saved_matches.for_invite(link, context.network.host_of(link), name)};
}

}  // namespace redoubt
