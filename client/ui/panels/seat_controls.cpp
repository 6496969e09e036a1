#include "client/ui/panels/seat_controls.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/ui/kit/durations.hpp"
#include "client/ui/painters/player_names.hpp"

namespace redoubt {
namespace {

using Asked = pb::ChangeSeat;

std::int64_t seconds_waited(const MatchLink& link) { return link.waited().count() / 1000; }

IdRange<Seat> seats_of(const SeatLink& link) {
  return IdRange<Seat>(static_cast<std::size_t>(link.match().seats_size()));
}

}  // namespace

bool is_played_by_bot(const SeatLink& link) {
  return !entry_of(link.match().seats(), link.seat()).bot().empty();
}

std::string spectator_words(const pb::MatchInfo& match) {
  std::vector<std::string> parts(match.spectators().begin(), match.spectators().end());
  if (match.spectator_count() > parts.size())
    parts.push_back(fmt::format("{} {}", match.spectator_count() - parts.size(),
                                parts.empty() ? "with no name" : "more"));
  return parts.empty() ? "" : fmt::format("Watching: {}.", fmt::join(parts, ", "));
}

bool SeatControls::is_running() const {
  return link_.seat().is_joined() && link_.seat().match().phase() == pb::MatchInfo::RUNNING;
}

bool SeatControls::is_overdue(Seat seat) const {
  const SeatLink& link = link_.seat();
  const auto& waiting = link.view().status.waiting;
  const auto turn = std::ranges::find(waiting, seat, &Status::Waiting::seat);
  if (turn == waiting.end() || turn->ready || seat == link.seat() || !is_player(link.seat()) ||
      !entry_of(link.match().seats(), seat).bot().empty()) {
    return false;
  }
  // A clock acts by itself.
  if (link.match().arrangement().clock_s() != 0) return false;
  const std::int64_t left = link.match().arrangement().absence_s() - seconds_waited(link_);
  if (left > 0) ui_.redraw_in(static_cast<double>(left));
  return left <= 0;
}

void SeatControls::ask(pb::ChangeSeat::Action action, Seat seat) {
  pb::ClientFrame frame;
  frame.mutable_change_seat()->set_action(action);
  frame.mutable_change_seat()->set_seat(index_of(seat));
  link_.seat().requests().ask(std::move(frame), [fault = fault_](const pb::ServerFrame& reply) {
    *fault = reply.refused().reason();
  });
}

void SeatControls::draw_clock() {
  const std::int64_t allowed = link_.seat().match().arrangement().clock_s();
  if (allowed == 0 || !is_running()) return;
  const std::int64_t left = allowed - seconds_waited(link_);
  constexpr std::int64_t kUrgent = 30;
  line(ui_, countdown_words(left) + " left for this turn", Type::kLabel,
       left <= kUrgent ? theme::kDanger : theme::kMuted);
  ui_.redraw_in(left < 3660 ? 1 : 30);
}

void SeatControls::draw_prompts() {
  if (!is_running()) return;
  const SeatLink& link = link_.seat();
  if (is_played_by_bot(link)) {
    const bool has_resigned = entry_of(link.match().seats(), link.seat()).resigned();
    text(ui_, has_resigned ? "You have resigned. A bot plays on." : "A bot is playing for you.",
         Type::kSmall, theme::kAccent);
    if (!has_resigned &&
        button(ui_, "Take my seat back", {.tone = ButtonLook::kPrimary, .width = kFill}))
      ask(Asked::RECLAIM, link.seat());
  }
  for (const Seat seat : seats_of(link)) {
    ImGui::PushID(static_cast<int>(index_of(seat)));
    if (is_overdue(seat)) {
      text(ui_, who_plays(link, seat) + " has been away a while.", Type::kSmall, theme::kAccent);
      if (button(ui_, "Hand to a bot",
                 {.width = kFill, .tip = "They can take the seat back when they return"}))
        ask(Asked::HAND_TO_BOT, seat);
    }
    draw_consent(seat);
    ImGui::PopID();
  }
}

void SeatControls::draw_consent(Seat seat) {
  const SeatLink& link = link_.seat();
  const auto& info = entry_of(link.match().seats(), seat);
  if (info.consents().empty() || !is_player(link.seat()) ||
      std::ranges::count(info.consents(), index_of(link.seat())) > 0)
    return;
  text(ui_,
       fmt::format("{} would give {} to someone new.",
                   who_plays(link, static_cast<Seat>(info.consents(0))), info.side()),
       Type::kSmall, theme::kAccent);
  if (button(ui_, "Agree")) ask(Asked::REOPEN, seat);
  ImGui::SameLine();
  if (button(ui_, "Object")) ask(Asked::OBJECT, seat);
}

bool SeatControls::draw_dialog() {
  const SeatLink& link = link_.seat();
  const Dialog dialog(ui_, "players", 560);
  line(ui_, "Players", Type::kHeading);
  for (const Seat seat : seats_of(link)) {
    ImGui::PushID(static_cast<int>(index_of(seat)));
    draw_seat(seat);
    ImGui::PopID();
  }
  if (const std::string words = spectator_words(link.match()); !words.empty()) text(ui_, words);
  if (const pb::Arrangement& arrangement = link.match().arrangement(); arrangement.clock_s() == 0) {
    text(ui_,
         fmt::format("Anyone can hand a seat to a bot once it has kept the match waiting for {}.",
                     duration_words(arrangement.absence_s())),
         Type::kSmall, theme::kMuted);
  }
  text(ui_,
       "Giving a seat to someone new needs every player to agree. Only a teammate can agree for "
       "one who is absent.",
       Type::kSmall, theme::kMuted);
  if (!fault_->empty()) text(ui_, *fault_, Type::kSmall, theme::kDanger);
  if (is_running() && is_player(link.seat())) draw_own_actions();
  const bool closes =
      button(ui_, "Close", {.tone = ButtonLook::kPrimary, .width = kFill, .height = 36});
  if (closes) {
    fault_->clear();
    means_to_resign_ = false;
  }
  return closes;
}

void SeatControls::draw_seat(Seat seat) {
  const SeatLink& link = link_.seat();
  const auto& info = entry_of(link.match().seats(), seat);
  const char* state = info.present() ? "connected" : "away";
  if (info.player().empty()) state = info.open() ? "open to a newcomer" : "";
  if (!info.player().empty() && !info.bot().empty())
    state = info.resigned() ? "resigned" : "a bot plays";
  if (info.muted()) state = "muted by the host";
  const float button_at = ImGui::GetContentRegionMax().x - ui_.px(124);
  const bool may_act = is_running() && is_player(link.seat()) && !info.open() &&
                       (is_overdue(seat) || !info.bot().empty());
  const bool may_mute = is_player(link.seat()) && seat != link.seat() && !info.player().empty();
  const float room = room_left(ui_) - 46 - (may_act ? 124.0F : 0.0F) - (may_mute ? 84.0F : 0.0F);
  emblem(ui_, entry_of(link.catalogue().sides(), seat), 30);
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui_.px(8, 0));
  line(ui_, info.player().empty() ? who_plays(link, seat) : info.player(), Type::kStrong,
       theme::kText, room);
  line(ui_, info.side() + (*state != 0 ? "  ·  " : "") + state, Type::kSmall, theme::kMuted, room);
  ImGui::PopStyleVar();
  ImGui::EndGroup();
  if (may_mute) {
    ImGui::SameLine(button_at + ui_.px(may_act ? -84 : 40));
    draw_mute(seat);
  }
  if (!may_act) return;
  ImGui::SameLine(button_at);
  if (is_overdue(seat)) {
    if (button(ui_, "Hand to a bot", {.width = kFill, .height = 30})) ask(Asked::HAND_TO_BOT, seat);
  } else {
    const bool has_agreed = std::ranges::count(info.consents(), index_of(link.seat())) > 0;
    if (button(ui_, has_agreed ? "Ask again" : "Reopen",
               {.width = kFill,
                .height = 30,
                .tip = "Let someone new take this seat through the match's link"})) {
      ask(Asked::REOPEN, seat);
    }
  }
}

