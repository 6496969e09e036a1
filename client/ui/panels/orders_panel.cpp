#include "client/ui/panels/orders_panel.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include "client/ui/panels/decision_panel.hpp"

namespace redoubt {
namespace {

/// The width of an order's icon and of its button.
float beside_order(const Ui& ui) { return ui.px(34 + ui.target(20)); }

struct TrayStack {
  int count = 0;
  int ready = 0;
  int selected = 0;
};

/// Returns whether it was clicked.
bool draw_tray_stack(Ui& ui, const Scene& scene, KindId kind, Seat owner, const TrayStack& stack) {
  ImGui::PushID(static_cast<int>(index_of(kind)));
  const bool clicked = ImGui::InvisibleButton("stack", ui.px(ui.target(34), 46));
  ImGui::PopID();
  const Rect where = item_rect();
  const ImVec2 centre{where.middle().x, where.low.y + ui.px(16)};
  const float radius = ui.px(14);
  const float opacity = stack.ready > 0 || scene.selection == nullptr ? 1 : 0.45F;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (stack.ready > 0)
    list.AddCircleFilled(centre, radius + ui.px(stack.selected > 0 ? 3 : 1),
                         stack.selected > 0 ? theme::kAccent : theme::kWhite);
  scene.legend.draw_disc(list, owner, centre, radius, opacity, theme::kBackdrop);
  scene.legend.draw_face(ui, list, kind, owner, centre, radius, opacity);
  draw_text(list, *ui.fonts().font(Type::kLabel), {centre.x, where.high.y},
            stack.selected > 0 ? theme::kAccent : faded(theme::kText, opacity),
            stack.selected > 0 ? fmt::format("{}/{}", stack.selected, stack.count)
                               : std::to_string(stack.count),
            {0.5F, 1});

  const pb::Term& term = scene.legend.kind(kind);
  if (stack.ready > 0 || stack.count == 0)
    ui.mark(stack.ready > 0 ? "tray" : "used-up", term.name(), where);
  if (ImGui::IsItemHovered()) {
    tooltip(ui, fmt::format(
                    "{}\n{}{}", term.name(), term.about(),
                    stack.ready > 0
                        ? fmt::format("\n{} to pick one up, and again for more.", ui.click_word())
                        : ""));
  }
  return clicked && stack.ready > 0;
}

std::string order_text(const Scene& scene, const Command& command, const PieceView* piece) {
  std::string words = entry_of(scene.legend.catalogue().commands(), command.kind).name();
  if (command.places.empty()) return words;
  const PlaceId target = command.places.back();
  const PieceSprite* sprite = piece != nullptr ? scene.sprites.find(piece->id) : nullptr;
  const bool travels = sprite != nullptr && sprite->piece.place == target &&
                       scene.is_on_board(piece->place) && piece->place != target;
  const std::string_view goal = scene.name_of(target);
  if (travels && scene.name_of(piece->place) != goal)
    return fmt::format("{} → {}", scene.name_of(piece->place), goal);
  return fmt::format("{}: {}", words, goal);
}

/// The positions in the draft of each group of like orders: those for one
/// kind of piece from one place that differ in nothing else. An order with a caption stands alone.
std::vector<std::vector<std::size_t>> like_orders(const View& view, const Commands& commands,
                                                  std::span<const std::string_view> captions) {
  using Likeness = std::tuple<std::uint32_t, KindId, PlaceId, std::size_t, std::vector<PlaceId>,
                              std::vector<std::int64_t>>;
  std::map<Likeness, std::size_t> known;
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t index = 0; index < commands.size(); ++index) {
    const Command& command = commands[index];
    const PieceView* piece =
        command.pieces.empty() ? nullptr : find_entry(view.pieces, command.pieces[0]);
    std::size_t group = groups.size();
    if (piece != nullptr && captions[index].empty() && command.text.empty()) {
      const Likeness likeness{command.kind,          piece->kind,    piece->place,
                              command.pieces.size(), command.places, command.numbers};
      group = known.try_emplace(likeness, group).first->second;
    }
    if (group == groups.size()) groups.emplace_back();
    groups[group].push_back(index);
  }
  return groups;
}

/// In pixels. A caption takes as many lines as it needs.
float order_height(Ui& ui, std::string_view caption) {
  const float room = ImGui::GetContentRegionAvail().x - beside_order(ui);
  return std::max(ui.px(ui.target(20)),
                  text_size(*ui.fonts().font(Type::kSmall), caption, room).y + ui.px(4));
}

/// Returns whether it is to be taken back.
bool draw_order(Ui& ui, const Scene& scene, const Command& command, std::size_t count,
                std::string_view caption, bool is_refused, PanelPointing& pointing) {
  const PieceView* piece =
      command.pieces.empty() ? nullptr : find_entry(scene.link.view().pieces, command.pieces[0]);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const float height = order_height(ui, caption);
  if (is_refused)
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + ImVec2(width, height),
                                              faded(theme::kDanger, 0.25F), ui.px(4));
  ImGui::BeginGroup();
  const float drop = caption.empty() ? (height - ui.px(20)) / 2 : 0;
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + drop);
  if (piece != nullptr) {
    scene.legend.piece_icon(ui, piece->kind, piece->owner, 20);
  } else {
    icon(ui, "play", 20, theme::kMuted);
  }
  ImGui::SameLine();
  const float room = width - beside_order(ui);
  const Colour ink = is_refused ? theme::kDanger : theme::kText;
  if (caption.empty()) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(2));
    line(ui, (count > 1 ? fmt::format("{} × ", count) : "") + order_text(scene, command, piece),
         Type::kSmall, ink, room / ui.scale());
  } else {
    ImGui::Dummy({room, height});
    const Font* font = ui.fonts().font(Type::kSmall);
    font->draw(*ImGui::GetWindowDrawList(), item_rect().low + ui.px(0, 2), ink, caption, room);
    ui.mark("order", caption, item_rect());
  }
  ImGui::EndGroup();
  pointing.note(command.places);
  ImGui::SameLine(width - ui.px(ui.target(20)));
  return button(ui, "Take back",
                {.tone = ButtonLook::kQuiet, .height = 20, .icon = "close", .icon_only = true});
}

}  // namespace

