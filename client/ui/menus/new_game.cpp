// The screen on which a match is set up: where, which game and board, who plays, and how.
#include <algorithm>
#include <climits>

#include "client/profile/game_list.hpp"
#include "client/profile/match_plan.hpp"
#include "client/ui/kit/durations.hpp"
#include "client/ui/menus/board_picture.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "common/base/files.hpp"

namespace redoubt {
namespace {

constexpr float kChoiceLabel = 80;
constexpr float kSeatLabel = 170;

void draw_chair(Ui& ui, const pb::Catalogue& catalogue, const pb::Side& side,
                MatchPlan::Chair& chair) {
  using Chair = MatchPlan::Chair;
  static const std::vector<std::string> kinds{"Human here", "Open seat", "Bot"};
  side_label(ui, side, kSeatLabel);
  std::size_t kind = chair.kind;
  if (choice(ui, side.name(), kind, kinds, 150)) chair.kind = static_cast<Chair::Kind>(kind);
  ImGui::SameLine();
  if (chair.kind == Chair::kHuman) {
    text_field(ui, side.name(), chair.name, "Name");
  } else if (chair.kind == Chair::kOpen) {
    line(ui, "For someone you invite", Type::kBody, theme::kMuted);
  } else {
    const auto& levels = catalogue.levels();
    std::vector<std::string> names;
    for (const std::string& level : levels) names.push_back(capitalised(level));
    auto level = static_cast<std::size_t>(std::ranges::find(levels, chair.level) - levels.begin());
    if (choice(ui, side.name() + " level", level, names))
      chair.level = levels[static_cast<int>(level)];
  }
}

/// Where room is short, what the setting means is a tooltip.
void draw_setting(Ui& ui, pb::Setting& setting, bool is_short_of_room) {
  // ImGui's sliders take half of an int's range.
  const auto narrow = [](std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, INT_MIN / 2, INT_MAX / 2));
  };
  row_label(ui, setting.name(), kSeatLabel);
  ImGui::BeginGroup();
  if (setting.least() == 0 && setting.most() == 1) {
    bool is_on = setting.value() != 0;
    if (toggle(ui, setting.name(), is_on)) setting.set_value(is_on ? 1 : 0);
  } else if (int value = narrow(setting.value());
             slider(ui, setting.name(), value, narrow(setting.least()), narrow(setting.most()))) {
    setting.set_value(value);
  }
  if (!is_short_of_room && !setting.about().empty())
    text(ui, setting.about(), Type::kSmall, theme::kMuted);
  ImGui::EndGroup();
  if (is_short_of_room) return tooltip(ui, setting.about());
  gap(ui, 0);
}

void draw_duration(Ui& ui, std::string_view name, const char* unset,
                   const std::vector<std::uint32_t>& lengths, std::uint32_t seconds,
                   const std::function<void(std::uint32_t)>& set) {
  std::vector<std::string> names;
  names.reserve(lengths.size());
  for (const std::uint32_t length : lengths)
    names.push_back(length == 0 ? unset : duration_words(length));
  auto chosen = static_cast<std::size_t>(std::ranges::find(lengths, seconds) - lengths.begin());
  row_label(ui, name, kSeatLabel);
  if (choice(ui, name, chosen, names, 150)) set(lengths[chosen]);
}

void draw_arrangement(Ui& ui, pb::Arrangement& arrangement) {
  const std::vector<std::uint32_t> lengths{0,    60,     120,    300,     900,
                                           3600, 43'200, 86'400, 259'200, 604'800};
  gap(ui, 8);
  caption(ui, "On the server");
  row_label(ui, "Public", kSeatLabel);
  if (bool is_listed = arrangement.listed(); toggle(ui, "Public", is_listed))
    arrangement.set_listed(is_listed);
  ImGui::SameLine();
  line(ui, arrangement.listed() ? "Anyone can find it" : "Only by its link or code", Type::kBody,
       theme::kMuted);
  draw_duration(ui, "Time for a decision", "No limit", lengths, arrangement.clock_s(),
                [&](auto seconds) { arrangement.set_clock_s(seconds); });
  if (arrangement.clock_s() != 0) {
    const std::vector<std::string> endings{"Then default orders", "Then a bot plays"};
    ImGui::SameLine();
    if (std::size_t ending = arrangement.clock_seats_bot() ? 1 : 0;
        choice(ui, "When time runs out", ending, endings)) {
      arrangement.set_clock_seats_bot(ending == 1);
    }
  }
  draw_duration(ui, "Absent after", "Server's choice", lengths, arrangement.absence_s(),
                [&](auto seconds) { arrangement.set_absence_s(seconds); });
  tooltip(ui, "After this wait, any player may hand the seat to a bot until its owner returns.");
}

/// The first error, from its file's name on. The tooltip has them all.
void draw_board_fault(Ui& ui, std::string_view fault) {
  std::string_view first = fault.substr(0, fault.find('\n'));
  constexpr std::string_view kFolder = "/boards/";
  if (const auto folder = first.find(kFolder); folder != first.npos)
    first.remove_prefix(folder + kFolder.size());
  line(ui, "Left out: " + std::string(first), Type::kSmall, theme::kDanger);
  tooltip(ui, fault);
}

class NewGameScreen : public Screen {
 public:
  NewGameScreen(Stage& stage, const Venue& venue)
      : stage_(stage), where_(venue ? kOnServer : kHere), address_(venue ? venue->text() : "") {
    games_.emplace(stage.network, venue);
  }

