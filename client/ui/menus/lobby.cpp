#include "client/ui/menus/lobby.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/storage/preferences.hpp"
#include "client/ui/kit/capitals.hpp"
#include "client/ui/kit/durations.hpp"
#include "client/ui/kit/text_field.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/setting_rows.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

std::string chosen_settings(const pb::Catalogue& catalogue, bool with_seeds) {
  std::string words;
  for (const pb::Setting& setting : catalogue.settings()) {
    if ((setting.is_seed() && !with_seeds) || setting.is_unused() || setting.has_seat()) continue;
    words +=
        fmt::format("{}{}: {}", words.empty() ? "" : "  ·  ", setting.name(), value_words(setting));
  }
  return words;
}

std::string next_player_name(const SavedMatch& match) {
  return fmt::format("Player {}", match.seats.size() + 1);
}

}  // namespace

Lobby::Lobby(ScreenContext& context, MatchSession& session)
    : context_(context),
      session_(session),
      name_(session.saved().seats.empty() ? context.player : next_player_name(session.saved())),
      is_watching_(session.saved().create.has_value()) {}

bool Lobby::draw(bool is_covered) {
  const SeatLink& link = session_.main_link()->seat();
  const bool has_begun = link.match().phase() != pb::MatchInfo::LOBBY;
  const bool is_narrow = Page::is_narrow(ui_, 1000);
  const Page page(ui_, has_begun ? "This match has begun" : "Waiting for players",
                  is_narrow ? 600 : 1160, is_covered);
  if (is_narrow) {
    const Card card(ui_, "all");
    draw_heading(link);
    draw_players(link);
    draw_chat();
    gap(ui_, 4);
    draw_board(link);
  } else {
    {
      const Card card(ui_, "board", {(ImGui::GetContentRegionAvail().x - ui_.px(16)) / 2, 0});
      draw_heading(link);
      draw_chat();
      draw_board(link);
    }
    ImGui::SameLine(0, ui_.px(16));
    const Card card(ui_, "players");
    draw_players(link);
  }
  has_been_shown_ = true;
  return page.wants_back();
}

void Lobby::draw_heading(const SeatLink& link) {
  text(ui_, link.catalogue().name() + ": " + link.match().board_name(), Type::kHeading);
  text(ui_, link.catalogue().about(), Type::kBody, theme::kMuted);
}

void Lobby::draw_board(const SeatLink& link) {
  const auto sample = sample_of(link);
  const bool shows_real_map = sample ? !sample->is_like : !link.catalogue().secret_map();
  text(ui_, chosen_settings(link.catalogue(), shows_real_map), Type::kSmall);
  const pb::Arrangement& arrangement = link.match().arrangement();
  text(ui_,
       fmt::format("{}  ·  Code {}  ·  {}", arrangement.listed() ? "Public" : "Private",
                   link.match().code(),
                   arrangement.clock_s() == 0 ? "No clock"
                                              : duration_words(arrangement.clock_s()) + " a turn"));
  if (const std::uint32_t late = arrangement.late_rounds(); late > 0) {
    text(ui_,
         fmt::format("Anyone who watches sees everything, {} round{} late.", late,
                     late == 1 ? "" : "s"),
         Type::kSmall, theme::kAccent);
  }
  sample ? picture_.draw(ui_, sample) : picture_.draw(ui_, link.board(), link.catalogue());
}

/// A guest's first need is a seat, and a host's is the link, so each has that at the top.
void Lobby::draw_players(const SeatLink& link) {
  constexpr int kMostRoomyRows = 7;
  const pb::MatchInfo& match = link.match();
  const RowSpacing spacing(ui_, match.seats_size() > kMostRoomyRows);
  const bool is_guest = session_.saved().seats.empty() && !session_.saved().create;
  if (const auto problem = session_.problem()) describe(ui_, *problem);
  if (is_guest) {
    draw_name(link);
  } else {
    caption(ui_, "Invite link");
    invite_.draw(ui_, session_);
  }
  caption(ui_, "Seats");
  const int seats = std::min(match.seats_size(), link.catalogue().sides_size());
  for (const Seat seat : IdRange<Seat>(static_cast<std::size_t>(seats))) {
    draw_seat(link, seat);
    for (const pb::Setting& setting : link.catalogue().settings()) {
      if (setting.has_seat() && setting.seat() == index_of(seat) && !setting.is_unused())
        draw_setting_of(seat, setting);
    }
  }
  if (match.phase() == pb::MatchInfo::LOBBY) draw_readiness(match);
  if (!is_guest) draw_name(link);
  draw_watching(match);
}

