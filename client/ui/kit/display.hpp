// What the desktop offers, asked before SFML is, since SFML aborts where there is no display.
#pragma once

namespace redoubt {

/// The desktop's own scale: 1 at 96 dots an inch. Throws InputError if no window can be opened.
float desktop_scale();

}  // namespace redoubt