  Route draw(bool is_covered) override {
    Ui& ui = stage_.ui;
    const Page page(ui, "New game", 1160, is_covered);
    if (games_) games_->update();
    if (const Offer* offer = games_ && !plan_ ? games_->flagship() : nullptr) choose(*offer);
    const float half = (ImGui::GetContentRegionAvail().x - ui.px(16)) / 2;
    {
      const Card card(ui, "game", {half, -ui.px(56)});
      draw_venue();
      if (plan_) draw_game();
    }
    ImGui::SameLine(0, ui.px(16));
    {
      const Card card(ui, "seats", {0, -ui.px(56)});
      plan_ ? draw_plan() : draw_absence();
    }
    if (draw_start()) return go::Match{plan_->to_match(games_->venue())};
    return page.wants_back() ? Route(go::MainMenu{}) : Route();
  }

 private:
  static constexpr std::size_t kHere = 0;
  static constexpr std::size_t kOnServer = 1;

  void draw_venue() {
    static const std::vector<std::string> places{"This computer", "A server"};
    Ui& ui = stage_.ui;
    row_label(ui, "Play on", kChoiceLabel);
    if (choice(ui, "Play on", where_, places)) {
      leave_venue();
      if (where_ == kHere) games_.emplace(stage_.network, Venue());
    }
    if (where_ == kHere) return;
    row_label(ui, "Address", kChoiceLabel);
    const float width = ImGui::GetContentRegionAvail().x / ui.scale() - 108;
    if (text_field(ui, "Address", address_, "HOST:PORT", width)) leave_venue();
    const bool is_entered = was_entered();
    ImGui::SameLine();
    if (!button(ui, "Connect", {.width = kFill, .height = 31, .enabled = !games_}) &&
        (!is_entered || games_))
      return;
    try {
      games_.emplace(stage_.network, ServerUrl::parse(address_).with_match(""));
    } catch (const InputError& error) {
      address_fault_ = error.what();
    }
  }

  void leave_venue() {
    games_.reset();
    plan_.reset();
    address_fault_.clear();
  }

  /// The seats stay as they were set when only the board changes.
  void choose(const Offer& offer) {
    MatchPlan plan(offer, stage_.player);
    if (plan_ && plan_->offer.catalogue().game() == offer.catalogue().game() &&
        plan_->chairs.size() == plan.chairs.size()) {
      plan.chairs = plan_->chairs;
    }
    if (plan_) plan.arrangement = plan_->arrangement;
    plan_ = std::move(plan);
  }

  void draw_offers(std::string_view label, bool of_boards) {
    const Offer& current = plan_->offer;
    std::vector<const Offer*> offers;
    std::vector<std::string> names;
    std::size_t chosen = 0;
    for (const Offer& offer : games_->offers()) {
      const std::string& game = offer.catalogue().game();
      const bool is_same_game = game == current.catalogue().game();
      if (of_boards ? !is_same_game : games_->find(game) != &offer) continue;
      if (of_boards ? offer.board() == current.board() : is_same_game) chosen = offers.size();
      offers.push_back(&offer);
      names.push_back(of_boards ? offer.board_name() : offer.catalogue().name());
    }
    row_label(stage_.ui, label, kChoiceLabel);
    if (choice(stage_.ui, label, chosen, names)) choose(*offers[chosen]);
  }

  void draw_game() {
    Ui& ui = stage_.ui;
    draw_offers("Game", false);
    draw_offers("Board", true);
    const Offer& offer = plan_->offer;
    gap(ui, 0);
    text(ui, offer.catalogue().about() + " " + offer.board_about(), Type::kBody, theme::kMuted);
    for (const std::string& fault : games_->board_faults()) draw_board_fault(ui, fault);
    picture_.draw(ui, games_->board(offer), offer.catalogue());
  }

  void draw_plan() {
    Ui& ui = stage_.ui;
    pb::Catalogue& catalogue = *plan_->offer.mutable_catalogue();
    caption(ui, "Seats");
    for (int seat = 0; MatchPlan::Chair & chair : plan_->chairs)
      draw_chair(ui, catalogue, catalogue.sides(seat++), chair);
    if (where_ == kOnServer) draw_arrangement(ui, plan_->arrangement);
    if (catalogue.settings().empty()) return;
    gap(ui, 8);
    caption(ui, "Options");
    for (pb::Setting& setting : *catalogue.mutable_settings())
      draw_setting(ui, setting, where_ == kOnServer);
  }

  void draw_absence() {
    Ui& ui = stage_.ui;
    if (!address_fault_.empty()) return describe(ui, {"That is not an address", address_fault_});
    if (const auto obstacle = games_ ? games_->obstacle() : std::nullopt)
      return describe(ui, *obstacle);
    text(ui, games_ ? "Asking for the games…" : "Connect to the server to see its games.",
         Type::kBody, theme::kMuted);
  }

  bool draw_start() {
    Ui& ui = stage_.ui;
    const std::string fault = plan_ ? plan_->fault() : "";
    gap(ui, 0);
    const float top = ImGui::GetCursorPosY() - ui.px(2);
    if (!fault.empty()) {
      ImGui::SetCursorPosY(top + ui.px(12));
      line(ui, fault, Type::kBody, theme::kDanger);
    }
    ImGui::SetCursorPosY(top);
    align_right(ui, 200);
    return button(ui, "Start",
                  {.tone = ButtonLook::kPrimary,
                   .width = 200,
                   .height = 41,
                   .enabled = plan_ && fault.empty()});
  }

  Stage& stage_;
  std::size_t where_;
  std::string address_;
  std::string address_fault_;
  std::optional<GameList> games_;
  std::optional<MatchPlan> plan_;  ///< Only while there are games.
  BoardPicture picture_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(Stage& stage, const go::NewGame& route) {
  return std::make_unique<NewGameScreen>(stage, route.venue);
}

}  // namespace redoubt
