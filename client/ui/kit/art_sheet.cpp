#include "client/ui/kit/art_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/ui/kit/theme.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

/// The margin keeps neighbours out of each other's smaller mipmaps.
constexpr int kArtPixels = 112;
constexpr int kArtCell = 128;

/// Light that fades to nothing at the edge, round a solid core of that share of the radius.
Mask glow_mask(double core, double halo, double falloff) {
  Mask mask(std::size_t{kArtPixels} * kArtPixels);
  for (int pixel = 0; std::uint8_t& value : mask) {
    const auto [y, x] = std::div(pixel++, kArtPixels);
    const double out =
        std::min(1.0, std::hypot(2 * x + 1 - kArtPixels, 2 * y + 1 - kArtPixels) / kArtPixels);
    const double solid = core > 0 ? std::clamp(3 - 2.5 * out / core, 0.0, 1.0) : 0;
    const double light = halo * std::pow(1 - out * out, falloff);
    value = static_cast<std::uint8_t>(std::lround(255 * (solid + (1 - solid) * light)));
  }
  return mask;
}

/// With the shipped pictures, this many fill a sheet that every graphics card can hold.
constexpr std::size_t kMostGamePictures = 800;

/// A server may not redraw the client's own buttons.
bool may_come_from_a_game(std::string_view name) {
  return !name.starts_with("icons/") && !name.starts_with("glows/");
}

Mask mask_or_nothing(const std::string& svg, const std::string& name) try {
  return mask_of_svg(svg, name, kArtPixels);
} catch (const std::runtime_error&) {
  return {};
}

}  // namespace

ArtSheet::ArtSheet(const std::filesystem::path& folder)
    : shipped_(load_artwork(folder, kArtPixels)) {
  shipped_["glows/star"] = glow_mask(0.26, 0.5, 5);
  shipped_["glows/cloud"] = glow_mask(0, 1, 3);
}

void ArtSheet::use_pictures(const pb::Catalogue& catalogue, const FindPicture& find_picture) {
  std::map<std::string, std::string> hashes;
  for (const pb::Picture& picture : catalogue.pictures()) {
    const std::string* svg = find_picture(picture.hash());
    if (svg == nullptr || !may_come_from_a_game(picture.key())) continue;
    if (hashes.size() == kMostGamePictures) break;
    const auto [mask, is_new] = game_masks_.try_emplace(picture.hash());
    if (is_new) mask->second = mask_or_nothing(*svg, picture.key());
    if (!mask->second.empty()) hashes[picture.key()] = picture.hash();
  }
  is_stale_ = is_stale_ || hashes != game_hashes_;
  game_hashes_ = std::move(hashes);
}

void ArtSheet::rebuild() {
  std::map<std::string, const Mask*> masks;
  for (const auto& [name, mask] : shipped_) masks[name] = &mask;
  for (const auto& [name, hash] : game_hashes_) masks[name] = &game_masks_.at(hash);
  int columns = 1;
  while (std::cmp_less(columns * columns, masks.size())) ++columns;
  texture_.width = texture_.height = columns * kArtCell;
  const auto side = static_cast<std::size_t>(texture_.width);
  texture_.pixels.assign(side * side, faded(theme::kWhite, 0));
  ++texture_.version;
  cells_.clear();
  is_stale_ = false;
  for (const auto& [name, mask] : masks) {
    const auto cell = static_cast<int>(cells_.size());
    const int margin = (kArtCell - kArtPixels) / 2;
    const int left = cell % columns * kArtCell + margin;
    const int top = cell / columns * kArtCell + margin;
    for (std::size_t at = 0; at < mask->size(); ++at) {
      texture_.pixels[(top + at / kArtPixels) * side + left + at % kArtPixels] |=
          Colour{(*mask)[at]} << IM_COL32_A_SHIFT;
    }
    const auto share = [&](int pixel) {
      return static_cast<float>(pixel) / static_cast<float>(side);
    };
    cells_[name] = {{share(left), share(top)}, {share(left + kArtPixels), share(top + kArtPixels)}};
  }
}

const Rect* ArtSheet::find(std::string_view name) const {
  const auto cell = cells_.find(name);
  return cell == cells_.end() ? nullptr : &cell->second;
}

Texture ArtSheet::window_icon() const {
  Texture icon{kArtPixels, kArtPixels};
  for (const std::uint8_t coverage : shipped_.at("icons/logo"))
    icon.pixels.push_back((theme::kAccent & ~IM_COL32_A_MASK) | Colour{coverage}
                                                                    << IM_COL32_A_SHIFT);
  return icon;
}

}  // namespace redoubt
