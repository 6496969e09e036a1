#include "client/ui/board/camera_input.hpp"

namespace redoubt {

void steer_by_keys(Ui& ui, Camera& camera) {
  const Point middle = camera.viewport().middle();
  if (ui.pressed(Key::kPlus) || ui.pressed(Key::kPlus, false, true)) camera.zoom_at(middle, 1.5);
  if (ui.pressed(Key::kMinus)) camera.zoom_at(middle, 1 / 1.5);
  if (ui.pressed(Key::kF) || ui.pressed(Key::kHome)) camera.show_whole_board();
  for (const auto& [key, way] : {std::pair(Key::kLeft, Point{-1, 0}),
                                 {Key::kRight, {1, 0}},
                                 {Key::kUp, {0, -1}},
                                 {Key::kDown, {0, 1}}}) {
    if (ui.pressed(key)) camera.glide_to(camera.to_board(middle + way * ui.px(140)));
  }
}

void zoom_by_wheel(Camera& camera, Point at, double notches) {
  constexpr double kZoomPerNotch = 1.25;
  camera.zoom_at(at, std::pow(kZoomPerNotch, notches));
}

}  // namespace redoubt
