#include "client/platform/desktop/system_text.hpp"

#include <algorithm>

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

/// Cairo's pixels are ARGB, with the colour multiplied by the alpha.
ImU32 from_cairo(std::uint32_t pixel, ImU32 colour) {
  const std::uint32_t alpha = pixel >> 24;
  if (alpha == 0) return colour & ~IM_COL32_A_MASK;
  const auto channel = [&](int shift) { return (pixel >> shift & 0xFF) * 255 / alpha; };
  return IM_COL32(channel(16), channel(8), channel(0), alpha);
}

}  // namespace

FontFile installed_font(bool is_bold) {
  const char* pattern = is_bold ? "Inter:weight=180" : "Inter:style=Regular";
  using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
  const std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(FcInitLoadConfigAndFonts(),
                                                              FcConfigDestroy);
  const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(pattern)), FcPatternDestroy);
  FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Pattern found(FcFontMatch(config.get(), wanted.get(), &result), FcPatternDestroy);
  FcChar8* file = nullptr;
  if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) {
    throw InputError("No font is installed. Install Inter (Debian's fonts-inter).");
  }
  FontFile face{read_file(reinterpret_cast<const char*>(file), std::size_t{256} << 20)};
  FcPatternGetInteger(found.get(), FC_INDEX, 0, &face.index);
  return face;
}

struct SystemText::Parts {
  Parts()
      : context(pango_font_map_create_context(pango_cairo_font_map_get_default())),
        layout(pango_layout_new(context)) {
    // Lines start at the left in every script, as they do in the rest of the client.
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  }
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() {
    g_object_unref(layout);
    g_object_unref(context);
  }

  PangoContext* context;
  PangoLayout* layout;
};

SystemText::SystemText() : parts_(std::make_unique<Parts>()) {}
SystemText::~SystemText() = default;

ImVec2 SystemText::measure(std::string_view text, const TextStyle& style) {
  PangoLayout* layout = parts_->layout;
  PangoFontDescription* font = pango_font_description_from_string("Inter, sans-serif");
  pango_font_description_set_absolute_size(font, style.em_pixels * PANGO_SCALE);
  pango_font_description_set_weight(font,
                                    style.is_bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  pango_layout_set_width(layout,
                         style.wrap_pixels > 0 ? pango_units_from_double(style.wrap_pixels) : -1);
  pango_layout_set_text(layout, text.data(), static_cast<int>(text.size()));
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  return {static_cast<float>(width), static_cast<float>(height)};
}

Texture SystemText::render(std::string_view text, const TextStyle& style, ImU32 colour) {
  const ImVec2 size = measure(text, style);
  Texture image{std::clamp(static_cast<int>(size.x), 1, kLargestTextImage),
                std::clamp(static_cast<int>(size.y), 1, kLargestTextImage)};
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  cairo_surface_t* surface = cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(image.pixels.data()), CAIRO_FORMAT_ARGB32, image.width,
      image.height, 4 * image.width);
  cairo_t* pen = cairo_create(surface);
  const ImVec4 ink = ImGui::ColorConvertU32ToFloat4(colour);
  cairo_set_source_rgb(pen, ink.x, ink.y, ink.z);
  pango_cairo_show_layout(pen, parts_->layout);
  cairo_destroy(pen);
  cairo_surface_destroy(surface);
  for (ImU32& pixel : image.pixels) pixel = from_cairo(pixel, colour);
  return image;
}

}  // namespace redoubt