void PanelPointing::note(std::span<const PlaceId> places) {
  if (places.empty() || !ImGui::IsItemHovered()) return;
  hovered.assign(places.begin(), places.end());
  if (ImGui::IsItemClicked()) clicked = places.back();
}

void draw_trays(Ui& ui, const Scene& scene, SelectionController* selection, bool only_in_use) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(3, 3));
  for (const pb::Tray& tray : scene.legend.catalogue().trays()) {
    const auto owner = static_cast<Seat>(tray.seat());
    if (owner != scene.link.seat()) continue;
    std::map<KindId, TrayStack> stacks;
    // A stack that the draft has used up keeps its place, so that nothing moves under the pointer.
    bool is_in_use = false;
    for (const PieceView& piece : scene.link.view().pieces) {
      if (selection == nullptr || index_of(piece.place) != tray.place()) continue;
      stacks[piece.kind];
      is_in_use = is_in_use || scene.link.planner().draft().involves(piece.id);
    }
    for (const PieceView& piece : scene.view.pieces) {
      if (index_of(piece.place) != tray.place()) continue;
      TrayStack& stack = stacks[piece.kind];
      ++stack.count;
      stack.ready += selection != nullptr && selection->is_ready(piece.id) ? 1 : 0;
      stack.selected += selection != nullptr && selection->is_selected(piece.id) ? 1 : 0;
    }
    is_in_use = is_in_use ||
                std::ranges::any_of(stacks, [](const auto& each) { return each.second.ready > 0; });
    if (stacks.empty() || (only_in_use && !is_in_use)) continue;
    text(ui, tray.name(), Type::kLabel, theme::kMuted);
    ImGui::PushID(static_cast<int>(tray.place()));
    for (const auto& [kind, stack] : stacks) {
      if (ImGui::GetContentRegionAvail().x < ui.px(ui.target(34))) ImGui::NewLine();
      if (draw_tray_stack(ui, scene, kind, owner, stack))
        selection->tap_tray(PlaceId{tray.place()}, kind);
      ImGui::SameLine();
    }
    ImGui::NewLine();
    ImGui::PopID();
    gap(ui, 1);
  }
  ImGui::PopStyleVar();
}

void draw_orders(Ui& ui, const Scene& scene, Planner& planner, PanelPointing& pointing) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(6, 3));
  const Commands& commands = planner.draft().commands();
  if (commands.empty())
    text(ui,
         fmt::format("No orders yet. {} one of your pieces, or a place to pick all there.",
                     ui.click_word()),
         Type::kSmall, theme::kMuted);
  for (const auto& [command, reason] : planner.lapsed()) {
    const std::string target =
        command.places.empty() ? "" : fmt::format(" for {}", scene.name_of(command.places.back()));
    text(ui, fmt::format("An order{} was dropped. {}", target, reason), Type::kSmall,
         theme::kAccent);
    pointing.note(command.places);
  }
  std::vector<std::string_view> captions(commands.size());
  if (const Preview* preview = scene.preview()) {
    for (const Note& note : preview->notes) {
      const std::size_t index = note.caption_of.value_or(commands.size());
      const Commands& asked = preview->request.draft;
      if (index < std::min(commands.size(), asked.size()) && asked[index] == commands[index])
        captions[index] = note.text;
      if (!note.warning && (!note.odds || note.caption_of)) continue;
      text(ui, note.odds ? fmt::format("{}%: {}", *note.odds, note.text) : note.text, Type::kSmall,
           note.warning ? theme::kAccent : theme::kMuted);
      pointing.note({&note.place, 1});
    }
  }

  const Refusal* refusal = current_refusal(planner);
  std::optional<std::size_t> unwanted;
  for (const auto& group : like_orders(scene.link.view(), commands, captions)) {
    const std::size_t index = group.front();
    const bool is_refused = refusal != nullptr && std::ranges::count(group, refusal->index) > 0;
    ImGui::PushID(static_cast<int>(index));
    if (const ImVec2 size{1, order_height(ui, captions[index])}; !ImGui::IsRectVisible(size)) {
      ImGui::Dummy(size);
    } else if (draw_order(ui, scene, commands[index], group.size(), captions[index], is_refused,
                          pointing)) {
      unwanted = group.back();
    }
    if (is_refused && !ImGui::IsWindowHovered()) ImGui::SetScrollHereY();
    ImGui::PopID();
  }
  if (unwanted && !planner.is_submitting()) {
    planner.draft().erase(*unwanted);
    planner.dismiss_refusal();
  }
  ImGui::PopStyleVar();
}

}  // namespace redoubt
