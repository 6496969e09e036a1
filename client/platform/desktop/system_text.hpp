// Text in any script, laid out with the installed fonts by Pango, or by Windows.
#pragma once

#include <memory>
#include <string_view>

#include "client/platform/platform.hpp"

namespace redoubt {

/// The nearest that the system has to the client's own. Throws InputError if it has none at all.
FontFile installed_font(bool is_bold);

class SystemText {
 public:
  SystemText();
  ~SystemText();

  ImVec2 measure(std::string_view text, const TextStyle& style);
  Texture render(std::string_view text, const TextStyle& style, ImU32 colour);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace redoubt
