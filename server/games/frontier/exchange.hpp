// What regions yield, and what they send each other.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

inline constexpr int kMostOrdered = 99;

/// What an extractor of that level takes from a deposit in a turn.
int yield_of(const Data& data, Resource resource, int level);

Goods income_of(const Data& data, const State& state, const Province& province);

/// How much the region can send in a turn, over all its exchanges.
int capacity_of(const Data& data, const State& state, const Province& province);

/// What each of its exchanges would send if the turn ended now. Supply takes its room first.
std::vector<int> shipments_of(const Data& data, const State& state, const Province& province);

/// Those that the match has.
std::vector<Resource> exchangeable(const Data& data);

int ordered_between(const Province& sender, PlaceId to, Resource resource);

/// `numbers` are those of the command.
Verdict check_exchange(const Data& data, const State& state, std::span<const std::int64_t> numbers);
void set_exchange(State& state, std::span<const std::int64_t> numbers);

/// Adds the seat's income, and sends its exchanges. What arrives cannot go on in the same turn.
void yield_and_exchange(const Data& data, State& state, Seat seat);

}  // namespace redoubt::frontier
