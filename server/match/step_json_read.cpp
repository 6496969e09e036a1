#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

using Json = nlohmann::json;

template <class Visit>
void with_parsed(std::string_view what, std::string_view text, Visit visit,
                 const Json::parser_callback_t& filter = nullptr) {
  try {
    visit(Json::parse(text, filter));
  } catch (const Json::exception& error) {
    throw DamagedSave(fmt::format("The stored {} cannot be read: {}", what, error.what()));
  }
}

template <class Read>
auto read_list(std::string_view what, std::string_view text, Read read) {
  std::vector<decltype(read(Json()))> items;
  with_parsed(what, text, [&](const Json& list) {
    for (const Json& item : list) items.push_back(read(item));
  });
  return items;
}

template <class Number>
Number number_at(const Json& list, std::size_t index) {
  return static_cast<Number>(list.at(index).get<std::int64_t>());
}

template <class Number>
std::vector<Number> numbers_in(const Json& list) {
  std::vector<Number> numbers;
  numbers.reserve(list.size());
  for (std::size_t i = 0; i < list.size(); ++i) numbers.push_back(number_at<Number>(list, i));
  return numbers;
}

/// Rows are `width` cells each. A change replaces a row, adds the next one, or cuts off the rest.
template <class Cell>
void apply_row_change(const Json& change, std::size_t width, std::vector<Cell>& cells) {
  const auto row = number_at<std::size_t>(change, 0);
  const std::size_t rows = width == 0 ? 0 : cells.size() / width;
  if (change.size() == 1) {
    cells.resize(std::min(rows, row) * width);
    return;
  }
  if (row > rows || change.size() != width + 1) {
    throw DamagedSave("A stored change does not fit the state before it.");
  }
  if (row == rows) cells.resize(cells.size() + width);
  for (std::size_t i = 0; i < width; ++i) cells[row * width + i] = change.at(i + 1).get<Cell>();
}

BattleReport report_in(const Json& stacks, const Json& shots) {
  const auto at = number_at<std::uint32_t>;
  BattleReport report;
  for (const Json& stack : stacks) {
    report.stacks.push_back({number_at<Seat>(stack, 0), number_at<bool>(stack, 1),
                             stack.at(5).get<std::string>(), at(stack, 2), at(stack, 3),
                             at(stack, 4)});
  }
  for (const Json& shot : shots) {
    report.shots.push_back({at(shot, 0), at(shot, 1), at(shot, 2), at(shot, 3), at(shot, 4),
                            at(shot, 5), at(shot, 6)});
  }
  return report;
}

}  // namespace

Commands read_commands(std::string_view text) {
  return read_list("commands", text, [](const Json& item) {
    Command command{number_at<std::uint32_t>(item, 0), numbers_in<PieceId>(item.at(1)),
                    numbers_in<PlaceId>(item.at(2))};
    if (item.size() > 3) command.numbers = numbers_in<std::int64_t>(item.at(3));
    if (item.size() > 4) command.text = item.at(4).get<std::string>();
    return command;
  });
}

std::vector<ListOutcomes> read_outcomes(std::string_view text) {
  return read_list("outcomes", text, [](const Json& item) {
    ListOutcomes list{number_at<std::uint32_t>(item, 0)};
    for (std::size_t i = 1; i < item.size(); i += 2) {
      list.outcomes.push_back(
          {number_at<std::uint32_t>(item, i), number_at<std::int64_t>(item, i + 1)});
    }
    return list;
  });
}

std::vector<Roll> read_rolls(std::string_view text) {
  return read_list("rolls", text, [](const Json& item) {
    const Stream stream{number_at<std::uint32_t>(item, 0), number_at<Seat>(item, 1),
                        number_at<std::uint16_t>(item, 2), number_at<PlaceId>(item, 3)};
    return Roll{stream, number_at<std::uint32_t>(item, 4), number_at<std::uint32_t>(item, 5),
                number_at<std::uint32_t>(item, 6)};
  });
}

std::vector<Announcement> read_events(std::string_view text, std::span<const Roll> rolls) {
  return read_list("events", text, [&](const Json& item) {
    Event event{number_at<std::uint32_t>(item, 0), numbers_in<std::int64_t>(item.at(4)),
                numbers_in<PlaceId>(item.at(5))};
    for (const auto index : numbers_in<std::size_t>(item.at(6))) {
      if (index >= rolls.size()) throw DamagedSave("A stored event names a roll that is missing.");
      event.rolls.push_back(rolls[index]);
    }
    if (item.size() > 7) event.text = item.at(7).get<std::string>();
    if (item.size() > 8) event.report = report_in(item.at(8), item.at(9));
    return Announcement{std::move(event), Audience(number_at<std::uint16_t>(item, 1)),
                        number_at<bool>(item, 2)};
  });
}

void apply_save_changes(std::string_view text, Save& save) {
  // Each row is applied and dropped as it is parsed: a large checkpoint would take ten times its
  // size as a tree.
  Table* table = nullptr;  // Null for the texts.
  bool has_name = false;
  const auto take_row = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth == 1 && event == Json::parse_event_t::key) {
      table = parsed == "#texts" ? nullptr : &save.tables[parsed.get<std::string>()];
      has_name = true;
    }
    if (depth != 2 || event != Json::parse_event_t::array_end || !has_name) return true;
    if (table == nullptr) {
      apply_row_change(parsed, 1, save.texts);
      return false;
    }
    if (table->cells.empty() && parsed.size() > 1) table->width = parsed.size() - 1;
    apply_row_change(parsed, table->width, table->cells);
    return false;
  };
  const auto require_nothing_left = [](const Json& tables) {
    for (const auto& [name, rest] : tables.get_ref<const Json::object_t&>()) {
      if (rest != Json::array())
        throw DamagedSave("The stored state cannot be read: a change is not a row.");
    }
  };
  with_parsed("state", text, require_nothing_left, take_row);
}

}  // namespace redoubt
