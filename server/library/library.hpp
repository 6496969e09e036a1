// The games and boards on offer, and the rulesets that matches share. Use it from one thread.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "server/library/pictures.hpp"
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
  /// Throws InputError for a faulty entry.
  explicit Library(std::vector<GameEntry> games);

  /// Checks each game, and offers it on each board in its data folder. `data` is the shipped data.
  /// Throws InputError.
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

  const PictureFiles& picture_files() const { return picture_files_; }

 private:
  const GameEntry& game_named(const std::string& key) const;
  std::shared_ptr<const Ruleset> shared(const std::shared_ptr<const Edition>& edition,
                                        const Settings& settings);
  std::shared_ptr<const Edition> edition_in_use(const Digest& hash) const;
  void remember(const std::shared_ptr<const Ruleset>& ruleset, const Settings& chosen);

  std::vector<GameEntry> games_;
  std::vector<Offer> offers_;
  PictureFiles picture_files_;
  std::map<std::string_view, PictureList> pictures_;  ///< By game.
  std::map<std::pair<Digest, Settings>, std::weak_ptr<const Ruleset>> rulesets_;
};

}  // namespace redoubt