void Lobby::draw_readiness(const pb::MatchInfo& match) {
  if (!session_.seats().empty()) {
    if (bool is_ready = is_ready_.value_or(true); toggle(ui_, "Ready", is_ready))
      is_ready_ = is_ready;
    if (is_ready_) session_.set_ready(*is_ready_);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    line(ui_, "Ready", Type::kBody, theme::kText, 80);
    if (session_.saved().host) {
      ImGui::SameLine();
      wants_alerts_ = button(ui_, "Turn alerts", {.height = row_height(ui_)});
    }
  }
  const bool is_full = std::ranges::none_of(match.seats(), &pb::MatchInfo::Seat::open);
  text(ui_,
       is_full ? "Play begins when everyone is ready."
               : "Play begins when every seat is filled, and everyone is ready.",
       Type::kSmall, is_full ? theme::kAccent : theme::kMuted);
}

void Lobby::draw_chat() {
  SeatLink& link = session_.main_link()->seat();
  const auto& seats = link.match().seats();
  const auto people = std::ranges::count_if(
      seats, [](const pb::MatchInfo::Seat& seat) { return !seat.player().empty(); });
  if (session_.seats().empty() ||
      (link.chat().empty() && std::cmp_equal(people, session_.seats().size())))
    return;
  caption(ui_, "Chat");
  ImGui::BeginChild("chat", ui_.px(0, 190));
  chat_.draw(ui_, link);
  ImGui::EndChild();
}

std::shared_ptr<const Sample> Lobby::sample_of(const SeatLink& link) {
  if (!games_) games_.emplace(context_.network, session_.saved().host);
  games_->update();
  const Offer* offer = games_->source_of(link.match());
  if (offer == nullptr) return nullptr;
  games_->samples().want(offer->board(), link.catalogue());
  const auto sample = games_->samples().latest();
  // The board's file may have changed since the match was made.
  const bool is_true =
      sample && sample->board && sample->offer.board_hash() == link.match().board_hash();
  return is_true ? sample : nullptr;
}

void Lobby::draw_seat(const SeatLink& link, Seat seat) {
  const int number = static_cast<int>(index_of(seat));
  const pb::MatchInfo::Seat& holder = link.match().seats(number);
  side_label(ui_, link.catalogue().sides(number), ui_.is_compact() ? 136 : 170);
  if (holder.open()) return draw_open_seat(link, seat);
  ImGui::AlignTextToFramePadding();
  if (holder.player().empty()) return line(ui_, capitalised(holder.bot()) + " bot");

  const auto held = session_.seats();
  const auto own =
      std::ranges::find(held, seat, [](const MatchLink* each) { return each->seat().seat(); });
  const bool is_own = own != held.end();
  line(ui_, holder.player(), Type::kStrong, theme::kText,
       room_left(ui_) - (ui_.is_compact() ? 100.0F : 190.0F));
  if (holder.not_ready() && (!is_own || !ui_.is_compact())) {
    ImGui::SameLine();
    line(ui_, "not ready", Type::kBody, theme::kAccent);
  } else if (!is_own || !ui_.is_compact()) {
    ImGui::SameLine();
    const char* presence = holder.present() ? "connected" : "away";
    line(ui_, is_own ? "at this screen" : presence, Type::kBody,
         is_own || holder.present() ? theme::kGood : theme::kMuted);
  }
  if (!is_own) return;
  ImGui::SameLine();
  ImGui::PushID(number);
  if (button(ui_, "Leave seat", {.tone = ButtonLook::kQuiet, .height = row_height(ui_)}))
    session_.leave_seat(**own);
  ImGui::PopID();
}

