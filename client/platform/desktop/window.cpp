#include "client/platform/desktop/window.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include <SFML/Window.hpp>

#include "client/platform/desktop/keyboard_layout.hpp"
#include "client/platform/desktop/sfml_events.hpp"
#include "client/platform/desktop/speaker.hpp"
#include "client/platform/desktop/window_size.hpp"
#include "client/platform/renderer.hpp"
#include "common/system/process.hpp"
#include "common/system/staged_file.hpp"

namespace redoubt {
namespace {

void write_landmarks(const std::filesystem::path& file, const std::string& landmarks) {
  auto temporary = file;
  temporary += ".new";
  std::ofstream(temporary, std::ios::binary) << landmarks;
  if (const auto error = rename_over(temporary, file)) throw unwritable(file, error);
}

void pass_on(const sf::Event& event, KeyboardLayout& layout, Application& application) {
  const Key key = event.type == sf::Event::KeyPressed ? layout.next_press() : Key::kNone;
  const auto input = input_event_of(event);
  if (!input) return;
  const auto* change = std::get_if<input::KeyChanged>(&*input);
  if (key == Key::kNone || change == nullptr || change->press.key == key)
    return application.handle(*input);
  // SFML will not name its release either.
  for (const bool is_down : {true, false})
    application.handle(
        input::KeyChanged{{key, change->press.control, change->press.shift}, is_down});
}

}  // namespace

WindowOptions run_window(Application& application, EventLoop& loop, WindowOptions options) {
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  sf::Window window(
      {std::min(options.width, desktop.width), std::min(options.height, desktop.height)},
      "Redoubt");
  // SFML 2.5 centres a new window by the desktop's width in both directions.
  window.setPosition({static_cast<int>(desktop.width - window.getSize().x) / 2,
                      static_cast<int>(desktop.height - window.getSize().y) / 2});
  fit_to_screen(window.getSystemHandle());
  window.setFramerateLimit(60);
  window.setIcon(static_cast<unsigned>(options.icon.width),
                 static_cast<unsigned>(options.icon.height),
                 reinterpret_cast<const sf::Uint8*>(options.icon.pixels.data()));

  Renderer renderer;
  Speaker speaker;
  if (options.is_fullscreen) set_fullscreen(window.getSystemHandle(), true);
  KeyboardLayout layout(window.getSystemHandle());
  std::string title;
  const sf::Clock clock;
  const auto now = [&] {
    return static_cast<double>(clock.getElapsedTime().asMicroseconds()) / 1e6;
  };
  const auto is_due = [&] {
    const auto time = application.next_frame_time();
    return time && *time <= now();
  };
  while (true) {
    // SFML cannot wait on a socket nor Asio on the window, so an idle loop looks at both in turn.
    loop.poll(Milliseconds(is_due() ? 0 : 10));
    for (sf::Event event{}; window.pollEvent(event);) pass_on(event, layout, application);
    if (!is_due()) continue;

    const ImVec2 size(static_cast<float>(window.getSize().x),
                      static_cast<float>(window.getSize().y));
    const Frame frame = application.frame(size, now());
    renderer.draw(frame);
    window.display();
    if (!options.is_fullscreen) {
      options.width = window.getSize().x;
      options.height = window.getSize().y;
    }
    if (frame.is_last) return options;
    if (frame.toggles_fullscreen) {
      options.is_fullscreen = !options.is_fullscreen;
      set_fullscreen(window.getSystemHandle(), options.is_fullscreen);
    }
    speaker.play(frame.sound);
    if (std::exchange(title, frame.page.title) != frame.page.title)
      window.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
    if (frame.wants_attention && !window.hasFocus()) window.requestFocus();
    if (options.landmarks) write_landmarks(*options.landmarks, frame.landmarks);
  }
}

void on_stop_request(EventLoop& loop, const std::function<void()>& handle) {
  for (const int signal : ending_signals()) loop.on_signal(signal, handle);
}

}  // namespace redoubt
