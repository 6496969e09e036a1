#include "client/profile/match_shelf.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "client/profile/private_files.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

SavedMatch read_saved_match(const std::filesystem::path& file) {
  SavedMatch match = parse_saved_match(read_file(file), file.string());
  match.id = file.stem();
  return match;
}

}  // namespace

MatchShelf::Contents MatchShelf::read() const {
  Contents contents;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, error)) {
    if (entry.path().extension() != ".toml") continue;
    try {
      contents.matches.push_back(read_saved_match(entry.path()));
    } catch (const InputError& fault) {
      contents.faults.emplace_back(fault.what());
    }
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    contents.faults.push_back(
        fmt::format("Cannot read {}: {}.", folder_.string(), error.message()));
  }
  std::ranges::sort(contents.matches, std::greater(),
                    [](const SavedMatch& match) { return std::tie(match.begun, match.id); });
  return contents;
}

SavedMatch MatchShelf::for_invite(const ServerUrl& invite, const Venue& venue,
                                  const std::optional<std::string>& name) const {
  SavedMatch fresh = SavedMatch::fresh(venue, invite.match);
  if (!invite.token.empty()) {
    // Which seat it is, the server will say.
    fresh.seats.push_back({{.token = invite.token, .seat = Seat{}}, true});
    return fresh;
  }
  const auto is_theirs = [&](const SavedSeat& seat) {
    return name_key(seat.credentials.name) == name_key(*name);
  };
  for (SavedMatch& match : read().matches) {
    if (match.code != fresh.code || match.venue != fresh.venue) continue;
    if (!name || std::ranges::any_of(match.seats, is_theirs)) return std::move(match);
  }
  return fresh;
}

void MatchShelf::change(const SavedMatch& match, const Change& change) const {
  const FileLock lock(folder_ / "lock");
  lock.take();
  const auto file = file_of(match);
  std::error_code ignored;
  SavedMatch stored = std::filesystem::exists(file, ignored) ? read_saved_match(file) : match;
  change(stored);
  write_private_file(file, saved_match_text(stored));
}

void MatchShelf::forget(const SavedMatch& match) const {
  std::error_code error;
  std::filesystem::remove(file_of(match), error);
  if (error) {
    throw InputError(
        fmt::format("Cannot remove {}: {}.", file_of(match).string(), error.message()));
  }
}

std::filesystem::path MatchShelf::file_of(const SavedMatch& match) const {
  return folder_ / (match.id + ".toml");
}

}  // namespace redoubt
