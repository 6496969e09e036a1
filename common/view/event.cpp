#include "common/view/event.hpp"

#include <charconv>

#include "common/view/view.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

std::string_view name_at(const std::vector<std::string>& names, std::int64_t index) {
  if (index < 0 || index >= std::ssize(names)) return "?";
  return names[static_cast<std::size_t>(index)];
}

}  // namespace

Lexicon::Lexicon(const pb::Catalogue& catalogue, const pb::Board& board)
    : hides_tiles_(catalogue.secret_map() && board.has_grid()) {
  for (const auto& mark : catalogue.marks()) marks_.push_back(mark.name());
  for (const auto& side : catalogue.sides()) sides_.push_back(side.name());
  for (const auto& kind : catalogue.kinds()) kinds_.push_back(kind.name());
  for (const auto& term : catalogue.terms()) terms_.push_back(term.name());
  for (const auto& place : board.places()) places_.push_back(place.name());
  for (const auto& tray : catalogue.trays()) places_.push_back(tray.name());
  for (const auto& event : catalogue.events()) wordings_.push_back(parse(event.wording()));
}

std::string_view Lexicon::side(Seat seat) const { return name_at(sides_, index_of(seat)); }
std::string_view Lexicon::kind(KindId kind) const { return name_at(kinds_, index_of(kind)); }
std::string_view Lexicon::place(PlaceId place) const { return name_at(places_, index_of(place)); }

std::string_view Lexicon::place(PlaceId place, const View& view) const {
  const auto name_of = [](const PlaceView& each) {
    const Trait* name = each.traits.find("name");
    return name != nullptr ? std::string_view(name->text) : std::string_view();
  };
  const PlaceView* seen = find_entry(view.places, place);
  if (seen == nullptr) return hides_tiles_ ? "unexplored land" : this->place(place);
  if (!name_of(*seen).empty()) return name_of(*seen);
  if (seen->region == 0)
    return seen->terrain != 0 ? name_at(marks_, seen->terrain - 1) : this->place(place);
  for (const PlaceView& each : view.places) {
    if (each.region == seen->region && !name_of(each).empty()) return name_of(each);
  }
  return this->place(place);
}

std::string Lexicon::counted(KindId kind, int count) const {
  return std::string(this->kind(kind)) + "\u00a0×\u00a0" + std::to_string(count);
}

std::vector<Lexicon::Phrase> Lexicon::parse(std::string_view wording) {
  std::vector<Phrase> phrases;
  while (!wording.empty()) {
    const auto open = wording.find('{');
    const auto close = wording.find('}', open);
    if (close == std::string_view::npos) {
      phrases.push_back({std::string(wording)});
      break;
    }
    Phrase& phrase = phrases.emplace_back(Phrase{std::string(wording.substr(0, open))});
    const std::string_view slot = wording.substr(open + 1, close - open - 1);
    std::size_t argument = 0;
    const auto [rest, error] = std::from_chars(slot.data(), slot.data() + slot.size(), argument);
    if (error == std::errc{}) phrase.argument = argument;
    phrase.type.assign(rest, slot.data() + slot.size());
    if (phrase.type.starts_with(':')) phrase.type.erase(0, 1);
    wording.remove_prefix(close + 1);
  }
  return phrases;
}

std::string Lexicon::fill(const Phrase& phrase, const Event& event, const View* view) const {
  if (!phrase.argument) return phrase.type == "text" ? event.text : "";
  if (*phrase.argument >= event.arguments.size()) return "?";
  const std::int64_t value = event.arguments[*phrase.argument];
  if (phrase.type == "side") return std::string(name_at(sides_, value));
  if (phrase.type == "kind") return std::string(name_at(kinds_, value));
  if (phrase.type == "place" && view != nullptr && value >= 0 && value < std::ssize(places_))
    return std::string(place(static_cast<PlaceId>(value), *view));
  if (phrase.type == "place") return std::string(name_at(places_, value));
  if (phrase.type == "term") return std::string(name_at(terms_, value));
  return std::to_string(value);
}

std::string Lexicon::describe(const Event& event, const View* view) const {
  if (event.kind >= wordings_.size()) return "?";
  std::string sentence;
  for (const Phrase& phrase : wordings_[event.kind]) {
    sentence += phrase.words;
    sentence += fill(phrase, event, view);
  }
  return sentence;
}

std::optional<std::int64_t> Lexicon::argument(const Event& event, std::string_view type) const {
  if (event.kind >= wordings_.size()) return std::nullopt;
  for (const Phrase& phrase : wordings_[event.kind]) {
    if (phrase.type == type && phrase.argument && *phrase.argument < event.arguments.size()) {
      return event.arguments[*phrase.argument];
    }
  }
  return std::nullopt;
}

}  // namespace redoubt
