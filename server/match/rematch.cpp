#include "server/match/rematch.hpp"

#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

bool was_a_persons(const SeatRecord& seat) { return seat.token_hash || seat.reopened; }

struct Team {
  std::string key;
  std::vector<Seat> seats;   ///< Those that people held come first.
  std::vector<Seat> people;  ///< The first seat of each, as far as player keys tell them apart.
  std::size_t held = 0;
};

std::vector<Team> teams_of(const Ruleset& ruleset, const Header& match) {
  std::vector<Team> teams;
  for (const Seat seat : match.seats.ids()) {
    const std::string& key = ruleset.catalogue().sides(static_cast<int>(index_of(seat))).team();
    if (std::ranges::count(teams, key, &Team::key) == 0) teams.push_back({key});
    Team& team = *std::ranges::find(teams, key, &Team::key);
    const SeatRecord& record = match.seats[seat];
    if (!was_a_persons(record)) {
      team.seats.push_back(seat);
      continue;
    }
    team.seats.insert(team.seats.begin() + static_cast<std::ptrdiff_t>(team.held++), seat);
    const auto is_same_person = [&](Seat other) {
      return !record.key_hashes.empty() && match.seats[other].has_key(record.key_hashes[0]);
    };
    if (std::ranges::none_of(team.people, is_same_person)) team.people.push_back(seat);
  }
  return teams;
}

/// Nothing if a team has more people than the next has seats.
std::optional<std::vector<Seat>> swapped(const std::vector<Team>& teams, std::size_t seats) {
  std::vector<Seat> earlier(seats);
  for (std::size_t number = 0; number < teams.size(); ++number) {
    const Team& from = teams[number];
    const Team& to = teams[(number + 1) % teams.size()];
    if (from.people.size() > to.seats.size()) return std::nullopt;
    const std::size_t for_people = std::max(from.people.size(), to.held);
    for (std::size_t at = 0; at < to.seats.size(); ++at) {
      Seat& source = earlier[index_of(to.seats[at])];
      if (from.people.empty()) {
        source = from.seats.front();
      } else {
        source = at < for_people ? from.people[at % from.people.size()] : to.seats[at];
      }
    }
  }
  return earlier;
}

}  // namespace

std::vector<Seat> earlier_seats(const Ruleset& ruleset, const Header& match, bool swaps) {
  std::vector<Seat> earlier;
  for (const Seat seat : match.seats.ids()) earlier.push_back(seat);
  if (!swaps) return earlier;
  if (auto exchanged = swapped(teams_of(ruleset, match), earlier.size())) return *exchanged;
  std::ranges::rotate(earlier, earlier.begin() + 1);
  return earlier;
}

Header rematch_header(const Ruleset& ruleset, const Header& match, const Digest& creator,
                      bool swaps) {
  Header header{.edition = match.edition,
                .settings = match.settings,
                .creator = creator,
                .arrangement = match.arrangement};
  for (const Seat earlier : earlier_seats(ruleset, match, swaps)) {
    const SeatRecord& seat = match.seats[earlier];
    header.seats.push_back({.bot = was_a_persons(seat) ? "" : seat.bot});
  }
  return header;
}

}  // namespace redoubt
