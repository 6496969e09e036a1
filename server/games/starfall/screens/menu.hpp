// The options that are being gathered for one answer, each tried on the draft as it is added.
#pragma once

#include "server/games/starfall/sketch.hpp"

namespace redoubt::starfall {

class Menu {
 public:
  explicit Menu(const Sketch& sketch) : sketch_(&sketch) {}

  const Sketch& sketch() const { return *sketch_; }
  const Data& data() const { return sketch_->data(); }
  const Knowledge& known() const { return sketch_->known(); }
  const Empire& own() const { return sketch_->own(); }

  /// Gives the option this command, or the reason why the sketch refuses it.
  void add(Command command, Option option) {
    if (Verdict refusal = sketch_->check(command)) {
      option.unavailable = std::move(refusal->reason);
    } else {
      option.commands.push_back(std::move(command));
    }
    options_.push_back(std::move(option));
  }

  /// Adds nothing if the command is refused.
  void add_if_legal(Command command, Option option) {
    if (sketch_->check(command)) return;
    option.commands.push_back(std::move(command));
    options_.push_back(std::move(option));
  }

  /// One option for those of the commands that can follow each other. Nothing if none can.
  void add_all(const Commands& commands, Option option) {
    if (commands.empty()) return;
    Sketch trial = *sketch_;
    std::ranges::copy_if(commands, std::back_inserter(option.commands),
                         [&](const Command& command) { return !trial.apply(command); });
    if (!option.commands.empty()) options_.push_back(std::move(option));
  }

  /// For commands that are legal one by one, and have no bearing on each other.
  void add_independent(Option option) { options_.push_back(std::move(option)); }

  std::vector<Option> take() { return std::move(options_); }

 private:
  const Sketch* sketch_;
  std::vector<Option> options_;
};

/// A choice among the usual paces and the present one, each with what so many plants then cost.
FormField pace_field(const Data& data, const Empire& own, int pace, std::int64_t plants);

/// A slider for one of a command's Shares, which start at the number `first`.
FormField share_field(Works works, std::uint32_t first, int most);

/// Bases are left out in a match that has none.
std::span<const Works> works_to_fund(const Data& data);

void add_fleet_options(Menu& menu, const Fleet& fleet, PlaceId aim);
void add_group_options(Menu& menu, std::span<const Fleet* const> fleets, PlaceId aim);
void add_choice_options(Menu& menu);
void add_system_options(Menu& menu, const Yard& yard);
void add_empire_options(Menu& menu);
void add_offer_options(Menu& menu);

}  // namespace redoubt::starfall
