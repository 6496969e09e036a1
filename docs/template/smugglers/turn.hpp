// The rules of a turn, tried command by command on what the seat knows. Validation, previews,
// options and the bot all ask this one class what is legal.
#pragma once

#include "server/rules/refusal.hpp"
#include "smugglers/setup.hpp"

namespace redoubt::smugglers {

inline Command drive(Seat seat, PlaceId to) { return {kDrive, {piece_of(seat, kCart)}, {to}}; }
inline Command post(Seat seat, PlaceId to) { return {kPost, {piece_of(seat, kInformer)}, {to}}; }
inline Command sell(Cargo cargo) { return {kSell, {}, {cargo.village}, {index_of(cargo.good)}}; }
inline Cargo cargo_of(const Command& sale) {
  return {sale.places[0], static_cast<GoodId>(sale.numbers[0])};
}

/// The seller's die must show more than this.
int risk_of_sale(const Setup& setup, const Gangs& gangs, Seat seller, PlaceId village);

/// The chance of that, in percent.
std::uint32_t odds_of_sale(const Setup& setup, const Gangs& gangs, Seat seller, PlaceId village);

class Turn {
 public:
  /// The turn after the draft, or why one of its commands is illegal.
  static OrRefusal<Turn> after(const Setup& setup, const Knowledge& known, Draft draft);

  const Knowledge& known() const { return known_; }
  const Gang& gang() const { return known_.gangs[known_.viewer]; }
  const std::vector<Cargo>& hand() const { return known_.hands[known_.viewer]; }
  const Commands& commands() const { return commands_; }

  /// Why the command is illegal now, if it is.
  Verdict check(const Command& command) const;

  /// Plays the command if it is legal, and otherwise says why it is not.
  Verdict play(const Command& command);

 private:
  Turn(const Setup& setup, Knowledge known) : setup_(&setup), known_(std::move(known)) {}

  Verdict check_drive(const Command& command) const;
  Verdict check_post(const Command& command) const;
  Verdict check_sale(const Command& command) const;

  const Setup* setup_;
  Knowledge known_;
  Commands commands_;
};

}  // namespace redoubt::smugglers
