// The screen of one server: its public matches, a field for a private one's code, and a new game.
#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "client/link/server_link.hpp"
#include "client/ui/kit/durations.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"

namespace redoubt {
namespace {

std::string company_of(const pb::MatchInfo& match) {
  std::string words;
  for (const auto& seat : match.seats()) {
    if (!seat.player().empty()) words += (words.empty() ? "" : ", ") + seat.player();
  }
  const auto open = std::ranges::count_if(match.seats(), &pb::MatchInfo::Seat::open);
  words +=
      fmt::format("{}{} of {} seats open", words.empty() ? "" : "  ·  ", open, match.seats_size());
  const std::uint32_t clock = match.arrangement().clock_s();
  return clock == 0 ? words : fmt::format("{}  ·  {} a decision", words, duration_words(clock));
}

class BrowseScreen : public Screen {
 public:
  BrowseScreen(Stage& stage, const ServerUrl& server)
      : stage_(stage),
        server_(server),
        link_(stage.network.loop, *stage.network.address_of(server), stage.network.on_news),
        timer_(stage.network.loop) {
    ask();
  }

  Route draw(bool is_covered) override {
    Ui& ui = stage_.ui;
    const Page page(ui, venue_name(server_), 960, is_covered);
    Route route = page.wants_back() ? Route(go::MainMenu{}) : draw_tools();
    caption(ui, "Public matches");
    if (const auto obstacle = stage_.network.obstacle(server_, &link_.channel())) {
      describe(ui, *obstacle);
    } else if (!matches_ || matches_->matches().empty()) {
      text(ui, matches_ ? "There are none just now. Start one, and make it public." : "Asking…",
           Type::kBody, theme::kMuted);
    } else {
      for (const pb::MatchInfo& match : matches_->matches()) {
        if (draw_match(match)) route = route_to(match.code());
      }
    }
    return route;
  }

 private:
  void ask() {
    pb::ClientFrame frame;
    frame.mutable_list_matches();
    link_.ask(std::move(frame), [this](const pb::ServerFrame& reply) {
      matches_ = reply.matches();
      stage_.network.on_news();
      timer_.after(std::chrono::seconds(5), [this] { ask(); });
    });
  }

  Route draw_tools() {
    Ui& ui = stage_.ui;
    const Card card(ui, "tools", {0, ui.px(72)});
    row_label(ui, "Match code", 100);
    text_field(ui, "Code", code_, "From your invitation", 200);
    const bool is_entered = was_entered();
    ImGui::SameLine();
    const bool has_code = !match_code(code_).empty() &&
                          std::ranges::all_of(match_code(code_), [](unsigned char each) {
                            return std::isalnum(each) != 0;
                          });
    if (button(ui, "Go", {.height = 31, .enabled = has_code}) || (is_entered && has_code))
      return route_to(code_);
    ImGui::SameLine();
    align_right(ui, 180);
    return button(ui, "New game here", {.tone = ButtonLook::kPrimary, .width = 180, .height = 31})
               ? Route(go::NewGame{server_})
               : Route();
  }

  bool draw_match(const pb::MatchInfo& match) {
    Ui& ui = stage_.ui;
    const Card card(ui, match.code().c_str(), {0, ui.px(76)}, {24, 14});
    const float width = ImGui::GetContentRegionAvail().x / ui.scale() - 140;
    ImGui::BeginGroup();
    line(ui,
         fmt::format("{}: {}{}", capitalised(match.game()), match.board_name(),
                     match.phase() == pb::MatchInfo::LOBBY ? "" : " (under way)"),
         Type::kStrong, theme::kText, width);
    line(ui, company_of(match), Type::kSmall, theme::kMuted, width);
    ImGui::EndGroup();
    ImGui::SameLine();
    align_right(ui, 120);
    const bool has_room = std::ranges::any_of(match.seats(), &pb::MatchInfo::Seat::open);
    return button(ui, has_room ? "Join" : "Watch", {.width = 120, .height = 40});
  }

  Route route_to(std::string_view code) const {
    return go::Match{stage_.shelf.for_invite(server_.with_match(code), server_)};
  }

  Stage& stage_;
  ServerUrl server_;
  ServerLink link_;
  Timer timer_;
  std::optional<pb::Matches> matches_;
  std::string code_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(Stage& stage, const go::Browse& route) {
  return std::make_unique<BrowseScreen>(stage, route.server);
}

}  // namespace redoubt
