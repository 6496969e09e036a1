// SFML's events as the UI's own.
#pragma once

#include <optional>

#include <SFML/Window/Event.hpp>

#include "client/platform/input.hpp"

namespace redoubt {

/// Nothing for an event that the UI has no use for.
std::optional<InputEvent> input_event_of(const sf::Event& event);

}  // namespace redoubt
