#include "client/ui/editor/tool_panel.hpp"

#include <fmt/core.h>

#include "client/ui/kit/text_field.hpp"

namespace redoubt {
namespace {

using Tool = Brush::Tool;

constexpr std::array<std::string_view, 5> kToolNames{"Terrain", "Regions", "Deposits", "Factions",
                                                     "Erase"};

/// One of a set that share their rows equally, `across` to a row.
bool pick_button(Ui& ui, std::string_view label, std::size_t position, std::size_t across,
                 bool is_chosen, std::string_view tip = {}) {
  if (position % across != 0) ImGui::SameLine();
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const auto left = static_cast<float>(across - position % across);
  const float pixels = (ImGui::GetContentRegionAvail().x + spacing) / left - spacing;
  return button(ui, label,
                {.tone = is_chosen ? ButtonLook::kPrimary : ButtonLook::kPlain,
                 .width = pixels / ui.scale(),
                 .height = 30,
                 .tip = tip});
}

/// Where a picture goes on the last button.
ImVec2 button_badge(const Ui& ui) {
  return {item_rect().low.x + ui.px(18), item_rect().middle().y};
}

void panel_label(Ui& ui, std::string_view words) {
  gap(ui, 2);
  text(ui, words, Type::kLabel, theme::kMuted);
}

void panel_hint(Ui& ui, std::string_view words) { text(ui, words, Type::kSmall, theme::kMuted); }

bool mark_button(Ui& ui, const pb::Term& mark, bool is_chosen) {
  const bool clicked = pick_button(ui, mark.name(), 0, 1, is_chosen);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Colour colour = parse_colour(mark.colour());
  list.AddCircleFilled(button_badge(ui), ui.px(12), colour);
  ui.draw_art(list, "marks/" + mark.key(), button_badge(ui), ui.px(18),
              mix(colour, theme::kInk, 0.65F));
  return clicked;
}

void offer_sizes(Ui& ui, Brush& brush) {
  panel_label(ui, "Tiles across");
  for (std::size_t size = 0; size < Brush::kRadii.size(); ++size) {
    const int radius = Brush::kRadii[size];
    if (pick_button(ui, std::to_string(2 * radius + 1), size, Brush::kRadii.size(),
                    brush.radius == radius, "[ and ] change the size")) {
      brush.radius = radius;
    }
  }
}

void offer_terrains(Ui& ui, EditorCanvas& editor_canvas, Brush& brush) {
  panel_label(ui, "Paint with");
  for (const Terrain terrain : IdRange<Terrain>(kTerrainKeys.size())) {
    const pb::Term& mark = entry_of(editor_canvas.legend().catalogue().marks(), terrain);
    if (!editor_canvas.document().needs().terrains.find(mark.key())) continue;
    if (mark_button(ui, mark, brush.terrain == terrain)) brush.terrain = terrain;
  }
  if (!is_passable(brush.terrain)) {
    panel_hint(ui, "Nothing can enter it, so painting clears what is there.");
  }
}

void offer_regions(Ui& ui, MapHistory& history, Brush& brush) {
  const HexMap& map = history.map();
  panel_label(ui, "Painting");
  if (brush.has_region_of(map)) {
    std::string name = map.region_names[brush.region];
    if (text_field(ui, "Region", name, {"Its name"}).is_changed) {
      history.change().region_names[brush.region] = name;
    }
    panel_hint(ui, fmt::format("Tiles: {}.", std::ranges::count(map.regions, brush.region)));
  } else {
    text(ui, "Your next stroke starts a new region.");
  }
  if (button(ui, "New region",
             {.width = kFill, .icon = "plus", .enabled = brush.has_region_of(map)})) {
    brush.region = RegionId{};
  }
  panel_hint(ui, "Shift-click a region to extend or rename it.");
  gap(ui, 4);
  if (button(ui, "Fill the rest", {.width = kFill})) fill_with_regions(history.change());
  panel_hint(ui, "Dim land is in no region. This divides it up, with a region round each centre.");
}

void offer_deposits(Ui& ui, const pb::Catalogue& catalogue, Brush& brush) {
  panel_label(ui, "Place");
  for (std::size_t mark = kTerrainKeys.size(); std::cmp_less(mark, catalogue.marks_size());
       ++mark) {
    const std::size_t kind = mark - kTerrainKeys.size();
    if (mark_button(ui, entry_of(catalogue.marks(), mark), brush.deposit == kind)) {
      brush.deposit = kind;
    }
  }
  toggle(ui, "Hidden", brush.is_hidden);
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text(ui, "Hidden");
  panel_hint(ui,
             "Players must search for a hidden one, shown here with a ?. Click a deposit again "
             "to take it away.");
}

void offer_pieces(Ui& ui, const Legend& legend, Brush& brush) {
  const pb::Catalogue& catalogue = legend.catalogue();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  panel_label(ui, "Faction");
  for (const Seat seat : IdRange<Seat>(static_cast<std::size_t>(catalogue.sides_size()))) {
    if (pick_button(ui, std::to_string(index_of(seat) + 1), index_of(seat), 3,
                    brush.faction == seat, legend.side(seat).name())) {
      brush.faction = seat;
    }
    draw_emblem(ui, list, legend.side(seat), button_badge(ui) - ui.px(5, 0), ui.px(8));
  }
  panel_label(ui, "Starts with");
  for (const KindId kind : IdRange<KindId>(static_cast<std::size_t>(catalogue.kinds_size()))) {
    if (pick_button(ui, legend.kind(kind).name(), 0, 1, brush.piece == index_of(kind))) {
      brush.piece = index_of(kind);
    }
    legend.draw_plate(list, kind, button_badge(ui), ui.px(12), legend.colour(brush.faction));
    legend.draw_face(ui, list, kind, brush.faction, button_badge(ui), ui.px(12), 1);
  }
  panel_hint(ui, "Click a piece again to take it away.");
}

void offer_erasers(Ui& ui, Brush& brush) {
  constexpr std::array<std::string_view, 3> kNames{"Pieces and deposits", "Regions only",
                                                   "Everything, to water"};
  panel_label(ui, "Rub out");
  for (const Brush::Erases what : IdRange<Brush::Erases>(kNames.size())) {
    if (pick_button(ui, kNames[index_of(what)], 0, 1, brush.erases == what)) brush.erases = what;
  }
}

}  // namespace

void draw_tool_panel(Ui& ui, const Rect& where, EditorCanvas& editor_canvas, Brush& brush) {
  const Pane pane("tools", where);
  for (const Tool tool : IdRange<Tool>(kToolNames.size())) {
    if (pick_button(ui, kToolNames[index_of(tool)], index_of(tool), 2, brush.tool == tool,
                    fmt::format("Key {}", index_of(tool) + 1))) {
      brush.tool = tool;
    }
  }
  ImGui::Separator();
  if (brush.is_broad()) offer_sizes(ui, brush);
  if (brush.tool == Tool::kTerrain) offer_terrains(ui, editor_canvas, brush);
  if (brush.tool == Tool::kRegion) offer_regions(ui, editor_canvas.document().history(), brush);
  if (brush.tool == Tool::kDeposit) offer_deposits(ui, editor_canvas.legend().catalogue(), brush);
  if (brush.tool == Tool::kPiece) offer_pieces(ui, editor_canvas.legend(), brush);
  if (brush.tool == Tool::kEraser) offer_erasers(ui, brush);
}

void read_tool_keys(Ui& ui, Brush& brush) {
  for (const Tool tool : IdRange<Tool>(kToolNames.size())) {
    if (ui.pressed(digit_key(static_cast<int>(tool) + 1))) brush.tool = tool;
  }
  auto size = std::ranges::find(Brush::kRadii, brush.radius) - Brush::kRadii.begin();
  if (ui.pressed(Key::kLeftBracket)) --size;
  if (ui.pressed(Key::kRightBracket)) ++size;
  if (size >= 0 && size < std::ssize(Brush::kRadii)) {
    brush.radius = Brush::kRadii[static_cast<std::size_t>(size)];
  }
}

}  // namespace redoubt
