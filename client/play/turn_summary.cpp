#include "client/play/turn_summary.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "client/link/entry_of.hpp"

namespace redoubt {
namespace {

using Losses = std::map<Seat, std::map<KindId, int>>;

struct PlaceNews {
  std::vector<std::string> sentences;
  Losses losses;
  std::optional<Seat> taken_by;  ///< The last to take it.
};

class Summary {
 public:
  Summary(const pb::Catalogue& catalogue, const pb::Board& board, const Lexicon& lexicon, Seat seat)
      : catalogue_(catalogue), board_(board), lexicon_(lexicon), seat_(seat) {}

  std::span<const EventLog::Entry> since_previous_turn(std::span<const EventLog::Entry> log) const {
    const auto opens_turn = [&](const EventLog::Entry& entry) {
      return kind_of(entry.event).effect() == pb::EventKind::HEADING &&
             lexicon_.argument(entry.event, "side") == index_of(seat_);
    };
    const auto current = std::find_if(log.rbegin(), log.rend(), opens_turn);
    if (current == log.rend()) return {};
    return {std::find_if(std::next(current), log.rend(), opens_turn).base(), current.base()};
  }

  void add(const Event& event) {
    const pb::EventKind& kind = kind_of(event);
    if (event.places.empty() || !(kind.is_notable() || kind.has_loss())) return;
    PlaceNews& news = places_[event.places.back()];
    if (kind.is_notable()) news.sentences.push_back(lexicon_.describe(event));
    if (kind.has_loss() && std::size_t{kind.loss()} + 1 < event.arguments.size()) {
      const auto side = static_cast<Seat>(event.arguments[kind.loss()]);
      const auto piece = static_cast<KindId>(event.arguments[kind.loss() + 1]);
      ++news.losses[side][piece];
      ++losses_[side][piece];
    }
    if (const auto actor = lexicon_.argument(event, "side");
        actor && kind.effect() == pb::EventKind::CAPTURE)
      news.taken_by = static_cast<Seat>(*actor);
  }

  std::vector<Panel::Row> rows() const {
    std::vector<Panel::Row> rows;
    if (!losses_.empty()) rows.push_back({"Losses", losses()});
    const bool tells_of_losses = std::ranges::any_of(catalogue_.events(), &pb::EventKind::has_loss);
    std::vector<Panel::Row> fights;
    std::map<Seat, std::vector<PlaceId>> unopposed;
    for (const auto& [place, news] : places_) {
      if (has_named_feature(place)) {
        rows.push_back(row_for(place, news));
      } else if (tells_of_losses && news.taken_by && news.sentences.size() == 1 &&
                 news.losses.empty()) {
        unopposed[*news.taken_by].push_back(place);
      } else {
        fights.push_back(row_for(place, news));
      }
    }
    rows.insert(rows.end(), fights.begin(), fights.end());
    for (const auto& [side, places] : unopposed) {
      std::vector<std::string_view> names;
      names.reserve(places.size());
      for (const PlaceId place : places) names.push_back(lexicon_.place(place));
      rows.push_back({fmt::format("{} took with no fight", name_of(side)),
                      fmt::format("{}.", fmt::join(names, ", ")), places, std::nullopt,
                      !is_allied(side)});
    }
    return rows;
  }

  std::string losses() const { return in_words(losses_); }

 private:
  const pb::EventKind& kind_of(const Event& event) const {
    return entry_of(catalogue_.events(), event.kind);
  }

  bool is_allied(Seat side) const {
    return entry_of(catalogue_.sides(), side).team() == entry_of(catalogue_.sides(), seat_).team();
  }

  bool has_named_feature(PlaceId place) const {
    return std::ranges::any_of(entry_of(board_.places(), place).features(),
                               [](const pb::Feature& feature) { return !feature.name().empty(); });
  }

  std::string_view name_of(Seat side) const { return side == seat_ ? "You" : lexicon_.side(side); }

  std::string in_words(const Losses& losses) const {
    std::vector<std::string> sentences;
    for (const auto& [side, counts] : losses) {
      std::vector<std::string> kinds;
      kinds.reserve(counts.size());
      for (const auto& [kind, count] : counts) kinds.push_back(lexicon_.counted(kind, count));
      sentences.insert(side == seat_ ? sentences.begin() : sentences.end(),
                       fmt::format("{} lost {}.", name_of(side), fmt::join(kinds, ", ")));
    }
    return fmt::format("{}", fmt::join(sentences, " "));
  }

  Panel::Row row_for(PlaceId place, const PlaceNews& news) const {
    std::vector<std::string> sentences = news.sentences;
    if (!news.losses.empty()) sentences.push_back(in_words(news.losses));
    const bool is_lost = news.taken_by && !is_allied(*news.taken_by);
    std::string label(lexicon_.place(place));
    if (news.taken_by) label += is_lost ? " is lost" : " is won";
    return {std::move(label),
            fmt::format("{}", fmt::join(sentences, " ")),
            {place},
            std::nullopt,
            is_lost};
  }

  const pb::Catalogue& catalogue_;
  const pb::Board& board_;
  const Lexicon& lexicon_;
  Seat seat_;
  std::map<PlaceId, PlaceNews> places_;
  Losses losses_;
};

}  // namespace

std::vector<Panel::Row> summarise_turn(const pb::Catalogue& catalogue, const pb::Board& board,
                                       const Lexicon& lexicon, std::span<const EventLog::Entry> log,
                                       Seat seat) {
  Summary summary(catalogue, board, lexicon, seat);
  for (const EventLog::Entry& entry : summary.since_previous_turn(log)) summary.add(entry.event);
  return summary.rows();
}

std::span<const EventLog::Entry> fight_at_start(const pb::Catalogue& catalogue,
                                                std::span<const EventLog::Entry> log) {
  const EventLog::Entry& first = log.front();
  const auto is_other = [&](const EventLog::Entry& entry) {
    const pb::EventKind& kind = entry_of(catalogue.events(), entry.event.kind);
    const bool is_shot =
        kind.effect() == pb::EventKind::SHOT || kind.effect() == pb::EventKind::HIT;
    return entry.revision != first.revision || kind.opens_fight() ||
           kind.effect() == pb::EventKind::HEADING ||
           (is_shot && entry.event.places != first.event.places);
  };
  auto end = std::find_if(std::next(log.begin()), log.end(), is_other);
  // It ends with its last die, and with what that did to a piece there.
  const auto belongs = [&](auto at) {
    return !at->event.rolls.empty() ||
           (entry_of(catalogue.events(), at->event.kind).has_loss() &&
            !std::prev(at)->event.rolls.empty() && at->event.places == first.event.places);
  };
  while (end - log.begin() > 1 && !belongs(std::prev(end))) --end;
  return {log.begin(), end};
}

std::string summarise_losses(const pb::Catalogue& catalogue, const pb::Board& board,
                             const Lexicon& lexicon, std::span<const EventLog::Entry> log,
                             Seat seat) {
  Summary summary(catalogue, board, lexicon, seat);
  for (const EventLog::Entry& entry : log) summary.add(entry.event);
  return summary.losses();
}

}  // namespace redoubt
