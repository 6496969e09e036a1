#include "client/ui/match/camera_input.hpp"

namespace redoubt {

void steer_by_keys(Ui& ui, Camera& camera) {
  const Point middle = camera.viewport().middle();
  if (ui.pressed(Key::Equal) || ui.pressed(Key::Equal, false, true) || ui.pressed(Key::Add))
    camera.zoom_at(middle, 1.5);
  if (ui.pressed(Key::Hyphen) || ui.pressed(Key::Subtract)) camera.zoom_at(middle, 1 / 1.5);
  if (ui.pressed(Key::F) || ui.pressed(Key::Home)) camera.show_whole_board();
  for (const auto& [key, way] : {std::pair(Key::Left, Point{-1, 0}),
                                 {Key::Right, {1, 0}},
                                 {Key::Up, {0, -1}},
                                 {Key::Down, {0, 1}}}) {
    if (ui.pressed(key)) camera.glide_to(camera.to_board(middle + way * ui.px(140)));
  }
}

void zoom_by_wheel(Camera& camera, Point at, double notches) {
  constexpr double kZoomPerNotch = 1.25;
  camera.zoom_at(at, std::pow(kZoomPerNotch, notches));
}

}  // namespace redoubt
