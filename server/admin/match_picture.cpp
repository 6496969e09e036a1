#include "server/admin/match_picture.hpp"

#include <cstdlib>
#include <set>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/svg_writing.hpp"
#include "common/layout/piece_layout.hpp"
#include "common/system/installation.hpp"
#include "common/view/counted_pieces.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

constexpr auto kUnownedGround = "#f3eee2";

/// White, unless the colour ("#rrggbb") is too light to show it.
std::string ink_on(const std::string& colour) {
  const auto rgb = std::strtoul(colour.c_str() + (colour.empty() ? 0 : 1), nullptr, 16);
  const auto luma = 299 * (rgb >> 16 & 255) + 587 * (rgb >> 8 & 255) + 114 * (rgb & 255);
  return luma > 150'000 ? kPictureInk : "#fff";
}

class MatchPicture {
 public:
  MatchPicture(const Ruleset& ruleset, const View& view)
      : catalogue_(ruleset.catalogue()), board_(*ruleset.edition->board), view_(view) {}

  std::string draw(const std::string& caption) {
    svg_ = begin_picture(xml_, board_, caption);
    svg_.append_attribute("xmlns:xlink") = "http://www.w3.org/1999/xlink";
    define_artwork();
    for (const PlaceId place : geometry_.places().ids()) draw_ground(place);
    for (const BoardGeometry::Place& place : geometry_.places()) draw_lettering(place);
    PieceLayout layout(geometry_);
    layout.arrange(view_.pieces);
    for (const PieceView& piece : view_.pieces) {
      const auto spot = layout.spot_of(piece.id);
      if (spot && layout.first_of_stack(piece.id) == piece.id) draw_piece(piece, *spot);
    }
    next_ = {key_size_, board_.height() + 2 * key_size_};
    add_text(svg_, caption, next_, key_size_ * 1.3, "start").append_attribute("font-weight") = 600;
    draw_key();
    return end_picture(xml_, board_, next_.y + 2 * key_size_);
  }

 private:
  void define_artwork() {
    pugi::xml_node definitions = svg_.append_child("defs");
    for (const std::string group : {"emblems", "marks", "pieces"}) {
      const std::filesystem::directory_iterator folder(shipped_data() / "art" / group);
      for (const auto& file : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        pugi::xml_document art;
        if (!art.load_file(file.c_str())) continue;
        pugi::xml_node symbol = definitions.append_copy(art.document_element());
        symbol.set_name("symbol");
        symbol.append_attribute("id") =
            artwork_.emplace(group + '-' + file.stem().string()).first->c_str();
      }
    }
  }

  /// What has no artwork is shown by its initial.
  void draw_art(const std::string& group, const std::string& key, Point at, double size,
                const std::string& colour) {
    if (!artwork_.contains(group + '-' + key)) {
      add_text(svg_, key.substr(0, 1), at, size, "middle").attribute("fill") = colour.c_str();
      return;
    }
    add_element(svg_, "use",
                {{"xlink:href", fmt::format("#{}-{}", group, key)},
                 {"x", figure(at.x - size / 2)},
                 {"y", figure(at.y - size / 2)},
                 {"width", figure(size)},
                 {"height", figure(size)},
                 {"fill", colour}});
  }

  void draw_disc(PieceSpot spot, const std::string& colour, const std::string& rim) {
    add_element(svg_, "circle",
                {{"cx", figure(spot.at.x)},
                 {"cy", figure(spot.at.y)},
                 {"r", figure(spot.radius)},
                 {"fill", colour},
                 {"stroke", rim},
                 {"stroke-width", figure(spot.radius / 10)}});
  }

  const pb::Side* side_of(Seat seat) const {
    const auto index = static_cast<int>(index_of(seat));
    return index < catalogue_.sides_size() ? &catalogue_.sides(index) : nullptr;
  }

  void draw_wash(const std::string& path, const std::string& colour, double opacity) {
    add_element(svg_, "path",
                {{"d", path},
                 {"fill", colour},
                 {"fill-opacity", figure(opacity)},
                 {"fill-rule", "evenodd"},
                 {"stroke", "#5b5246"},
                 {"stroke-width", figure(geometry_.name_height() / 14)}});
  }

  void draw_fog(const std::string& path) { draw_wash(path, "#3c4048", 0.3); }

