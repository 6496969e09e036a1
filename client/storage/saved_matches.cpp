#include "client/storage/saved_matches.hpp"

#include <algorithm>
#include <tuple>

#include "common/base/digest.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

constexpr std::string_view kEnding = ".toml";

std::string entry_name(const SavedMatch& match) { return match.id + std::string(kEnding); }

std::string forgotten_mark(const SavedMatch& match) {
  return "forgotten-" + to_hex(sha256(match.host->with_match(match.code).text()));
}

std::optional<SavedMatch> read_saved_match(const Storage& storage, const std::string& name) {
  const auto text = storage.read(name);
  if (!text) return std::nullopt;
  SavedMatch match = parse_saved_match(*text, storage.describe(name));
  match.id = name.substr(0, name.size() - kEnding.size());
  return match;
}

}  // namespace

SavedMatches::Contents SavedMatches::read() const {
  Contents contents;
  const auto noting_faults = [&](const auto& work) {
    try {
      work();
    } catch (const InputError& fault) {
      contents.faults.emplace_back(fault.what());
    }
  };
  std::vector<std::string> names;
  noting_faults([&] { names = storage_.names(); });
  for (const std::string& name : names) {
    if (!name.ends_with(kEnding)) continue;
    noting_faults([&] {
      if (auto match = read_saved_match(storage_, name))
        contents.matches.push_back(std::move(*match));
    });
  }
  std::ranges::sort(contents.matches, std::greater(),
                    [](const SavedMatch& match) { return std::tie(match.begun, match.id); });
  return contents;
}

SavedMatch SavedMatches::for_invite(const ServerUrl& invite, const ServerChoice& host,
                                    const std::optional<std::string>& name) const {
  SavedMatch fresh = SavedMatch::fresh(host, invite.match);
  if (!invite.token.empty()) {
    for (SavedMatch& match : read().matches) {
      if (match.code == fresh.code && match.host == fresh.host &&
          match.seat_with(invite.token) != nullptr)
        return std::move(match);
    }
    // Which seat it is, the server will say.
    fresh.seats.push_back({{.token = invite.token, .seat = Seat{}}, true});
    return fresh;
  }
  const auto is_theirs = [&](const SavedSeat& seat) {
    return name_key(seat.credentials.name) == name_key(*name);
  };
  for (SavedMatch& match : read().matches) {
    if (match.code != fresh.code || match.host != fresh.host) continue;
    if (!name || std::ranges::any_of(match.seats, is_theirs)) return std::move(match);
  }
  return fresh;
}

void SavedMatches::change(const SavedMatch& match, const Change& change) const {
  storage_.exclusively([&] {
    SavedMatch stored = read_saved_match(storage_, entry_name(match)).value_or(match);
    change(stored);
    storage_.write(entry_name(match), saved_match_text(stored));
  });
}

void SavedMatches::forget(const SavedMatch& match) const {
  storage_.remove(entry_name(match));
  if (match.host && !match.code.empty()) storage_.write(forgotten_mark(match), "");
}

bool SavedMatches::was_forgotten(const SavedMatch& match) const {
  return match.host && storage_.read(forgotten_mark(match));
}

}  // namespace redoubt
