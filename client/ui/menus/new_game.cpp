// The screen on which a match is set up: where, which game and board, who plays, and how.
#include <algorithm>

#include <fmt/core.h>

#include "client/link/entry_of.hpp"
#include "client/matches/game_list.hpp"
#include "client/matches/match_plan.hpp"
#include "client/ui/kit/text_field.hpp"
#include "client/ui/menus/board_picture.hpp"
#include "client/ui/menus/match_rows.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "client/ui/menus/setting_rows.hpp"
#include "common/base/files.hpp"

namespace redoubt {
namespace {

constexpr float kChoiceLabel = 80;
constexpr int kMostSettingsUnderSeats = 4;
constexpr std::size_t kMostRoomySeats = 6;

auto first_person(auto& plan) {
  return std::ranges::find(plan.seats, MatchPlan::SeatChoice::kHuman, &MatchPlan::SeatChoice::kind);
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
  NewGameScreen(ScreenContext& context, const go::NewGame& route)
      : context_(context),
        first_game_(route.game),
        first_board_(route.board),
        where_(route.host ? kOnServer : kHere),
        address_(route.host ? route.host->link() : "") {
    games_.emplace(context.network, route.host);
  }

  Route draw(bool is_covered) override {
    Ui& ui = context_.ui;
    context_.set_location("#new");
    const bool is_narrow = Page::is_narrow(ui, is_crowded_ ? 1180 : 1000);
    const Page page(ui, "New game", is_narrow ? 600 : 1224, is_covered);
    if (games_) games_->update();
    if (games_ && !plan_ && games_->flagship() != nullptr) {
      const Offer* wanted = games_->find(first_game_);
      choose_game(wanted != nullptr ? *wanted : *games_->flagship());
      if (const Offer* added = games_->find(first_game_, first_board_);
          added != nullptr && !first_board_.empty())
        choose(*added);
    }
    follow_sample();
    is_narrow ? draw_in_one_card() : draw_in_columns();
    follow_sample();
    if (draw_start()) return start();
    if (adding_map_) return *adding_map_;
    return page.wants_back() ? Route(go::MainMenu{}) : Route();
  }

 private:
  static constexpr std::size_t kHere = 0;
  static constexpr std::size_t kOnServer = 1;

  void draw_in_columns() {
    Ui& ui = context_.ui;
    const bool has_three_cards = plan_ && is_crowded_;
    const float width = ImGui::GetContentRegionAvail().x - ui.px(16);
    const ImVec2 padding = has_three_cards ? ImVec2(16, 16) : ImVec2(24, 20);
    {
      const Card card(ui, "game",
                      {std::floor(width * (has_three_cards ? 0.35F : 0.5F)), -ui.px(56)}, padding);
      draw_host();
      if (plan_) draw_game();
      if (plan_) picture_.draw(ui, games_->samples().latest());
    }
    if (has_three_cards) {
      ImGui::SameLine(0, ui.px(12));
      const Card card(ui, "options", {std::floor(width * 0.29F), -ui.px(56)}, padding);
      if (plan_) draw_options(kNarrowRows, true);
    }
    ImGui::SameLine(0, ui.px(has_three_cards ? 12 : 16));
    {
      const Card card(ui, "seats", {0, -ui.px(56)}, padding);
      plan_ ? draw_seats(has_three_cards ? kNarrowRows : kWideRows) : draw_connection_state();
      if (plan_ && !has_three_cards) {
        gap(ui, 8);
        draw_options(kWideRows, where_ == kOnServer);
      }
    }
  }

  void draw_in_one_card() {
    Ui& ui = context_.ui;
    const Card card(ui, "all", {0, -ui.px(60)});
    draw_host();
    if (!plan_) return draw_connection_state();
    draw_game();
    draw_seats(kPhoneRows);
    gap(ui, 8);
    draw_options(kPhoneRows, false);
    picture_.draw(ui, games_->samples().latest());
  }

  /// A name is needed only where others will read it.
  MatchPlan named_plan() const {
    MatchPlan plan = *plan_;
    const bool has_guests = std::ranges::count(plan.seats, MatchPlan::SeatChoice::kOpen,
                                               &MatchPlan::SeatChoice::kind) > 0;
    const auto first = first_person(plan);
    if (!has_guests && first != plan.seats.end() && first->name.empty())
      first->name = context_.player_or_default();
    return plan;
  }

  Route start() const {
    if (const auto first = first_person(*plan_); first != plan_->seats.end())
      context_.remember_name(first->name);
    context_.last_choices.keep(plan_->choices());
    return go::Match{named_plan().to_match(games_->host())};
  }

  void follow_sample() {
    if (!plan_) return;
    SampleFeed& samples = games_->samples();
    samples.want(plan_->offer.board(), plan_->offer.catalogue());
    if (const auto sample = samples.latest()) {
      plan_->seat_sides(sample->offer.catalogue());
      plan_->mark_unused(sample->offer.catalogue());
    }
  }

  void draw_host() {
    static const std::vector<std::string> places{"This computer", "A server"};
    Ui& ui = context_.ui;
    if (context_.network.local == nullptr) return;
    row_label(ui, "Play on", kChoiceLabel);
    if (choice(ui, "Play on", where_, places)) {
      leave_host();
      if (where_ == kHere) games_.emplace(context_.network, ServerChoice());
    }
    if (where_ == kHere) return;
    row_label(ui, "Address", kChoiceLabel);
    const float width = room_left(ui) - 108;
    const auto [is_changed, is_entered, is_finished] =
        text_field(ui, "Address", address_, {"HOST:PORT", width});
    if (is_changed) leave_host();
    ImGui::SameLine();
    if (!button(ui, "Connect", {.width = kFill, .height = 31, .enabled = !games_}) &&
        (!is_entered || games_))
      return;
    try {
      games_.emplace(context_.network, ServerUrl::parse(address_).with_match(""));
    } catch (const InputError& error) {
      address_fault_ = error.what();
    }
  }

  void leave_host() {
    games_.reset();
    plan_.reset();
    address_fault_.clear();
  }

  /// As it was last started from here, if it has been.
  void choose_game(const Offer& usual) {
    const auto last = context_.last_choices.of_game(usual.catalogue().game());
    const auto on_last_board = std::ranges::find_if(games_->offers(), [&](const Offer& each) {
      return last && each.catalogue().game() == last->create.game() &&
             each.board() == last->create.board();
    });
    if (on_last_board == games_->offers().end()) return choose(usual);
    choose(*on_last_board, &*last);
  }

  /// The seats stay as they were set when only the board changes.
  void choose(const Offer& offer, const GameChoices* last = nullptr) {
    MatchPlan plan(offer, context_.player);
    if (plan_ && plan_->offer.catalogue().game() == offer.catalogue().game()) {
      plan.seats = plan_->seats;
      plan.spare_seats = plan_->spare_seats;
      plan.seat_sides(offer.catalogue());
    }
    if (plan_) plan.arrangement = plan_->arrangement;
    if (last != nullptr && !plan.seats.empty()) plan.restore(*last);
    if (where_ == kHere) plan.arrangement.Clear();
    is_crowded_ = offer.catalogue().settings_size() > kMostSettingsUnderSeats ||
                  (plan.seats.size() > kMostRoomySeats && !offer.catalogue().settings().empty());
    plan_ = std::move(plan);
    follow_sample();
  }

  /// Null unless the match is on this computer.
  const Offer* game_for_added_maps() const {
    if (where_ != kHere || context_.local_boards == nullptr) return nullptr;
    if (plan_->offer.catalogue().takes_any_board()) return &plan_->offer;
    const auto found = std::ranges::find_if(
        games_->offers(), [](const Offer& offer) { return offer.catalogue().takes_any_board(); });
    return found == games_->offers().end() ? nullptr : &*found;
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
    row_label(context_.ui, label, kChoiceLabel);
    const Offer* taker = of_boards ? game_for_added_maps() : nullptr;
    const bool is_changed = choice(context_.ui, label, chosen, names,
                                   taker != nullptr ? room_left(context_.ui) - 116 : kFill);
    if (taker != nullptr) {
      ImGui::SameLine();
      const std::string tip =
          "An SVG, GeoJSON or TripleA map, to play " + taker->catalogue().name() + " on";
      if (button(context_.ui, "Add a map",
                 {.width = kFill, .height = row_height(context_.ui), .tip = tip}))
        adding_map_ = go::AddMap{taker->catalogue()};
    }
    if (!is_changed) return;
    of_boards ? choose(*offers[chosen]) : choose_game(*offers[chosen]);
  }

  void draw_game() {
    Ui& ui = context_.ui;
    draw_offers("Game", false);
    draw_offers("Board", true);
    const Offer& offer = plan_->offer;
    context_.use_pictures(offer.catalogue());
    gap(ui, 0);
    text(ui, offer.catalogue().about() + " " + offer.board_about(), Type::kBody, theme::kMuted);
    for (const std::string& fault : games_->board_faults()) draw_board_fault(ui, fault);
  }

  void draw_seats(RowWidths widths) {
    Ui& ui = context_.ui;
    const pb::Catalogue& catalogue = plan_->offer.catalogue();
    const RowSpacing spacing(ui, plan_->seats.size() > kMostRoomySeats);
    caption(ui, "Seats");
    for (int seat = 0; MatchPlan::SeatChoice & seat_choice : plan_->seats) {
      draw_seat_choice(ui, catalogue, catalogue.sides(seat), seat_choice, widths);
      draw_settings_of(seat++, widths);
    }
    plan_->keep_name_with_player();
    if (where_ == kOnServer)
      draw_arrangement(ui, plan_->arrangement, widths, games_->has_webhook());
  }

  void draw_settings_of(int seat, RowWidths widths) {
    for (pb::Setting& setting : *plan_->offer.mutable_catalogue()->mutable_settings()) {
      if (!setting.has_seat() || std::cmp_not_equal(setting.seat(), seat) || setting.is_unused())
        continue;
      if (widths.field != kFill) row_label(context_.ui, "", widths.label);
      ImGui::BeginGroup();
      if (std::int64_t value = setting.value(); draw_seat_setting(context_.ui, setting, value))
        setting.set_value(value);
      ImGui::EndGroup();
    }
  }

  void draw_options(RowWidths widths, bool is_short_of_room) {
    constexpr std::size_t kMostRoomySettings = 12;
    Ui& ui = context_.ui;
    pb::Catalogue& catalogue = *plan_->offer.mutable_catalogue();
    std::vector<pb::Setting*> usual;
    std::vector<pb::Setting*> advanced;
    bool has_size = false;
    for (pb::Setting& setting : *catalogue.mutable_settings()) {
      if (setting.has_seat() || setting.is_unused()) continue;
      (setting.is_advanced() ? advanced : usual).push_back(&setting);
      has_size =
          has_size || std::ranges::count(entry_of(catalogue.sizes(), 0).keys(), setting.key()) > 0;
    }
    if (usual.empty() && advanced.empty()) return;
    std::ranges::stable_partition(usual, &pb::Setting::comes_first);
    const RowSpacing spacing(ui, usual.size() + advanced.size() > kMostRoomySettings);
    caption(ui, "Options");
    for (pb::Setting* setting : usual) draw_setting(ui, *setting, widths.label, is_short_of_room);
    if (has_size) draw_map_size(ui, catalogue, widths.label);
    if (advanced.empty()) return;
    if (button(ui, "More options",
               {.tone = ButtonLook::kQuiet, .height = 26, .icon = shows_advanced_ ? "up" : "down"}))
      shows_advanced_ = !shows_advanced_;
    if (!shows_advanced_) return;
    for (pb::Setting* setting : advanced)
      draw_setting(ui, *setting, widths.label, is_short_of_room);
  }

  void draw_connection_state() {
    Ui& ui = context_.ui;
    if (!address_fault_.empty()) return describe(ui, {"That is not an address", address_fault_});
    if (const auto problem = games_ ? games_->problem() : std::nullopt)
      return describe(ui, *problem);
    text(ui, games_ ? "Asking for the games…" : "Connect to the server to see its games.",
         Type::kBody, theme::kMuted);
  }

  bool draw_start() {
    Ui& ui = context_.ui;
    std::string fault = plan_ ? games_->samples().refusal() : "";
    if (plan_ && fault.empty()) fault = named_plan().fault();
    // Until the sample has come, the seats may not be those that the settings give.
    const bool is_settled = plan_ && games_->samples().is_current();
    if (const auto problem = plan_ && !is_settled ? games_->problem() : std::nullopt)
      fault = problem->title;
    gap(ui, 0);
    const float top = ImGui::GetCursorPosY() - ui.px(2);
    const float width = ui.is_compact() ? 140 : 200;
    if (!fault.empty()) {
      ImGui::SetCursorPosY(top + ui.px(ui.is_compact() ? 0 : 12));
      const RightMargin margin(ui.px(width + 12));
      if (ui.is_compact()) {
        text(ui, fault, Type::kSmall, theme::kDanger);
      } else {
        line(ui, fault, Type::kBody, theme::kDanger);
      }
    }
    ImGui::SetCursorPosY(top);
    align_right(ui, width);
    return button(ui, "Start",
                  {.tone = ButtonLook::kPrimary,
                   .width = width,
                   .height = 41,
                   .enabled = is_settled && fault.empty()});
  }

  ScreenContext& context_;
  std::string first_game_;
  std::string first_board_;
  std::optional<go::AddMap> adding_map_;
  std::size_t where_;
  std::string address_;
  std::string address_fault_;
  std::optional<GameList> games_;
  std::optional<MatchPlan> plan_;  ///< Only while there are games.
  /// Settled with the board, so that no control moves from under the pointer as seats are added.
  bool is_crowded_ = false;
  bool shows_advanced_ = false;
  BoardPicture picture_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::NewGame& route) {
  return std::make_unique<NewGameScreen>(context, route);
}

}  // namespace redoubt
