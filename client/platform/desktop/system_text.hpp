// Text in any script, laid out by Pango with the installed fonts.
#pragma once

#include <memory>
#include <string_view>

#include "client/platform/platform.hpp"

namespace redoubt {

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
