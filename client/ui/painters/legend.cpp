#include "client/ui/painters/legend.hpp"

#include <algorithm>

namespace redoubt {
namespace {

std::string_view first_letter(std::string_view name) {
  std::size_t length = 1;
  while (length < name.size() && (static_cast<unsigned char>(name[length]) & 0xC0) == 0x80)
    ++length;
  return name.empty() ? "?" : name.substr(0, length);
}

}  // namespace

Legend::Legend(const pb::Catalogue& catalogue) : catalogue_(catalogue) {
  for (const pb::Side& each : catalogue.sides()) colours_.push_back(parse_colour(each.colour()));
  for (const pb::Term& each : catalogue.kinds()) art_.push_back("pieces/" + each.key());
}

const pb::Term& Legend::mark(const std::string& key) const {
  const auto found = std::ranges::find(catalogue_.marks(), key, &pb::Term::key);
  return found != catalogue_.marks().end() ? *found : pb::Term::default_instance();
}

Colour Legend::colour(Seat seat) const {
  return colours_.has(seat) ? colours_[seat] : theme::kMuted;
}

std::vector<KindId> Legend::structures() const {
  std::vector<KindId> found;
  for (const KindId each : art_.ids()) {
    if (kind(each).structure()) found.push_back(each);
  }
  return found;
}

void Legend::draw_plate(ImDrawList& list, KindId kind_id, ImVec2 centre, float radius,
                        Colour colour) const {
  if (!kind(kind_id).structure()) return list.AddCircleFilled(centre, radius, colour);
  const ImVec2 half = ImVec2(radius, radius) * 0.94F;
  list.AddRectFilled(centre - half, centre + half, colour, radius * 0.22F);
}

void Legend::draw_disc(ImDrawList& list, Seat owner, ImVec2 centre, float radius, float opacity,
                       Colour rim) const {
  list.AddCircleFilled(centre, radius, faded(rim, opacity));
  list.AddCircleFilled(centre, radius - std::max(1.0F, radius * 0.09F),
                       faded(colour(owner), opacity));
}

void Legend::draw_face(Ui& ui, ImDrawList& list, KindId kind_id, Seat owner, ImVec2 centre,
                       float radius, float opacity) const {
  const Colour ink = faded(ink_on(colour(owner)), opacity);
  if (art_.has(kind_id) && ui.draw_art(list, art_[kind_id], centre, radius * 1.68F, ink)) return;
  const std::string_view letter = first_letter(kind(kind_id).name());
  if (const Font* font = ui.fonts().bold_within(radius * 1.7F))
    draw_text(list, *font, centre, ink, letter, {0.5F, 0.5F});
}

void Legend::piece_icon(Ui& ui, KindId kind_id, Seat owner, float size) const {
  ImGui::Dummy(ui.px(size, size));
  if (!ImGui::IsItemVisible()) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  draw_plate(list, kind_id, item_rect().middle(), ui.px(size) / 2, colour(owner));
  draw_face(ui, list, kind_id, owner, item_rect().middle(), ui.px(size) / 2, 1);
}

void draw_pill(Ui& ui, ImDrawList& list, ImVec2 centre, std::string_view words, Colour ground,
               const Font* font) {
  if (font == nullptr) font = ui.fonts().font(Type::kLabel);
  const ImVec2 half =
      text_size(*font, words) * 0.5F + ImVec2(font->size() * 0.38F, font->size() * 0.1F);
  list.AddRectFilled(centre - half, centre + half, ground, half.y);
  list.AddRect(centre - half, centre + half, theme::kInk, half.y, 0, ui.scale());
  draw_text(list, *font, centre, ink_on(ground), words, {0.5F, 0.5F});
}

}  // namespace redoubt
