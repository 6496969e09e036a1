#include "server/admin/match_tables.hpp"

#include <map>

#include "common/view/counted_pieces.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

Report side_or_null(const Lexicon& lexicon, Seat seat) {
  return seat == kNobody ? Report() : Report(lexicon.side(seat));
}

/// Such as "2 Infantry". A side is named where it does not own the place.
Report pieces_at(const View& view, PlaceId place, Seat owner, const Ruleset& ruleset) {
  const Lexicon& lexicon = ruleset.lexicon;
  const bool is_counted = has_counted_pieces(ruleset.catalogue());
  std::map<std::pair<Seat, KindId>, std::int64_t> counts;
  for (const PieceView& piece : view.pieces) {
    if (piece.place == place) counts[{piece.owner, piece.kind}] += is_counted ? count_of(piece) : 1;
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

std::string sight_words(const PlaceView& place) {
  if (place.sight == Sight::kRemembered) return fmt::format("round {}", place.seen_round);
  return place.sight == Sight::kInSight ? "now" : "never";
}

/// Empty for a step that its events tell in full.
std::string input_words(const StepRecord& step, const Lexicon& lexicon) {
  const std::string side(lexicon.side(step.seat));
  switch (step.input) {
    case Input::kTimeout:
      return side + " runs out of time.";
    case Input::kTakeover:
      return "A bot takes over " + side + ".";
    case Input::kReclaim:
      return "A person takes " + side + " from the bot.";
    case Input::kResign:
      return side + " resigns.";
    case Input::kReopen:
      return side + " is opened to someone new.";
    case Input::kEnd:
      return "The host ends the match.";
    case Input::kRewind:
      return "The host takes the match back to an earlier step.";
    case Input::kSetup:
    case Input::kList:
      break;
  }
  return "";
}

}  // namespace

Rows seat_rows(const StoredMatch& match, const Status& status) {
  Rows rows{"seat", "side", "player", "bot", "resigned", "to_decide"};
  for (const Seat seat : match.header.seats.ids()) {
    Report decision;
    for (const auto& waiting : status.waiting) {
      if (waiting.seat != seat || waiting.ready) continue;
      decision = match.ruleset->catalogue().decisions(static_cast<int>(waiting.kind)).name();
    }
    const SeatRecord& record = match.header.seats[seat];
    rows.add({index_of(seat), match.ruleset->lexicon.side(seat), text_or_null(record.player),
              text_or_null(record.bot), record.resigned, decision});
  }
  return rows;
}

Rows place_rows(const Ruleset& ruleset, const View& view) {
  std::multimap<std::pair<std::string, std::string>, std::vector<Report>> by_region;
  for (const PlaceView& place : view.places) {
    const pb::BoardPlace& fixed =
        ruleset.edition->board->places(static_cast<int>(index_of(place.id)));
    Report marks = Report::array();
    if (!fixed.terrain().empty()) marks.push_back(fixed.terrain());
    for (const pb::Feature& feature : fixed.features()) marks.push_back(feature.kind());
    const auto& known = ruleset.catalogue().marks();
    const auto add_mark = [&](std::int64_t mark) {
      if (mark >= 0 && mark < known.size()) marks.push_back(known[static_cast<int>(mark)].key());
    };
    add_mark(place.terrain - 1);
    std::string name = fixed.name();
    for (const Trait& trait : place.traits) {
      if (trait.key == "mark") add_mark(trait.number);
      if (trait.key == "name") name += " (" + trait.text + ")";
    }
    by_region.emplace(
        std::pair(fixed.region(), fixed.name()),
        std::vector<Report>{text_or_null(fixed.region()), name, marks,
                            side_or_null(ruleset.lexicon, place.owner), sight_words(place),
                            pieces_at(view, place.id, place.owner, ruleset)});
  }
  Rows rows{"region", "place", "marks", "owner", "seen", "pieces"};
  for (auto& [key, row] : by_region) rows.add(std::move(row));
  return rows;
}

Rows tray_rows(const Ruleset& ruleset, const View& view) {
  Rows rows{"side", "tray", "pieces"};
  for (const pb::Tray& tray : ruleset.catalogue().trays()) {
    const auto seat = static_cast<Seat>(tray.seat());
    const Report pieces = pieces_at(view, PlaceId{tray.place()}, seat, ruleset);
    if (!pieces.empty()) rows.add({ruleset.lexicon.side(seat), tray.name(), pieces});
  }
  return rows;
}

Rows fact_rows(const Ruleset& ruleset, const View& view) {
  Rows rows{"about", "fact", "value"};
  for (const Counter& counter : view.counters) {
    rows.add({side_or_null(ruleset.lexicon, counter.side), counter.label,
              counter.goal == 0 ? Report(counter.value)
                                : Report(fmt::format("{} of {}", counter.value, counter.goal))});
  }
  for (const Panel& panel : view.panels) {
    for (const Panel::Row& row : panel.rows) rows.add({panel.title, row.label, row.text});
  }
  return rows;
}

Rows history_rows(const StoredMatch& match, Seat viewer, std::uint32_t last_step) {
  Rows rows{"step", "event"};
  const Lexicon& lexicon = match.ruleset->lexicon;
  match.steps(0, [&](const StepRecord& step) {
    if (const std::string words = input_words(step, lexicon); !words.empty()) {
      rows.add({step.number, words});
    }
    for (const Announcement& each : read_events(step.events, read_rolls(step.rolls))) {
      if (each.reaches(viewer)) rows.add({step.number, lexicon.describe(each.event)});
    }
    return step.number < last_step;
  });
  return rows;
}

Rows chat_rows(std::span<const ChatRecord> chat, const Lexicon& lexicon, std::int64_t until) {
  Rows rows{"at", "side", "player", "to", "text", "line"};
  for (const ChatRecord& line : chat) {
    if (line.at > until) continue;
    rows.add({time_text(line.at), side_or_null(lexicon, line.seat), text_or_null(line.name),
              line.audience.has(kSpectator) ? "all" : "allies", line.text, line.id});
  }
  return rows;
}

}  // namespace redoubt
