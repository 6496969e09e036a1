#include "client/ui/menus/lobby.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/storage/preferences.hpp"
#include "client/ui/kit/capitals.hpp"
#include "client/ui/kit/durations.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/setting_rows.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

constexpr float kLobbyLabel = 170;
constexpr double kCopiedSeconds = 2;

bool is_loopback(const Endpoint& endpoint) {
  return endpoint.host.starts_with("127.") || endpoint.host == "localhost" ||
         endpoint.host == "::1";
}

std::string chosen_settings(const pb::Catalogue& catalogue, bool with_seeds) {
  std::string words;
  for (const pb::Setting& setting : catalogue.settings()) {
    if (setting.is_seed() && !with_seeds) continue;
    words +=
        fmt::format("{}{}: {}", words.empty() ? "" : "  ·  ", setting.name(), value_words(setting));
  }
  return words;
}

std::string next_player_name(const SavedMatch& match) {
  return fmt::format("Player {}", match.seats.size() + 1);
}

}  // namespace

Lobby::Lobby(Ui& ui, Network& network, MatchSession& session, std::string player)
    : ui_(ui),
      network_(network),
      session_(session),
      name_(session.saved().seats.empty() ? std::move(player) : next_player_name(session.saved())),
      is_watching_(session.saved().create.has_value()) {}

bool Lobby::draw(bool is_covered) {
  const MatchLink& front = *session_.main_link();
  const SeatLink& link = front.seat();
  const pb::MatchInfo& match = link.match();
  const bool has_begun = match.phase() != pb::MatchInfo::LOBBY;
  const Page page(ui_, has_begun ? "This match has begun" : "Waiting for players", 1160,
                  is_covered);
  {
    const Card card(ui_, "board", {(ImGui::GetContentRegionAvail().x - ui_.px(16)) / 2, 0});
    text(ui_, link.catalogue().name() + ": " + match.board_name(), Type::kHeading);
    text(ui_, link.catalogue().about(), Type::kBody, theme::kMuted);
    const auto sample = sample_of(link);
    const bool shows_real_map = sample ? !sample->is_like : !link.catalogue().secret_map();
    text(ui_, chosen_settings(link.catalogue(), shows_real_map), Type::kSmall);
    const pb::Arrangement& arrangement = match.arrangement();
    text(ui_, fmt::format("{}  ·  Code {}  ·  {}", arrangement.listed() ? "Public" : "Private",
                          match.code(),
                          arrangement.clock_s() == 0
                              ? "No clock"
                              : duration_words(arrangement.clock_s()) + " a decision"));
    sample ? picture_.draw(ui_, sample) : picture_.draw(ui_, link.board(), link.catalogue());
  }
  ImGui::SameLine(0, ui_.px(16));
  const Card card(ui_, "company");
  constexpr int kMostRoomyRows = 7;
  const RowSpacing spacing(ui_, match.seats_size() > kMostRoomyRows);
  caption(ui_, "Seats");
  const int seats = std::min(match.seats_size(), link.catalogue().sides_size());
  for (const Seat seat : IdRange<Seat>(static_cast<std::size_t>(seats))) draw_seat(link, seat);
  if (!has_begun) text(ui_, "Play begins when every seat is filled.", Type::kSmall, theme::kMuted);
  draw_guest_controls(match);
  draw_invite(front.channel().url());
  if (const auto problem = session_.problem()) {
    gap(ui_, 12);
    describe(ui_, *problem);
  }
  return page.wants_back();
}

