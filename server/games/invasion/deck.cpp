#include "server/games/invasion/deck.hpp"

#include <set>

#include "proto/board.pb.h"
#include "server/games/invasion/reading.hpp"
#include "server/games/invasion/terrain.hpp"

namespace redoubt::invasion {
namespace {

constexpr std::size_t kMostCards = 500;

struct CardArea {
  PlaceSet places;
  std::string words;
};

bool has_city_named(const pb::BoardPlace& place, const std::string& key) {
  return std::ranges::any_of(place.features(), [&](const pb::Feature& feature) {
    return feature.kind() == "city" &&
           name_key(feature.name().empty() ? place.name() : feature.name()) == key;
  });
}

CardArea read_area(const TomlTable& table, const pb::Board& board, const Data& data) {
  const auto where = [&](auto test) {
    return data.territories & data.graph.where([&](PlaceId place) {
      return test(board.places(static_cast<int>(index_of(place))));
    });
  };
  if (std::ranges::count_if(std::array{"region", "mark", "city"},
                            [&](const char* key) { return table.has(key); }) > 1) {
    table.fail("name", "A card may have only one of 'region', 'mark' and 'city'.");
  }
  if (table.has("region")) {
    const std::string region = read_words(table, "region");
    const std::string key = name_key(region);
    return {where([&](const auto& place) { return name_key(place.region()) == key; }),
            fmt::format("in the {} region", region)};
  }
  if (table.has("mark")) {
    constexpr std::array kWords = {"in the mountains", "in cities", "on farms", "on oil fields",
                                   "at mines"};
    const std::string mark = name_key(table.text("mark"));
    const std::size_t choice =
        read_choice(table, "mark", mark, {"mountain", "city", "farm", "oil", "mineral"});
    return {where([&](const auto& place) { return has_mark(place, mark); }), kWords[choice]};
  }
  if (table.has("city")) {
    const std::string city = read_words(table, "city");
    const std::string key = name_key(city);
    const PlaceSet named = where([&](const auto& place) { return has_city_named(place, key); });
    return {data.graph.around(named) & data.territories, fmt::format("in or next to {}", city)};
  }
  return {data.territories, "anywhere"};
}

/// Returns the kinds in words.
std::string read_kinds(const TomlTable& table, const Data& data, Card& card) {
  const std::vector<std::string> known(kKindKeys.begin(), kKindKeys.end() - 1);
  std::vector<std::string> names;
  for (const std::string& key : table.texts("kinds")) {
    card.kinds.push_back(static_cast<Kind>(read_choice(table, "kinds", key, known)));
    names.push_back(data.name(card.kinds.back()));
  }
  if (names.empty()) table.fail("kinds", "'kinds' must list the units that the card brings.");
  return fmt::format("{}", fmt::join(names, ", "));
}

Card read_card(const TomlTable& table, const pb::Board& board, const Data& data) {
  Card card{read_words(table, "name"), read_words(table, "story")};
  card.effect = static_cast<Card::Effect>(read_choice(table, "effect", table.text("effect"),
                                                      {"muster", "strike", "redeploy", "lasers"}));
  CardArea area = read_area(table, board, data);
  card.area = std::move(area.places);
  switch (card.effect) {
    case Card::Effect::kMuster:
      table.allow_only(
          {"name", "story", "effect", "units", "kinds", "region", "mark", "city", "behind_lines"});
      card.amount = read_number(table, "units", 1, 20);
      card.behind_lines = table.flag_or("behind_lines", false);
      card.rule = fmt::format("Place {} from the reserve ({}) {}, in your own {}territory.",
                              card.amount, read_kinds(table, data, card), area.words,
                              card.behind_lines ? "or empty occupied " : "");
      break;
    case Card::Effect::kStrike:
      table.allow_only({"name", "story", "effect", "shots", "region", "mark", "city"});
      card.amount = read_number(table, "shots", 1, 20);
      card.rule = fmt::format(
          "Roll {} d{} against one invading force that you can see {}. Each {} or more kills.",
          card.amount, data.strike.die, area.words, data.strike.kills_on);
      break;
    case Card::Effect::kRedeploy:
      table.allow_only({"name", "story", "effect", "units", "region", "mark", "city"});
      card.amount = read_number(table, "units", 1, 20);
      card.kinds.assign(kUnitKinds.begin(), kUnitKinds.end());
      card.rule = fmt::format(
          "Lift up to {} of your units and set them down {}, in your own "
          "territory. They may still move.",
          card.amount, area.words);
      break;
    case Card::Effect::kLasers:
      table.allow_only({"name", "story", "effect", "bonus"});
      card.amount = read_number(table, "bonus", 1, 20);
      card.rule = fmt::format("This turn your lasers need {} less to kill.", card.amount);
      break;
  }
  return card;
}

/// The game's own cards serve every board, but a board's card for a place that it lacks is an
/// error.
[[noreturn]] void reject_area(const TomlTable& table, const Card& card) {
  const char* key = table.has("region") ? "region" : (table.has("mark") ? "mark" : "city");
  table.fail(key, fmt::format("The card '{}' is for the {} '{}', which no territory has.",
                              card.name, key, printable(table.text(key))));
}

}  // namespace

IdVector<CardId, Card> read_deck(const GameSource& source, const Data& data) {
  IdVector<CardId, Card> deck;
  std::set<std::string> names;
  for (const TomlTable& table : source.holder_of("cards").tables("cards")) {
    Card card = read_card(table, source.board(), data);
    if (!names.insert(name_key(card.name)).second) {
      table.fail("name", fmt::format("Two cards are named '{}'.", card.name));
    }
    if (names.size() > kMostCards) {
      table.fail("name", fmt::format("A deck may have at most {} cards.", kMostCards));
    }
    if (!card.area.empty()) {
      deck.push_back(std::move(card));
    } else if (source.is_from_board("cards")) {
      reject_area(table, card);
    }
  }
  return deck;
}

}  // namespace redoubt::invasion