/// What the match's creator left open is the player's to choose, and goes into their first draft.
void Lobby::draw_setting_of(Seat seat, const pb::Setting& setting) {
  const auto held = session_.seats();
  const auto own =
      std::ranges::find(held, seat, [](const MatchLink* each) { return each->seat().seat(); });
  const bool is_open = setting.value() == setting.least();
  if (is_open && (own == held.end() || !setting.has_command())) return;
  if (!ui_.is_compact()) row_label(ui_, "", 170);
  if (!is_open) {
    const auto chosen = static_cast<int>(setting.value() - setting.least());
    const bool has_about = chosen > 0 && chosen < setting.choice_abouts_size();
    return text(ui_, value_words(setting) + (has_about ? ". " + setting.choice_abouts(chosen) : ""),
                Type::kSmall, theme::kMuted);
  }
  Planner& planner = (*own)->seat().planner();
  const Commands planned = planner.ahead().commands;
  std::int64_t value =
      planned.empty() || planned[0].numbers.empty() ? setting.least() : planned[0].numbers[0];
  ImGui::BeginGroup();
  if (draw_seat_setting(ui_, setting, value)) {
    planner.restore(AheadPlan{
        0, value == setting.least() ? Commands() : Commands{{setting.command(), {}, {}, {value}}}});
  }
  ImGui::EndGroup();
}

void Lobby::draw_open_seat(const SeatLink& link, Seat seat) {
  const bool is_new_here = session_.saved().seats.empty();
  ImGui::PushID(static_cast<int>(index_of(seat)));
  if (!ui_.is_compact()) row_label(ui_, "Open", 64);
  const ButtonLook look{.tone = is_new_here ? ButtonLook::kPrimary : ButtonLook::kPlain,
                        .height = row_height(ui_),
                        .enabled = may_sit(link)};
  if (button(ui_, "Take seat", look)) sit(seat);
  if (session_.may_seat_bots() && link.is_joined() && !session_.is_joining() &&
      link.match().phase() == pb::MatchInfo::LOBBY) {
    const auto& levels = link.catalogue().levels();
    std::vector<std::string> items{ui_.is_compact() ? "Bot" : "Give to a bot"};
    for (const std::string& level : levels) items.push_back(capitalised(level) + " bot");
    ImGui::SameLine();
    if (std::size_t chosen = 0; choice(ui_, "Give to a bot", chosen, items))
      session_.seat_bot(seat, levels[static_cast<int>(chosen) - 1]);
  }
  ImGui::PopID();
}

bool Lobby::may_sit(const SeatLink& link) const {
  return link.is_joined() && !session_.is_joining() && name_fault(name_).empty();
}

void Lobby::sit(Seat seat) {
  const std::string name(trimmed(name_));
  if (session_.saved().seats.empty()) context_.remember_name(name);
  session_.take_seat(seat, name);
  name_ = next_player_name(session_.saved());
}

void Lobby::draw_name(const SeatLink& link) {
  const auto& seats = link.match().seats();
  const auto open = std::ranges::find_if(seats, &pb::MatchInfo::Seat::open);
  if (open == seats.end() && !session_.saved().seats.empty()) return;
  caption(ui_,
          session_.saved().seats.empty() ? "Your name" : "Name for another seat at this screen");
  const FieldLook look{
      .hint = open == seats.end() ? "The name to watch under" : "Type your name, then take a seat",
      .takes_focus = name_.empty() && !has_been_shown_ && !ui_.is_touch()};
  // With one seat open there is nothing left to choose.
  if (text_field(ui_, "Name", name_, look).is_entered && may_sit(link) &&
      std::ranges::count_if(seats, &pb::MatchInfo::Seat::open) == 1)
    sit(static_cast<Seat>(open - seats.begin()));
  if (const auto fault = name_fault(name_); !name_.empty() && !fault.empty())
    text(ui_, fault, Type::kSmall, theme::kDanger);
}

void Lobby::draw_watching(const pb::MatchInfo& match) {
  if (!session_.saved().seats.empty()) return;
  if (is_watching_) {
    text(ui_, "Unless you take a seat, you will watch.", Type::kBody, theme::kMuted);
  } else {
    const bool is_only_way = match.phase() != pb::MatchInfo::LOBBY;
    is_watching_ =
        button(ui_, "Watch",
               {.tone = is_only_way ? ButtonLook::kPrimary : ButtonLook::kPlain, .icon = "eye"});
    if (is_watching_ && name_fault(name_).empty()) spectator_name_ = trimmed(name_);
  }
}

}  // namespace redoubt
