#include "server/games/frontier/goods.hpp"

#include <fmt/core.h>

namespace redoubt::frontier {

std::string in_words(Goods goods) {
  std::string words;
  for (const Resource resource : kResources) {
    if (goods[resource] == 0) continue;
    words += fmt::format("{}{} {}", words.empty() ? "" : " and ", goods[resource],
                         kResourceKeys[index_of(resource)]);
  }
  return words.empty() ? "nothing" : words;
}

}  // namespace redoubt::frontier