void SeatControls::draw_mute(Seat seat) {
  const bool is_muted = link_.seat().has_muted(seat);
  if (button(ui_, is_muted ? "Unmute" : "Mute",
             {.width = 72,
              .height = 30,
              .tip = "Whether you see their chat, plans and pings. They are not told"}))
    ask(is_muted ? Asked::UNMUTE : Asked::MUTE, seat);
}

void SeatControls::draw_own_actions() {
  const SeatLink& link = link_.seat();
  if (entry_of(link.match().seats(), link.seat()).resigned()) return;
  const bool is_away = is_played_by_bot(link);
  if (button(ui_, is_away ? "Take my seat back" : "Let a bot play for me", {.height = 36})) {
    ask(is_away ? Asked::RECLAIM : Asked::HAND_TO_BOT, link.seat());
  }
  ImGui::SameLine();
  const bool clicked =
      button(ui_, means_to_resign_ ? "Resign for good?" : "Resign", {.width = 150, .height = 36});
  if (clicked && means_to_resign_) ask(Asked::RESIGN, link.seat());
  means_to_resign_ = clicked
                         ? !means_to_resign_
                         : means_to_resign_ && (ImGui::IsItemHovered() || ui_.input().is_by_finger);
  same_line_if_room(ui_.px(100), ui_.px(8));
}

}  // namespace redoubt
