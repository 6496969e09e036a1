#include "client/platform/desktop/system_text.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "common/base/files.hpp"
#include "common/system/child_process.hpp"
#include "common/system/windows/win32.hpp"

namespace redoubt {

FontFile installed_font(bool is_bold) {
  const std::filesystem::path windows = process_variables()["SystemRoot"];
  return {read_file(windows / "Fonts" / (is_bold ? "seguisb.ttf" : "segoeui.ttf"))};
}

struct SystemText::Parts {
  Parts() = default;
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() { DeleteDC(context); }

  /// With DT_CALCRECT it only measures. Windows finds fonts for the scripts that this one lacks.
  RECT draw(std::string_view text, const TextStyle& style, UINT flags, RECT box) const {
    HFONT font = CreateFontW(-static_cast<int>(std::lround(style.em_pixels)), 0, 0, 0,
                             style.is_bold ? FW_SEMIBOLD : FW_NORMAL, FALSE, FALSE, FALSE,
                             DEFAULT_CHARSET, 0, 0, ANTIALIASED_QUALITY, 0, L"Segoe UI");
    HGDIOBJ before = SelectObject(context, font);
    std::wstring wide(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    if (style.wrap_pixels > 0) flags |= DT_WORDBREAK | DT_EDITCONTROL;
    DrawTextW(context, wide.data(), length, &box, flags | DT_NOPREFIX);
    DeleteObject(SelectObject(context, before));
    return box;
  }

  HDC context = CreateCompatibleDC(nullptr);
};

SystemText::SystemText() : parts_(std::make_unique<Parts>()) {}
SystemText::~SystemText() = default;

ImVec2 SystemText::measure(std::string_view text, const TextStyle& style) {
  const RECT box =
      parts_->draw(text, style, DT_CALCRECT, {0, 0, static_cast<LONG>(style.wrap_pixels), 0});
  return {static_cast<float>(box.right), static_cast<float>(box.bottom)};
}

Texture SystemText::render(std::string_view text, const TextStyle& style, ImU32 colour) {
  const ImVec2 size = measure(text, style);
  Texture image{std::clamp(static_cast<int>(size.x), 1, kLargestTextImage),
                std::clamp(static_cast<int>(size.y), 1, kLargestTextImage)};
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  const BITMAPINFO format{{sizeof(BITMAPINFOHEADER), image.width, -image.height, 1, 32, BI_RGB}};
  void* drawn = nullptr;
  HBITMAP bitmap = CreateDIBSection(parts_->context, &format, DIB_RGB_COLORS, &drawn, nullptr, 0);
  if (bitmap == nullptr) return image;
  // GDI has no alpha, so white on black gives each pixel's coverage.
  HGDIOBJ before = SelectObject(parts_->context, bitmap);
  SetTextColor(parts_->context, RGB(255, 255, 255));
  SetBkMode(parts_->context, TRANSPARENT);
  parts_->draw(text, style, 0, {0, 0, image.width, image.height});
  GdiFlush();
  std::ranges::transform(std::span(static_cast<const ImU32*>(drawn), image.pixels.size()),
                         image.pixels.begin(), [&](ImU32 grey) {
                           return (colour & ~IM_COL32_A_MASK) | (grey >> 8 & 0xFF)
                                                                    << IM_COL32_A_SHIFT;
                         });
  DeleteObject(SelectObject(parts_->context, before));
  return image;
}

}  // namespace redoubt
