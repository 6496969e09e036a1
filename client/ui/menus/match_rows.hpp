// The rows of New game that say who plays, and how the match is run on a server.
#pragma once

#include "client/matches/match_plan.hpp"
#include "client/ui/kit/widgets.hpp"

namespace redoubt {

/// The widths of a row's label and of its first field.
struct RowWidths {
  float label;
  float field;
};
inline constexpr RowWidths kWideRows{170, 150};
inline constexpr RowWidths kNarrowRows{136, 132};
inline constexpr RowWidths kPhoneRows{150, kFill};

void draw_seat_choice(Ui& ui, const pb::Catalogue& catalogue, const pb::Side& side,
                      MatchPlan::SeatChoice& seat_choice, RowWidths widths);

void draw_arrangement(Ui& ui, pb::Arrangement& arrangement, RowWidths widths, bool has_webhook);

}  // namespace redoubt
