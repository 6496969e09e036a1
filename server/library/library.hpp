// The games and boards on offer, and the rulesets that matches share. Only one thread may read or
// change the offers; any may call the rest.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "server/library/offer_limits.hpp"
#include "server/library/pictures.hpp"
#include "server/library/ruleset_cache.hpp"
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

  /// Call it once, after the shipped games are loaded. Stored matches of any game still open.
  /// Throws InputError.
  void limit(OfferLimits limits);
  const OfferLimits& limits() const { return limits_; }
  /// Offers these after each game's other boards, in place of those that the last call gave.
  void replace_added(std::span<const Offer> added);

  /// These never change, so any thread may read them.
  const std::vector<GameEntry>& games() const { return games_; }

  const std::vector<Offer>& offers() const { return offers_; }

  /// An empty `board` is the game's default.
  OrRefusal<const Offer*> find(const std::string& game, const std::string& board) const;

  OrRefusal<std::shared_ptr<const Ruleset>> for_new_match(const std::string& game,
                                                          const std::string& board,
                                                          const Settings& settings) const;
  OrRefusal<std::shared_ptr<const Ruleset>> for_new_match(const Offer& offer,
                                                          const Settings& settings) const;
  /// Throws DamagedSave, NewerSave or InputError.
  std::shared_ptr<const Ruleset> for_stored_match(const Header& header, StoreReader& reader) const;

  std::shared_ptr<const pb::Board> board_with_hash(const std::string& hash) const {
    return in_use_->board(hash);
  }

  const PictureFiles& picture_files() const { return picture_files_; }

 private:
  const GameEntry& game_named(const std::string& key) const;
  std::shared_ptr<const Ruleset> shared(const std::shared_ptr<const Edition>& edition,
                                        const Settings& settings) const;

  std::vector<GameEntry> games_;
  std::vector<Offer> offers_;
  PictureFiles picture_files_;
  std::map<std::string_view, PictureList> pictures_;  ///< By game.
  OfferLimits limits_;
  std::unique_ptr<RulesetCache> in_use_ = std::make_unique<RulesetCache>();
};

}  // namespace redoubt
