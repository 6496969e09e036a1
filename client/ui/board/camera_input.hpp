// The keys and the wheel, which move a camera in the same way wherever a board is shown.
#pragma once

#include "client/play/camera.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

void steer_by_keys(Ui& ui, Camera& camera);

/// `at` is in pixels.
void zoom_by_wheel(Camera& camera, Point at, double notches);

}  // namespace redoubt
