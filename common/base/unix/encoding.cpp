#include "common/base/encoding.hpp"

#include <cerrno>
#include <cstdint>
#include <memory>

#include <iconv.h>

namespace redoubt {

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  std::string input(bytes);
  std::string text(input.size() * 3, '\0');
  char* from = input.data();
  char* to = text.data();
  std::size_t unread = input.size();
  std::size_t room = text.size();
  iconv(opened, &from, &unread, &to, &room);
  if (unread > 0 && errno != EINVAL) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

}  // namespace redoubt
