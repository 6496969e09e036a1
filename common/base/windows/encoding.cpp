#include "common/base/encoding.hpp"

#include <windows.h>
// It needs windows.h first.
#include <mlang.h>

#include "common/base/text.hpp"

namespace redoubt {
namespace {

/// MinGW declares this one but does not define it.
constexpr IID kMultiLanguage{
    0x275c23e1, 0x3747, 0x11d0, {0x9f, 0xea, 0x00, 0xaa, 0x00, 0x3f, 0x86, 0x46}};

/// 0 if Windows does not know the name.
UINT code_page_of(const std::string& encoding) {
  std::wstring name(encoding.begin(), encoding.end());
  MIMECSETINFO found{};
  const HRESULT started = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
  IMultiLanguage* languages = nullptr;
  if (CoCreateInstance(CLSID_CMultiLanguage, nullptr, CLSCTX_INPROC_SERVER, kMultiLanguage,
                       reinterpret_cast<void**>(&languages)) == S_OK) {
    languages->GetCharsetInfo(name.data(), &found);
    languages->Release();
  }
  if (SUCCEEDED(started)) CoUninitialize();
  return found.uiInternetEncoding;
}

/// Windows has no code page for its own encoding.
std::wstring utf16_units(std::string_view bytes, std::string_view encoding) {
  const bool is_big_endian = encoding == "utf-16be" || bytes.starts_with("\xFE\xFF");
  std::wstring units(bytes.size() / 2, L'\0');
  bytes.copy(reinterpret_cast<char*>(units.data()), units.size() * 2);
  for (wchar_t& unit : units) unit = is_big_endian ? _byteswap_ushort(unit) : unit;
  return units;
}

}  // namespace

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
  const std::string name = name_key(encoding);
  if (bytes.empty() || name == "utf-8") return std::string(bytes);
  std::wstring units(bytes.size(), L'\0');
  if (name.starts_with("utf-16")) {
    units = utf16_units(bytes, name);
  } else {
    const UINT page = code_page_of(encoding);
    const auto size = static_cast<int>(bytes.size());
    if (page == 0) return std::nullopt;
    units.resize(
        MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, units.data(), size));
  }
  std::string text(units.size() * 3, '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units.data(),
                                  static_cast<int>(units.size()), text.data(),
                                  static_cast<int>(text.size()), nullptr, nullptr));
  return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace redoubt
