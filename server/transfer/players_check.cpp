#include "server/transfer/players_check.hpp"

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/view/fingerprint.hpp"
#include "common/view/wire.hpp"
#include "server/match/advance.hpp"
#include "server/match/replies.hpp"
#include "server/match/step_json.hpp"
#include "server/transfer/match_check.hpp"

namespace redoubt {
namespace {

bool can_replay(const WholeMatch& match, std::span<const GameEntry> games) {
  const auto game = std::ranges::find(games, match.edition->game, &GameEntry::key);
  return game != games.end() && std::ranges::all_of(match.steps, [&](const StepRecord& step) {
           return step.rules_version <= game->rules_version &&
                  step.state_version <= game->state_version;
         });
}

void add_fingerprints(const WholeMatch& match, pb::MatchCheck& check) {
  std::map<Seat, Fingerprint> by_viewer{{kSpectator, {}}};
  for (const Seat seat : match.header.seats.ids()) by_viewer[seat] = {};
  for (const StepRecord& step : match.steps) {
    for (const Announcement& announcement : read_events(step.events, read_rolls(step.rolls))) {
      pb::Delta told;
      add_event(announcement, told);
      const Event event = from_wire(told.events(0));
      for (auto& [viewer, fingerprint] : by_viewer) {
        if (announcement.reaches(viewer)) fingerprint.add(event);
      }
    }
  }
  for (const auto& [viewer, fingerprint] : by_viewer) check.add_fingerprints(fingerprint.text());
}

}  // namespace

pb::MatchCheck check_for_player(std::string_view text, std::span<const GameEntry> games) {
  pb::MatchCheck check;
  try {
    const WholeMatch match = read_match_file(text);
    if (!can_replay(match, games)) {
      check.set_skipped(fmt::format("This Redoubt does not have that version of {}.",
                                    printable(match.edition->game)));
      return check;
    }
    const auto ruleset = ruleset_of(match, games);
    const Verification verdict = check_match(*ruleset, match);
    check.set_steps(verdict.steps);
    check.set_steps_rerun(verdict.rerun);
    *check.mutable_match() = match_info(*ruleset, match.header, nullptr);
    add_fingerprints(match, check);
  } catch (const InputError& error) {
    check.set_fault(printable(error.what()));
  }
  return check;
}

}  // namespace redoubt
