// A match's invite link. For a match on this computer, first the offer to share it.
#pragma once

#include "client/matches/match_session.hpp"
#include "client/ui/menus/link_view.hpp"

namespace redoubt {

class InviteView {
 public:
  /// The session must have a main link.
  void draw(Ui& ui, MatchSession& session);

 private:
  void draw_sharing(Ui& ui, MatchSession& session);

  LinkView link_;
  std::size_t address_ = 0;  ///< Among the shared links.
};

}  // namespace redoubt
