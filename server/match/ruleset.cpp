#include "server/match/ruleset.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"

namespace redoubt {

Edition::Edition(std::string game_key, std::string data_text, std::string encoded_board)
    : game(std::move(game_key)),
      data(std::move(data_text)),
      board_bytes(std::move(encoded_board)),
      board_hash(to_hex(sha256(board_bytes))),
      hash(sha256(fmt::format("{}\n{}\n{}", game, board_hash, data))) {
  auto parsed = std::make_shared<pb::Board>();
  if (!parsed->ParseFromString(board_bytes)) throw DamagedSave("The stored board cannot be read.");
  board = std::move(parsed);
}

Ruleset::Ruleset(const GameEntry& game, std::shared_ptr<const Edition> frozen,
                 const Settings& chosen)
    : entry(game), edition(std::move(frozen)) {
  const GameSource source(edition->data, data_file_of(entry), *edition->board, chosen);
  rules = entry.build(source);
  source.require_offered(catalogue());
  lexicon = Lexicon(catalogue(), *edition->board);
}

std::size_t Ruleset::seats() const { return static_cast<std::size_t>(catalogue().sides_size()); }

Settings Ruleset::settings() const {
  Settings all;
  for (const pb::Setting& setting : catalogue().settings()) all[setting.key()] = setting.value();
  return all;
}

OrRefusal<std::string> Ruleset::level(const std::string& asked) const {
  const auto& levels = catalogue().levels();
  std::string wanted = asked.empty() ? "medium" : asked;
  if (std::ranges::find(levels, wanted) != levels.end()) return wanted;
  return tl::unexpected(
      Refusal{refusal_code::kUnknownLevel,
              fmt::format("{} has no bot level '{}'. It has: {}.", catalogue().name(),
                          printable(wanted.substr(0, 40)), fmt::join(levels, ", "))});
}

}  // namespace redoubt