std::shared_ptr<const Sample> Lobby::sample_of(const SeatLink& link) {
  if (!games_) games_.emplace(network_, session_.saved().host);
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
  side_label(ui_, link.catalogue().sides(number), kLobbyLabel);
  if (holder.open()) return draw_open_seat(link, seat);
  if (holder.player().empty()) return line(ui_, capitalised(holder.bot()) + " bot");

  const auto held = session_.seats();
  const auto own =
      std::ranges::find(held, seat, [](const MatchLink* each) { return each->seat().seat(); });
  const bool is_own = own != held.end();
  line(ui_, holder.player(), Type::kStrong, theme::kText,
       ImGui::GetContentRegionAvail().x / ui_.scale() - 190);
  ImGui::SameLine();
  const char* presence = holder.present() ? "connected" : "away";
  line(ui_, is_own ? "at this screen" : presence, Type::kBody,
       is_own || holder.present() ? theme::kGood : theme::kMuted);
  if (!is_own) return;
  ImGui::SameLine();
  ImGui::PushID(number);
  if (button(ui_, "Stand up", {.tone = ButtonLook::kQuiet, .height = row_height(ui_)}))
    session_.leave_seat(**own);
  ImGui::PopID();
}

void Lobby::draw_open_seat(const SeatLink& link, Seat seat) {
  const bool is_new_here = session_.saved().seats.empty();
  ImGui::PushID(static_cast<int>(index_of(seat)));
  row_label(ui_, "Open", 64);
  const ButtonLook look{
      .tone = is_new_here ? ButtonLook::kPrimary : ButtonLook::kPlain,
      .height = row_height(ui_),
      .enabled = link.is_joined() && !session_.is_joining() && name_fault(name_).empty()};
  if (button(ui_, "Take seat", look)) session_.take_seat(seat, std::string(trimmed(name_)));
  if (session_.saved().create && link.is_joined() && !session_.is_joining() &&
      link.match().phase() == pb::MatchInfo::LOBBY) {
    const auto& levels = link.catalogue().levels();
    std::vector<std::string> items{"Give to a bot"};
    for (const std::string& level : levels) items.push_back(capitalised(level) + " bot");
    ImGui::SameLine();
    if (std::size_t chosen = 0; choice(ui_, "Give to a bot", chosen, items))
      session_.seat_bot(seat, levels[static_cast<int>(chosen) - 1]);
  }
  ImGui::PopID();
}

void Lobby::draw_guest_controls(const pb::MatchInfo& match) {
  const bool is_seated = !session_.saved().seats.empty();
  gap(ui_, 12);
  if (std::ranges::any_of(match.seats(), &pb::MatchInfo::Seat::open)) {
    caption(ui_, is_seated ? "Name for another seat at this screen" : "Your name");
    text_field(ui_, "Name", name_);
    if (const auto fault = name_fault(name_); !fault.empty())
      text(ui_, fault, Type::kSmall, theme::kDanger);
  }
  if (is_seated) return;
  if (is_watching_) {
    text(ui_, "Unless you take a seat, you will watch.", Type::kBody, theme::kMuted);
  } else {
    const bool is_only_way = match.phase() != pb::MatchInfo::LOBBY;
    is_watching_ =
        button(ui_, "Watch",
               {.tone = is_only_way ? ButtonLook::kPrimary : ButtonLook::kPlain, .icon = "eye"});
  }
}

void Lobby::draw_invite(const ServerUrl& url) {
  gap(ui_, 12);
  caption(ui_, "Invite link");
  const std::string invite = url.text();
  row_label(ui_, invite, ImGui::GetContentRegionAvail().x / ui_.scale() - 100);
  const bool is_copied = ui_.now() < copied_until_;
  if (is_copied) ui_.redraw_in(copied_until_ - ui_.now());
  if (button(ui_, is_copied ? "Copied" : "Copy", {.width = kFill, .height = row_height(ui_)})) {
    ImGui::SetClipboardText(invite.c_str());
    copied_until_ = ui_.now() + kCopiedSeconds;
  }
  text(ui_,
       is_loopback(url.endpoint)
           ? "This address works only on this computer. To play with others, start the game on a "
             "server that they can reach."
           : "Others paste it under “Join a game”. Anyone who has it can take a seat or watch.",
       Type::kSmall, theme::kMuted);
}

}  // namespace redoubt
