// Writes the kept saves of this format version into a folder: see README.md.
#include <fmt/core.h>

#include "common/cli/command_line.hpp"
#include "common/system/staged_file.hpp"
#include "server/match/replay.hpp"
#include "server/match/seating.hpp"
#include "server/simulation/fake_world.hpp"
#include "server/store/backup.hpp"
#include "server/store/store_writer.hpp"
#include "server/transfer/match_file.hpp"
#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

constexpr std::int64_t kCreatedAt = 1'767'225'600'000;  // 2026-01-01
constexpr std::int64_t kMsAStep = 1000;

WholeMatch lobby(const Ruleset& ruleset, const std::string& code, std::size_t seated) {
  constexpr std::array kNames{"Işıl", "Zoë", "李雷", "O'Neil; --"};
  WholeMatch match{ruleset.edition, open_header(ruleset)};
  Header& header = match.header;
  header.code = code;
  header.creator = sha256(code);
  header.created_at = kCreatedAt;
  header.arrangement.clock_s = 3600;
  for (const Seat seat : IdRange<Seat>(seated)) {
    pb::Join join = join_frame(seat).join();
    join.set_name(kNames.at(index_of(seat)));
    join.set_player_key(to_hex(sha256(fmt::format("key {}", index_of(seat)))));
    header = take_seat(ruleset, header, join)->changed.value();
  }
  match.chat.push_back({kCreatedAt, Seat{1}, "Zoë", "=1+1, \"she said\""});
  return match;
}

/// Bots play the people's seats until the match ends, or `is_far_enough` for the seat that is next.
WholeMatch played_until(const Ruleset& ruleset, const std::string& code,
                        const std::function<bool(std::uint32_t round, Pending)>& is_far_enough) {
  WholeMatch match = lobby(ruleset, code, ruleset.seats());
  MatchState state;
  std::int64_t now = kCreatedAt + kMsAStep;
  const auto take = [&](Advance next) {
    match.steps.push_back(std::move(next.record));
    state = std::move(next.state);
    now += kMsAStep;
  };
  take(set_up(ruleset, match.header, now));
  take(log_input(ruleset, state, Input::kTakeover, Seat{2}, now));
  take(log_input(ruleset, state, Input::kReclaim, Seat{2}, now));
  match.chat.push_back(
      {now, Seat{1}, "Zoë", "Go for Denver.",
       Audience::only(Seat{1}) | Audience::only(Seat{2}) | Audience::only(Seat{3})});
  Random random(1);
  while (!state.progress.result) {
    const Pending pending = *std::ranges::find_if(
        state.progress.pending, [&](const Pending& each) { return state.waits_for(each.seat); });
    if (is_far_enough(state.progress.round, pending)) break;
    const Submission list{pending.seat,
                          state.position->outlook(pending.seat)->advise({}, "medium", random)};
    take(advance(ruleset, match.header, state,
                 {list, state.open_decision(pending.seat), fmt::format("list-{}", state.step), now})
             .value());
  }
  match.header.phase = state.progress.result ? Phase::kFinished : Phase::kRunning;
  if (state.progress.result) match.header.winner = state.progress.result->winner;
  return match;
}

/// The finished match, taken back to its first list. So it has a second seed.
WholeMatch rewound(const Ruleset& ruleset, WholeMatch match) {
  const StepReader steps = reader_of(match.steps);
  const std::uint32_t target = 3;
  const Advance back =
      rewind_to(ruleset, load_match(ruleset, steps), load_match(ruleset, steps, target),
                match.steps.back().at + kMsAStep);
  match.steps.push_back(back.record);
  match.header.rewinds.push_back({back.record.number, target, sha256("second seed")});
  match.header.phase = Phase::kRunning;
  match.header.winner.clear();
  return match;
}

void write_export(const std::filesystem::path& path, const WholeMatch& match) {
  StagedFile file(path);
  file.append(write_match_file(match));
  file.put_in_place();
}

/// It stops in the last round but one, after the first two seats have given their lists.
void export_late_match(const std::filesystem::path& folder, const std::string& game,
                       const std::string& code, const Settings& settings) {
  write_export(
      folder / (game + ".json"),
      played_until(*shipped_ruleset(game, settings), code, [&](std::uint32_t round, Pending next) {
        return round + 1 == settings.at("rounds") && next.seat >= Seat{2};
      }));
}

void make_saves(const std::filesystem::path& folder) {
  const auto ruleset = shipped_ruleset("invasion", {{"rounds", 2}});
  const auto is_regroup = [&](std::uint32_t /*round*/, Pending next) {
    return ruleset->catalogue().decisions(static_cast<int>(next.kind)).key() == "regroup";
  };
  const std::map<std::string, WholeMatch> matches{
      {"lobby", lobby(*ruleset, "LOBBY", 2)},
      {"regroup", played_until(*ruleset, "REGROUP", is_regroup)},
      {"finished", played_until(*ruleset, "FINISHED", [](auto, auto) { return false; })},
      {"rewound",
       rewound(*ruleset, played_until(*ruleset, "REWOUND", [](auto, auto) { return false; }))}};
  std::filesystem::create_directories(folder);
  const ScratchFolder data;
  {
    StoreWriter writer(data.path());
    for (const auto& [name, match] : matches) {
      writer.import_match(*ruleset, match.header, match.steps, match.chat);
      write_export(folder / (name + ".json"), match);
    }
  }
  back_up(data.path(), folder / "matches.db", [](auto, auto) {});
  export_late_match(folder, "frontier", "FRONTIER",
                    {{"shape", 0},
                     {"columns", 20},
                     {"rows", 16},
                     {"least_region", 12},
                     {"most_region", 24},
                     {"rounds", 14}});
  export_late_match(folder, "starfall", "STARFALL",
                    {{"width", 70}, {"height", 70}, {"most_planets", 3}, {"rounds", 24}});
  export_late_match(folder, "conquest", "CONQUEST", {{"rounds", 7}});
  export_late_match(folder, "skirmish", "SKIRMISH", {{"rounds", 4}});
}

}  // namespace
}  // namespace redoubt

int main(int argc, char** argv) {
  return redoubt::exit_code_of([&] {
    if (argc != 2) throw redoubt::UsageError("Name the folder to write.");
    redoubt::make_saves(argv[1]);
    return redoubt::kSucceeded;
  });
}
