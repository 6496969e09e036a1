#include "server/games/frontier/goods.hpp"

#include <fmt/core.h>

namespace redoubt::frontier {

std::string in_brief(Goods goods) {
  std::string words;
  for (const Resource resource : kResources) {
    if (goods[resource] == 0) continue;
    words += fmt::format("{}{} {}", words.empty() ? "" : ", ", goods[resource],
                         kResourceKeys[index_of(resource)]);
  }
  return words.empty() ? "nothing" : words;
}

std::string in_words(Goods goods) {
  std::string words = in_brief(goods);
  if (const std::size_t comma = words.rfind(','); comma != words.npos)
    words.replace(comma, 1, " and");
  return words;
}

}  // namespace redoubt::frontier
