// The games and boards on offer, and the rulesets that matches share. Use it from one thread.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "server/match/records.hpp"

namespace redoubt {

class StoreReader;

class Library {
 public:
  struct Offer {
    std::string board;
    std::shared_ptr<const Ruleset> usual;  ///< With no setting chosen.
    bool is_added = false;
    bool is_generated = false;  ///< Then the board follows the settings.
  };

  /// It offers nothing until `load_shipped` or `offer`, but can already open stored matches.
  explicit Library(std::vector<GameEntry> games) : games_(std::move(games)) {}

  /// Offers each game on each board in DATA/games/GAME/boards/. Throws InputError.
  void load_shipped(const std::filesystem::path& data);

  void offer(std::string board, const std::shared_ptr<const Edition>& edition);

  /// Offers these after each game's other boards, in place of those that the last call gave.
  void replace_added(std::span<const Offer> added);

  /// These never change, so any thread may read them.
  const std::vector<GameEntry>& games() const { return games_; }

  const std::vector<Offer>& offers() const { return offers_; }

  /// An empty `board` is the game's default.
  OrRefusal<const Offer*> find(const std::string& game, const std::string& board) const;

  OrRefusal<std::shared_ptr<const Ruleset>> for_new_match(const std::string& game,
                                                          const std::string& board,
                                                          const Settings& settings);

  /// Throws DamagedSave, NewerSave or InputError.
  std::shared_ptr<const Ruleset> for_stored_match(const Header& header, StoreReader& reader);

  std::shared_ptr<const pb::Board> board_with_hash(const std::string& hash) const;

 private:
  const GameEntry& game_named(const std::string& key) const;
  std::shared_ptr<const Ruleset> shared(const std::shared_ptr<const Edition>& edition,
                                        const Settings& settings);
  std::shared_ptr<const Edition> edition_in_use(const Digest& hash) const;
  void remember(const std::shared_ptr<const Ruleset>& ruleset, const Settings& chosen);

  std::vector<GameEntry> games_;
  std::vector<Offer> offers_;
  std::map<std::pair<Digest, Settings>, std::weak_ptr<const Ruleset>> rulesets_;
};

}  // namespace redoubt
