#include "client/ui/kit/window.hpp"

#include <algorithm>
#include <fstream>
#include <span>

#include <SFML/Graphics/Texture.hpp>
#include <SFML/OpenGL.hpp>
#include <SFML/Window.hpp>

#include "client/ui/kit/input_queue.hpp"

namespace redoubt {
namespace {

void upload(sf::Texture& texture, const void* pixels, int width, int height) {
  texture.create(static_cast<unsigned>(width), static_cast<unsigned>(height));
  texture.update(static_cast<const sf::Uint8*>(pixels));
  texture.setSmooth(true);
}

/// ImGui's own OpenGL 2 back end ignores vertex offsets, and so breaks past 65,536 vertices in one
/// list, which a board reaches.
class Renderer {
 public:
  explicit Renderer(const ArtSheet& sheet) {
    upload(art_, sheet.pixels.data(), sheet.side, sheet.side);
    art_.generateMipmap();
  }

  void upload_fonts() {
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    upload(fonts_, pixels, width, height);
  }

  void draw(const ImDrawData& data) const {
    const auto whole = [](float pixels) { return static_cast<int>(pixels); };
    const ImVec2 size = data.DisplaySize;
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(theme::kBackdrop);
    glViewport(0, 0, whole(size.x), whole(size.y));
    glDisable(GL_SCISSOR_TEST);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, size.x, size.y, 0, -1, 1);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (const GLenum feature : {GL_BLEND, GL_SCISSOR_TEST, GL_TEXTURE_2D}) glEnable(feature);
    for (const GLenum array : {GL_VERTEX_ARRAY, GL_TEXTURE_COORD_ARRAY, GL_COLOR_ARRAY})
      glEnableClientState(array);

    for (const ImDrawList* list :
         std::span(data.CmdLists, static_cast<std::size_t>(data.CmdListsCount))) {
      for (const ImDrawCmd& command : list->CmdBuffer) {
        const ImVec4 clip = command.ClipRect;
        if (command.ElemCount == 0 || clip.z <= clip.x || clip.w <= clip.y) continue;
        const ImDrawVert& first = list->VtxBuffer[static_cast<int>(command.VtxOffset)];
        glVertexPointer(2, GL_FLOAT, sizeof first, &first.pos);
        glTexCoordPointer(2, GL_FLOAT, sizeof first, &first.uv);
        glColorPointer(4, GL_UNSIGNED_BYTE, sizeof first, &first.col);
        glScissor(whole(clip.x), whole(size.y - clip.w), whole(clip.z - clip.x),
                  whole(clip.w - clip.y));
        glBindTexture(GL_TEXTURE_2D,
                      (command.TextureId == nullptr ? fonts_ : art_).getNativeHandle());
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_SHORT,
                       list->IdxBuffer.Data + command.IdxOffset);
      }
    }
  }

 private:
  sf::Texture fonts_;
  sf::Texture art_;
};

/// `held` keeps the text that ImGui is pointed at.
void share_clipboard(ImGuiIO& io, std::string& held) {
  io.ClipboardUserData = &held;
  io.SetClipboardTextFn = [](void* /*held*/, const char* text) {
    const std::string_view bytes = text;
    sf::Clipboard::setString(sf::String::fromUtf8(bytes.begin(), bytes.end()));
  };
  io.GetClipboardTextFn = [](void* user) {
    const auto bytes = sf::Clipboard::getString().toUtf8();
    return static_cast<std::string*>(user)->assign(bytes.begin(), bytes.end()).c_str();
  };
}

void set_icon(sf::Window& window, const ArtSheet& sheet) {
  const auto logo = sheet.cells.find("icons/logo");
  if (logo == sheet.cells.end()) return;
  const auto pixel = [&](float share) {
    return static_cast<std::size_t>(share * static_cast<float>(sheet.side));
  };
  const std::size_t side = pixel(logo->second.size().x);
  std::vector<Colour> icon;
  icon.reserve(side * side);
  for (std::size_t at = 0; at < side * side; ++at) {
    icon.push_back(theme::kAccent &
                   sheet.pixels[(pixel(logo->second.low.y) + at / side) * pixel(1) +
                                pixel(logo->second.low.x) + at % side]);
  }
  window.setIcon(static_cast<unsigned>(side), static_cast<unsigned>(side),
                 reinterpret_cast<const sf::Uint8*>(icon.data()));
}

void write_landmarks(const std::filesystem::path& file, std::uint64_t frame, bool is_idle,
                     const Ui& ui) {
  auto draft = file;
  draft += ".new";
  std::ofstream(draft) << "0\t0\t0\t0\tframe:" << frame
                       << (is_idle ? "\n0\t0\t0\t0\tidle:\n" : "\n") << ui.landmarks();
  std::filesystem::rename(draft, file);
}

}  // namespace

void run_window(Ui& ui, EventLoop& loop, const WindowOptions& options,
                const std::function<bool()>& draw) {
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  sf::Window window(
      {std::min(options.width, desktop.width), std::min(options.height, desktop.height)},
      "Redoubt");
  // SFML 2.5 centres a new window by the desktop's width in both directions.
  window.setPosition({static_cast<int>(desktop.width - window.getSize().x) / 2,
                      static_cast<int>(desktop.height - window.getSize().y) / 2});
  window.setFramerateLimit(60);
  set_icon(window, ui.art());
  std::string clipboard;
  share_clipboard(ImGui::GetIO(), clipboard);
  map_keys(ImGui::GetIO());
  if (options.landmarks) ui.keep_landmarks();

  Renderer renderer(ui.art());
  InputQueue input;
  const sf::Clock clock;
  const auto seconds = [&] {
    return static_cast<double>(clock.getElapsedTime().asMicroseconds()) / 1e6;
  };
  for (std::uint64_t frame = 1;;) {
    // SFML cannot wait on a socket nor Asio on the window, so an idle loop looks at both in turn.
    loop.poll(Milliseconds(ui.needs_frame(seconds()) ? 0 : 10));
    for (sf::Event event{}; window.pollEvent(event);) {
      if (event.type == sf::Event::Closed && !options.on_close) return;
      if (event.type == sf::Event::Closed) options.on_close();
      input.push(event);
    }
    if (!input.empty()) ui.redraw();
    if (!ui.needs_frame(seconds())) continue;

    const ImVec2 size(static_cast<float>(window.getSize().x),
                      static_cast<float>(window.getSize().y));
    if (ui.begin_frame(size, seconds(), input.feed(ImGui::GetIO()))) renderer.upload_fonts();
    const bool goes_on = draw();
    renderer.draw(ui.end_frame());
    window.display();
    if (!goes_on) return;
    if (ui.take_attention() && !window.hasFocus()) window.requestFocus();
    if (options.landmarks)
      write_landmarks(*options.landmarks, frame++, input.empty() && !ui.needs_frame(ui.now()), ui);
  }
}

}  // namespace redoubt
