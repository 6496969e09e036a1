#include "client/platform/web/browser_platform.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

JsValue lay_out(std::string_view text, const TextStyle& style) {
  return page().call<JsValue>("layOutText", std::string(text), style.em_pixels, style.is_bold,
                              style.wrap_pixels);
}

}  // namespace

PlatformTraits BrowserPlatform::traits() const {
  const bool is_touch = page().call<bool>("isTouch");
  return {page().call<float>("pixelRatio"), is_touch, page()["hasFullscreen"].as<bool>(),
          !is_touch};
}

FontFile BrowserPlatform::font(bool is_bold) const {
  return {read_file(is_bold ? "/fonts/bold.otf" : "/fonts/regular.otf")};
}

ImVec2 BrowserPlatform::measure_text(std::string_view text, const TextStyle& style) {
  const JsValue layout = lay_out(text, style);
  return {layout["width"].as<float>(), layout["height"].as<float>()};
}

Texture BrowserPlatform::render_text(std::string_view text, const TextStyle& style, ImU32 colour) {
  const std::string ink =
      fmt::format("rgb({},{},{})", colour >> IM_COL32_R_SHIFT & 0xFF,
                  colour >> IM_COL32_G_SHIFT & 0xFF, colour >> IM_COL32_B_SHIFT & 0xFF);
  const auto drawn =
      page().call<JsValue>("renderText", lay_out(text, style), ink, kLargestTextImage);
  Texture image{drawn["width"].as<int>(), drawn["height"].as<int>()};
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  auto* bytes = reinterpret_cast<std::uint8_t*>(image.pixels.data());
  JsValue(emscripten::typed_memory_view(4 * image.pixels.size(), bytes))
      .call<void>("set", drawn["data"]);
  return image;
}

void BrowserPlatform::set_clipboard(std::string_view text) {
  page().call<void>("copy", std::string(text));
}

void BrowserPlatform::open_in_desktop_client(std::string_view link) {
  page().call<void>("follow", "redoubt:" + std::string(link));
}

}  // namespace redoubt
