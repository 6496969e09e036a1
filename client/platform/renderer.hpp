// Draws frames with the part of OpenGL that WebGL 2 has too. A context must be current throughout.
#pragma once

#include <cstdint>
#include <map>

#include "client/platform/application.hpp"

namespace redoubt {

/// ImGui's own back ends need more than that to draw over 65,536 vertices in one list, which a
/// board reaches. What it makes is freed with the context.
class Renderer {
 public:
  /// Throws InputError if the driver cannot run shaders.
  Renderer();

  void draw(const Frame& frame);

 private:
  struct Uploaded {
    unsigned name = 0;
    std::uint64_t version = 0;
    std::uint64_t last_frame = 0;
  };

  void bind(const Texture& texture);
  void free_unused_textures();
  void draw_list(const ImDrawList& list, float height);

  unsigned program_ = 0;
  std::uint64_t frames_ = 0;
  std::map<const Texture*, Uploaded> textures_;
};

}  // namespace redoubt
