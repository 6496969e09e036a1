// An amount of each resource.
#pragma once

#include <string>

#include "server/games/frontier/vocabulary.hpp"

namespace redoubt::frontier {

struct Goods {
  int timber = 0;
  int ore = 0;

  bool operator==(const Goods&) const = default;
  int& operator[](Resource resource) { return resource == Resource::kTimber ? timber : ore; }
  int operator[](Resource resource) const { return resource == Resource::kTimber ? timber : ore; }
  Goods operator+(Goods other) const { return {timber + other.timber, ore + other.ore}; }
  Goods operator-(Goods other) const { return {timber - other.timber, ore - other.ore}; }
  Goods operator*(int factor) const { return {timber * factor, ore * factor}; }
  Goods& operator+=(Goods other) { return *this = *this + other; }
  Goods& operator-=(Goods other) { return *this = *this - other; }
  bool covers(Goods cost) const { return timber >= cost.timber && ore >= cost.ore; }
};

/// "4 timber and 2 ore", or "nothing".
std::string in_words(Goods goods);

}  // namespace redoubt::frontier
