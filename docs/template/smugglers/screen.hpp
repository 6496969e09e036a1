// What a client shows and offers. It is all made from Knowledge, so it cannot hold a secret.
#pragma once

#include "smugglers/turn.hpp"

namespace redoubt::smugglers {

View view_of(const Setup& setup, const Knowledge& known);

/// Remarks on a draft.
std::vector<Note> notes_on(const Setup& setup, const Turn& turn);

Options options_in(const Setup& setup, const Turn& turn, Selection selection);

}  // namespace redoubt::smugglers
