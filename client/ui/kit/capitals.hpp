// Keys, such as a game's or a bot level's, as players read them.
#pragma once

#include <cctype>
#include <string>

namespace redoubt {

inline std::string capitalised(std::string word) {
  if (!word.empty()) word[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
  return word;
}

}  // namespace redoubt
