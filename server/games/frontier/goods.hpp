// An amount of each resource that is stored.
#pragma once

#include <algorithm>
#include <string>

#include "server/games/frontier/vocabulary.hpp"

namespace redoubt::frontier {

struct Goods {
  int timber = 0;
  int ore = 0;
  int copper = 0;

  bool operator==(const Goods&) const = default;
  int& operator[](Resource resource) { return this->*member_for(resource); }
  int operator[](Resource resource) const { return this->*member_for(resource); }
  Goods operator+(Goods other) const {
    return {timber + other.timber, ore + other.ore, copper + other.copper};
  }
  Goods operator-(Goods other) const { return *this + other * -1; }
  Goods operator*(int factor) const { return {timber * factor, ore * factor, copper * factor}; }
  Goods& operator+=(Goods other) { return *this = *this + other; }
  Goods& operator-=(Goods other) { return *this = *this - other; }
  bool covers(Goods cost) const {
    return timber >= cost.timber && ore >= cost.ore && copper >= cost.copper;
  }
  /// Each amount from 0 to `most`.
  Goods within(int most = kMostStock) const {
    return {std::clamp(timber, 0, most), std::clamp(ore, 0, most), std::clamp(copper, 0, most)};
  }

  static constexpr int kMostStock = 1'000'000;

 private:
  static int Goods::* member_for(Resource resource) {
    if (resource == Resource::kTimber) return &Goods::timber;
    return resource == Resource::kOre ? &Goods::ore : &Goods::copper;
  }
};

/// "4 timber and 2 ore", or "nothing".
std::string in_words(Goods goods);
/// "4 timber, 2 ore", for a button.
std::string in_brief(Goods goods);

}  // namespace redoubt::frontier
