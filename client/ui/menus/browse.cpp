// The screen of one server: its public matches, a field for a private one's code, and a new game.
#include <algorithm>

#include <fmt/format.h>

#include "client/link/public_matches.hpp"
#include "client/ui/kit/capitals.hpp"
#include "client/ui/kit/durations.hpp"
#include "client/ui/kit/text_field.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"

namespace redoubt {
namespace {

std::string describe_seats(const pb::MatchInfo& match) {
  std::string words;
  for (const auto& seat : match.seats()) {
    if (!seat.player().empty()) words += (words.empty() ? "" : ", ") + seat.player();
  }
  const auto open = std::ranges::count_if(match.seats(), &pb::MatchInfo::Seat::open);
  words +=
      fmt::format("{}{} of {} seats open", words.empty() ? "" : "  ·  ", open, match.seats_size());
  const std::uint32_t clock = match.arrangement().clock_s();
  return clock == 0 ? words : fmt::format("{}  ·  {} a turn", words, duration_words(clock));
}

void draw_silent_nodes(Ui& ui, const std::vector<NodeNumber>& nodes) {
  icon(ui, "warning", 18, theme::kAccent);
  ImGui::SameLine(0, ui.px(8));
  text(ui, nodes.size() == 1
               ? fmt::format("Node {} did not answer, so its matches are missing. Still trying…",
                             nodes[0])
               : fmt::format("Nodes {} did not answer, so their matches are missing. Still trying…",
                             fmt::join(nodes, ", ")));
}

class BrowseScreen : public Screen {
 public:
  BrowseScreen(ScreenContext& context, const ServerUrl& server)
      : context_(context),
        server_(server),
        list_(context.network.loop, *context.network.address_of(server),
              context.network.on_change) {}

  Route draw(bool is_covered) override {
    Ui& ui = context_.ui;
    context_.set_location("#matches");
    const Page page(ui, host_name(server_), 960, is_covered);
    Route route = page.wants_back() ? Route(go::MainMenu{}) : draw_tools();
    caption(ui, "Public matches");
    if (const auto problem = context_.network.problem(server_, list_.channel())) {
      describe(ui, *problem);
      return route;
    }
    const auto silent = list_.silent_nodes();
    if (!silent.empty()) draw_silent_nodes(ui, silent);
    const auto entries = list_.entries();
    if (entries.empty() && silent.empty()) {
      text(
          ui,
          list_.is_asking() ? "Asking…" : "There are none just now. Start one, and make it public.",
          Type::kBody, theme::kMuted);
    }
    for (const auto& [match, link] : entries) {
      // Two nodes have the same code once a match has been copied from one to the other.
      ImGui::PushID(link.prefix.c_str());
      if (draw_match(match)) route = route_to(link);
      ImGui::PopID();
    }
    return route;
  }

 private:
  Route draw_tools() {
    Ui& ui = context_.ui;
    const bool is_narrow = ui.window().x < ui.px(640);
    const Card card(
        ui, "tools",
        {0, ui.px(ui.is_compact() ? 24 : 40) + ImGui::GetFrameHeight() * (is_narrow ? 2.0F : 1.0F) +
                ui.px(is_narrow ? 9 : 1)});
    row_label(ui, "Match code", 100);
    const FieldLook field{"From your invitation", is_narrow ? room_left(ui) - 60 : 200};
    const bool is_entered = text_field(ui, "Code", code_, field).is_entered;
    ImGui::SameLine();
    const auto code = code_as_heard(code_);
    const bool is_clicked = button(ui, "Go", {.height = 31, .enabled = code.has_value()});
    if (code && (is_clicked || is_entered)) return route_to(server_.with_match(*code));
    if (!is_narrow) {
      ImGui::SameLine();
      align_right(ui, 180);
    }
    const ButtonLook look{.tone = ButtonLook::kPrimary, .width = kFill, .height = 31};
    return button(ui, "New game here", look) ? Route(go::NewGame{server_}) : Route();
  }

  bool draw_match(const pb::MatchInfo& match) {
    Ui& ui = context_.ui;
    const Card card(ui, match.code().c_str(), {0, ui.px(76)}, {24, 14});
    const float button_width = ui.is_compact() ? 76 : 120;
    const float width = room_left(ui) - button_width - 12;
    ImGui::BeginGroup();
    line(ui,
         fmt::format("{}: {}{}", capitalised(match.game()), match.board_name(),
                     match.phase() == pb::MatchInfo::LOBBY ? "" : " (under way)"),
         Type::kStrong, theme::kText, width);
    line(ui, describe_seats(match), Type::kSmall, theme::kMuted, width);
    ImGui::EndGroup();
    ImGui::SameLine();
    align_right(ui, button_width);
    const bool has_room = std::ranges::any_of(match.seats(), &pb::MatchInfo::Seat::open);
    return button(ui, has_room ? "Join" : "Watch", {.width = button_width, .height = 40});
  }

  Route route_to(const ServerUrl& link) const {
    ServerUrl host = server_;
    host.prefix = link.prefix;
    return go::Match{context_.saved_matches.for_invite(link, host)};
  }

  ScreenContext& context_;
  ServerUrl server_;
  PublicMatches list_;
  std::string code_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::Browse& route) {
  return std::make_unique<BrowseScreen>(context, route.server);
}

}  // namespace redoubt