  void draw_ground(PlaceId id) {
    const std::string path = path_round(board_.places(static_cast<int>(index_of(id))).shape());
    const PlaceView* place = find_entry(view_.places, id);
    if (place == nullptr && catalogue_.secret_map()) return;
    const int terrain = place != nullptr ? place->terrain - 1 : -1;
    const bool is_coloured = terrain >= 0 && terrain < catalogue_.marks_size();
    draw_wash(path, is_coloured ? catalogue_.marks(terrain).colour() : kUnownedGround, 1);
    if (place == nullptr) return draw_fog(path);
    if (const pb::Side* owner = side_of(place->owner)) draw_wash(path, owner->colour(), 0.32);
    if (place->sight != Sight::kInSight) draw_fog(path);
  }

  void draw_lettering(const BoardGeometry::Place& place) {
    for (const BoardGeometry::Mark& mark : place.marks) {
      draw_art("marks", mark.key, mark.at, mark.size, mark.is_terrain ? "#8a8072" : kPictureInk);
    }
    const double height = geometry_.name_height();
    Point at{place.name_box.middle().x, place.name_box.low.y + height / 2};
    for (const std::string& line : place.name_lines) {
      add_text(svg_, line, at, height * 0.83, "middle");
      at.y += height;
    }
  }

  void draw_emblem(const pb::Side& side, PieceSpot spot) {
    draw_disc(spot, side.colour(), "#fff");
    draw_art("emblems", side.emblem(), spot.at, spot.radius * 1.3, ink_on(side.colour()));
  }

  /// A piece that is only remembered is hollow.
  void draw_piece(const PieceView& piece, PieceSpot spot) {
    const pb::Side* side = side_of(piece.owner);
    const std::string colour = side != nullptr ? side->colour() : kPictureInk;
    const bool is_hollow = piece.seen_round != 0;
    draw_disc(spot, is_hollow ? kUnownedGround : colour, is_hollow ? colour : "#fff");
    const std::string ink = is_hollow ? kPictureInk : ink_on(colour);
    if (geometry_.has_lone_pieces()) {
      add_text(svg_, std::to_string(count_of(piece)), spot.at, spot.radius, "middle")
          .attribute("fill") = ink.c_str();
    } else if (const auto kind = static_cast<int>(index_of(piece.kind));
               kind < catalogue_.kinds_size()) {
      draw_art("pieces", catalogue_.kinds(kind).key(), spot.at, spot.radius * 1.4, ink);
    }
    if (side == nullptr) return;
    draw_emblem(*side, {spot.at + Point{0.68, 0.68} * spot.radius, spot.radius * 0.36});
  }

  void start_key_line() { next_ = {key_size_, next_.y + 2.2 * key_size_}; }

  /// Writes the label, and returns where its picture goes.
  PieceSpot key_entry(const std::string& label) {
    const double width = key_size_ * (3.5 + 0.55 * static_cast<double>(display_width(label)));
    if (next_.x > key_size_ && next_.x + width > board_.width()) start_key_line();
    add_text(svg_, label, next_ + Point{2 * key_size_, 0}, key_size_, "start");
    return {std::exchange(next_, next_ + Point{width, 0}) + Point{key_size_ * 0.8, 0},
            key_size_ * 0.8};
  }

  void draw_key() {
    start_key_line();
    for (const pb::Side& side : catalogue_.sides()) draw_emblem(side, key_entry(side.name()));
    if (std::ranges::count(view_.places, Sight::kInSight, &PlaceView::sight) <
        std::ssize(view_.places)) {
      draw_disc(key_entry("Out of sight; hollow pieces are as last seen"), "#bcbab4", kPictureInk);
    }
    for (const auto& [group, terms] :
         {std::pair("pieces", &catalogue_.kinds()), {"marks", &catalogue_.marks()}}) {
      start_key_line();
      for (const pb::Term& term : *terms) {
        draw_art(group, term.key(), key_entry(term.name()).at, key_size_ * 1.5, kPictureInk);
      }
    }
  }

  const pb::Catalogue& catalogue_;
  const pb::Board& board_;
  const View& view_;
  BoardGeometry geometry_{board_, has_counted_pieces(catalogue_)};
  double key_size_ = board_.width() / 60.0;  ///< Of its lettering.
  pugi::xml_document xml_;
  pugi::xml_node svg_;
  std::set<std::string> artwork_;
  Point next_;  ///< Where the key goes on.
};

}  // namespace

std::string match_picture(const Ruleset& ruleset, const View& view, const std::string& caption) {
  return MatchPicture(ruleset, view).draw(caption);
}

}  // namespace redoubt
