#include <map>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/admin/commands.hpp"
#include "server/admin/report.hpp"
#include "server/admin/stored_match.hpp"
#include "server/match/replay.hpp"
#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

Report text_or_null(std::string_view text) { return text.empty() ? Report() : Report(text); }

Report seat_rows(const StoredMatch& match, const Status& status) {
  Report rows = Report::array();
  for (const Seat seat : match.header.seats.ids()) {
    Report decision;
    for (const auto& waiting : status.waiting) {
      if (waiting.seat != seat || waiting.ready) continue;
      decision = match.ruleset->catalogue().decisions(static_cast<int>(waiting.kind)).name();
    }
    rows.push_back({{"seat", index_of(seat)},
                    {"side", match.ruleset->lexicon.side(seat)},
                    {"player", text_or_null(match.header.seats[seat].player)},
                    {"bot", text_or_null(match.header.seats[seat].bot)},
                    {"to_decide", decision}});
  }
  return rows;
}

/// Such as "2 Infantry". A side is named where it does not own the place.
Report pieces_at(const View& view, PlaceId place, Seat owner, const Lexicon& lexicon) {
  std::map<std::pair<Seat, KindId>, int> counts;
  for (const PieceView& piece : view.pieces) {
    if (piece.place == place) ++counts[{piece.owner, piece.kind}];
  }
  Report groups = Report::array();
  for (const auto& [group, count] : counts) {
    const auto [side, kind] = group;
    groups.push_back(
        side == owner ? fmt::format("{} {}", count, lexicon.kind(kind))
                      : fmt::format("{} {} ({})", count, lexicon.kind(kind), lexicon.side(side)));
  }
  return groups;
}

Report board_rows(const Ruleset& ruleset, const View& view) {
  const Lexicon& lexicon = ruleset.lexicon;
  std::multimap<std::pair<std::string, std::string>, Report> by_region;
  for (const PlaceView& place : view.places) {
    const pb::BoardPlace& fixed =
        ruleset.edition->board->places(static_cast<int>(index_of(place.id)));
    Report marks = Report::array();
    if (!fixed.terrain().empty()) marks.push_back(fixed.terrain());
    for (const pb::Feature& feature : fixed.features()) marks.push_back(feature.kind());
    by_region.emplace(
        std::pair(fixed.region(), fixed.name()),
        Report{{"region", text_or_null(fixed.region())},
               {"place", fixed.name()},
               {"marks", marks},
               {"owner", text_or_null(place.owner == kNobody ? "" : lexicon.side(place.owner))},
               {"pieces", pieces_at(view, place.id, place.owner, lexicon)}});
  }
  Report rows = Report::array();
  for (auto& [key, row] : by_region) rows.push_back(std::move(row));
  return rows;
}

Report tray_rows(const Ruleset& ruleset, const View& view) {
  Report rows = Report::array();
  for (const pb::Tray& tray : ruleset.catalogue().trays()) {
    const auto seat = static_cast<Seat>(tray.seat());
    const Report pieces = pieces_at(view, PlaceId{tray.place()}, seat, ruleset.lexicon);
    if (pieces.empty()) continue;
    rows.push_back(
        {{"side", ruleset.lexicon.side(seat)}, {"tray", tray.name()}, {"pieces", pieces}});
  }
  return rows;
}

Report history_rows(const StoredMatch& match, std::uint32_t last_step) {
  Report rows = Report::array();
  match.steps(0, [&](const StepRecord& step) {
    for (const Announcement& each : read_events(step.events, read_rolls(step.rolls))) {
      if (!each.reaches(kReferee)) continue;
      rows.push_back(
          {{"step", step.number}, {"event", match.ruleset->lexicon.describe(each.event)}});
    }
    return step.number < last_step;
  });
  return rows;
}

void print_match(const Report& report) {
  const auto text = [&](const char* key) { return printable(report[key].get<std::string>()); };
  fmt::print("Match {}: {} on {}, {}, round {}\n", text("match"), text("game"), text("board"),
             text("status"), report["round"].get<int>());
  for (const char* key : {"result", "note"}) {
    if (!report[key].is_null()) fmt::print("{}\n", text(key));
  }
  for (const char* key : {"seats", "places", "trays", "history"}) {
    if (report.value(key, Report()).empty()) continue;
    fmt::print("\n");
    print_table(report[key]);
  }
}

}  // namespace

int show_match(const AdminOptions& options, const std::string& code) {
  Archive archive(options.data_dir);
  const StoredMatch match(archive, code);
  const Ruleset& ruleset = *match.ruleset;
  std::optional<MatchState> state;
  if (match.header.phase != Phase::kLobby) state = load_match(ruleset, match.steps);
  const View view = state ? state->view_for(kReferee) : View{};

  Report report{{"match", match.header.code},
                {"game", ruleset.edition->game},
                {"board", ruleset.edition->board->name()},
                {"status", phase_name(match.header.phase)},
                {"round", view.status.round},
                {"result", text_or_null(view.status.result ? view.status.result->text : "")},
                {"note", text_or_null(match.header.note)},
                {"seats", seat_rows(match, view.status)}};
  if (state) {
    report["places"] = board_rows(ruleset, view);
    report["trays"] = tray_rows(ruleset, view);
    report["history"] = history_rows(match, state->step);
  }
  if (options.json) {
    print_json(report);
  } else {
    print_match(report);
  }
  return kSucceeded;
}

}  // namespace redoubt
