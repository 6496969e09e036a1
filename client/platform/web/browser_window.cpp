#include "client/platform/web/browser_window.hpp"

#include <emscripten/heap.h>
#include <emscripten/html5.h>

#include "client/platform/renderer.hpp"
#include "client/platform/web/browser_keys.hpp"
#include "client/platform/web/page.hpp"
#include "common/base/files.hpp"

namespace redoubt {
namespace {

JsValue to_js(const TextInput& field) {
  JsValue object = JsValue::object();
  object.set("left", field.low.x);
  object.set("top", field.low.y);
  object.set("width", field.high.x - field.low.x);
  object.set("height", field.high.y - field.low.y);
  object.set("isPassword", field.kind == TextInput::kPassword);
  object.set("isNumber", field.kind == TextInput::kNumber);
  object.set("name", field.name);
  object.set("hint", field.hint);
  if (field.new_text) object.set("newText", *field.new_text);
  return object;
}

/// What page.js calls `client`.
class BrowserWindow {
 public:
  explicit BrowserWindow(Application& application) : application_(&application) {}

  void move(float x, float y) { application_->handle(input::PointerMoved{x, y}); }
  void leave() { application_->handle(input::PointerLeft{}); }
  void button(float x, float y, int which, bool is_down) {
    application_->handle(
        input::ButtonChanged{x, y, static_cast<input::ButtonChanged::Button>(which), is_down});
  }
  void wheel(float notches) { application_->handle(input::WheelTurned{notches}); }
  void touch(int finger, float x, float y, int phase) {
    application_->handle(
        input::TouchChanged{finger, x, y, static_cast<input::TouchChanged::Phase>(phase)});
  }
  void key(const std::string& meaning, const std::string& position, bool control, bool shift,
           bool is_down) {
    application_->handle(
        input::KeyChanged{{browser_key(meaning, position), control, shift}, is_down});
  }
  void replace_text(const std::string& text) { application_->handle(input::TextReplaced{text}); }
  void close_text_input() { application_->handle(input::TextInputClosed{}); }
  void open_link(const std::string& link) { application_->handle(input::LinkOpened{link}); }
  void lose_focus() { application_->handle(input::FocusLost{}); }
  void resize() { application_->handle(input::Resized{}); }

  bool has_unread_input() const { return application_->has_unread_input(); }
  /// Negative if none is due.
  double next_frame_time() const { return application_->next_frame_time().value_or(-1); }
  double memory_bytes() const { return static_cast<double>(emscripten_get_heap_size()); }

  JsValue frame(float width, float height, double now) {
    frame_ = application_->frame({width, height}, now);
    if (frame_.toggles_fullscreen) page().call<void>("toggleFullscreen");
    if (!frame_.sound.empty()) {
      page().call<void>("play",
                        emscripten::typed_memory_view(frame_.sound.size(), frame_.sound.data()),
                        kSamplesPerSecond);
    }
    JsValue result = JsValue::object();
    result.set("title", frame_.page.title);
    result.set("location", frame_.page.location);
    result.set("landmarks", frame_.landmarks);
    if (frame_.text_input) result.set("textInput", to_js(*frame_.text_input));
    return result;
  }
  /// The last frame.
  void render() { renderer_.draw(frame_); }

 private:
  Application* application_;
  Renderer renderer_;
  Frame frame_;
};

EMSCRIPTEN_BINDINGS(redoubt) {
  emscripten::class_<JsCallback>("Callback").function("call", &JsCallback::call);
  emscripten::class_<BrowserWindow>("Client")
      .function("move", &BrowserWindow::move)
      .function("leave", &BrowserWindow::leave)
      .function("button", &BrowserWindow::button)
      .function("wheel", &BrowserWindow::wheel)
      .function("touch", &BrowserWindow::touch)
      .function("key", &BrowserWindow::key)
      .function("replaceText", &BrowserWindow::replace_text)
      .function("closeTextInput", &BrowserWindow::close_text_input)
      .function("openLink", &BrowserWindow::open_link)
      .function("loseFocus", &BrowserWindow::lose_focus)
      .function("resize", &BrowserWindow::resize)
      .function("hasUnreadInput", &BrowserWindow::has_unread_input)
      .function("nextFrameTime", &BrowserWindow::next_frame_time)
      .function("memoryBytes", &BrowserWindow::memory_bytes)
      .function("frame", &BrowserWindow::frame)
      .function("render", &BrowserWindow::render);
}

}  // namespace

std::string opening_link() { return page()["openingLink"].as<std::string>(); }

bool wants_landmarks() { return page()["wantsLandmarks"].as<bool>(); }

void run_in_page(Application& application) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = false;
  const auto context = emscripten_webgl_create_context("#game", &attributes);
  if (context == 0) throw InputError("This browser could not start WebGL 2.");
  emscripten_webgl_make_context_current(context);
  page().call<void>("run", BrowserWindow(application));
}

void report_failure(const std::string& cause) { page().call<void>("fail", cause); }

}  // namespace redoubt
