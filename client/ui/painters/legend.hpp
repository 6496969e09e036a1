// How one game's sides, kinds and marks look and are named. Ids come from a server, so an unknown
// one gets a plain look instead of a crash.
#pragma once

#include <string>
#include <vector>

#include "client/link/entry_of.hpp"
#include "client/ui/kit/widgets.hpp"
#include "common/view/counted_pieces.hpp"
#include "common/view/view.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {

class Legend {
 public:
  /// The catalogue must outlive the legend.
  explicit Legend(const pb::Catalogue& catalogue);

  const pb::Catalogue& catalogue() const { return catalogue_; }
  const pb::Side& side(Seat seat) const { return entry_of(catalogue_.sides(), seat); }
  const pb::Term& kind(KindId kind) const { return entry_of(catalogue_.kinds(), kind); }
  const pb::Term& mark(const std::string& key) const;
  /// By its number in a View, where 0 is none.
  const pb::Term& terrain(std::uint16_t number) const {
    return entry_of(catalogue_.marks(), number - 1);
  }
  Colour colour(Seat seat) const;
  std::vector<KindId> structures() const;

  /// The shape of a kind's sprite: square for a structure, and otherwise round.
  void draw_plate(ImDrawList& list, KindId kind, ImVec2 centre, float radius, Colour colour) const;

  void draw_disc(ImDrawList& list, Seat owner, ImVec2 centre, float radius, float opacity,
                 Colour rim) const;

  /// The kind's artwork, or its first letter if the client has none.
  void draw_face(Ui& ui, ImDrawList& list, KindId kind, Seat owner, ImVec2 centre, float radius,
                 float opacity) const;

  /// A sprite as a widget.
  void piece_icon(Ui& ui, KindId kind, Seat owner, float size) const;

 private:
  const pb::Catalogue& catalogue_;
  IdVector<Seat, Colour> colours_;
  IdVector<KindId, std::string> art_;
};

inline Colour colour_of_mark(const pb::Term& mark) {
  return mark.colour().empty() ? theme::kMuted : parse_colour(mark.colour());
}

/// A small label on a rounded ground, around `centre`.
void draw_pill(Ui& ui, ImDrawList& list, ImVec2 centre, std::string_view words, Colour ground,
               const Font* font = nullptr);

}  // namespace redoubt
