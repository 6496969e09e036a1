#include "client/ui/match/tutorial_pointer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/ui/painters/canvas.hpp"

namespace redoubt {
namespace {

struct Hint {
  const Ui::Control* control = nullptr;
  std::string words;
};

const Ui::Control* find_control(const Ui& ui, std::string_view kind, std::string_view name = "") {
  const auto found = std::ranges::find_if(ui.controls(), [&](const Ui::Control& each) {
    return each.kind == kind && each.name.starts_with(name);
  });
  return found == ui.controls().end() ? nullptr : &*found;
}

/// One that a side panel names, or else the nearest to the middle of the board.
const Ui::Control* find_on_board(const Ui& ui, const Scene& scene, const Rect& board,
                                 std::string_view kind) {
  std::vector<std::string> named;
  for (const Panel& panel : scene.view.panels) {
    for (const Panel::Row& row : panel.rows) {
      for (const PlaceId place : row.places) named.emplace_back(scene.link.lexicon().place(place));
    }
  }
  const Ui::Control* best = nullptr;
  std::pair<std::ptrdiff_t, float> least;
  for (const Ui::Control& each : ui.controls()) {
    const ImVec2 gap = each.where.middle() - board.middle();
    if (each.kind != kind || std::abs(gap.x) > board.size().x / 2 ||
        std::abs(gap.y) > board.size().y / 2)
      continue;
    const std::pair rank(std::ranges::find(named, each.name) - named.begin(),
                         gap.x * gap.x + gap.y * gap.y);
    if (best != nullptr && rank >= least) continue;
    best = &each;
    least = rank;
  }
  return best;
}

const Ui::Control* find_exactly(const Ui& ui, std::string_view kind, std::string_view name) {
  const auto found = std::ranges::find_if(ui.controls(), [&](const Ui::Control& each) {
    return each.kind == kind && each.name == name;
  });
  return found == ui.controls().end() ? nullptr : &*found;
}

/// Where orders stand, the game says what to do next: the option that it advises, or else the piece
/// that a side panel names.
Hint advised_hint(const Ui& ui, const Scene& scene) {
  const std::string_view click = ui.click_word();
  for (const Option& option : scene.preview()->options.options) {
    if (!option.advised) continue;
    const std::string_view place = scene.link.lexicon().place(option.target);
    const auto* control = option.target == kNowhere
                              ? find_control(ui, "button", option.label)
                              : find_exactly(ui, option.odds ? "attack" : "target", place);
    const Panel* panel = option.panel ? find_entry(scene.view.panels, *option.panel) : nullptr;
    if (control == nullptr && panel != nullptr) control = find_exactly(ui, "button", panel->tab);
    return {control, fmt::format("{} here", click)};
  }
  for (const Panel& panel : scene.view.panels) {
    for (const Panel::Row& row : panel.rows) {
      if (!panel.tab.empty() || !row.piece || scene.selection->is_selected(*row.piece)) continue;
      return {find_exactly(ui, "ready", std::to_string(index_of(*row.piece))),
              fmt::format("{} this", click)};
    }
  }
  const auto* end = find_control(ui, "button", "End turn");
  return {end != nullptr ? end : find_control(ui, "button", "Commit"), "Then end the turn"};
}

/// For something on the board that is covered or out of view, the button that brings it back.
Hint reachable(const Ui& ui, Hint hint, const Rect& board, const std::optional<Rect>& page) {
  if (hint.control != nullptr && hint.control->kind == "button") return hint;
  const auto is_in = [&](const Rect& area) {
    return hint.control != nullptr && to_box(area).meets(to_box(hint.control->where));
  };
  if (page && is_in(*page)) return {find_control(ui, "button", "Close page")};
  if (!is_in(board)) hint.control = find_control(ui, "button", "Next idle");
  return hint;
}

Hint next_hint(const Ui& ui, const Scene& scene, const Rect& board) {
  const Preview& preview = *scene.preview();
  const std::string_view click = ui.click_word();
  if (!scene.selection->targets().empty()) {
    if (const auto* attack = find_on_board(ui, scene, board, "attack"))
      return {attack, fmt::format("{} here to attack, or any lit place", click)};
    return {find_on_board(ui, scene, board, "target"),
            fmt::format("{} a lit place, such as this", click)};
  }
  if (const auto* tray = find_control(ui, "tray"); tray != nullptr && preview.unfinished)
    return {tray, fmt::format("{} a piece to pick it up", click)};
  if (const auto* piece = find_on_board(ui, scene, board, "ready");
      piece != nullptr && preview.request.draft.empty())
    return {piece, fmt::format("{} a unit to give it an order", click)};
  return {find_control(ui, "button", "Commit"), "When you are done, commit"};
}

}  // namespace

void draw_tutorial_pointer(Ui& ui, const Scene& scene, const Rect& board,
                           const std::optional<Rect>& page) {
  if (scene.selection == nullptr || scene.preview() == nullptr || !scene.selection->is_settled())
    return;
  const auto [control, words] = scene.legend.catalogue().has_guide_panel()
                                    ? reachable(ui, advised_hint(ui, scene), board, page)
                                    : next_hint(ui, scene, board);
  if (control == nullptr ||
      (page && control->kind == "ready" && !scene.legend.catalogue().has_guide_panel()))
    return;
  const ImVec2 half{control->where.size().x / 2 + ui.px(control->where.size().x > 0 ? 4 : 52),
                    std::max(control->where.size().y / 2 + ui.px(4), ui.px(16))};
  const Rect ring{control->where.middle() - half, control->where.middle() + half};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  for (const auto& [colour, width] : {std::pair(theme::kInk, 6.0F), {theme::kGood, 3.0F}})
    list.AddRect(ring.low, ring.high, colour, ui.px(16), 0, ui.px(width));
  ui.mark("pointer", control->kind + ":" + control->name, ring);
  if (page) return;

  // Beside a control of the side panel, the words lie over the board and hide no other control.
  const Font& font = *ui.fonts().font(Type::kStrong);
  const ImVec2 size = text_size(font, words) + ui.px(20, 10);
  const bool is_beside = ring.low.x > board.high.x - ui.px(4);
  ImVec2 corner = is_beside ? ImVec2(board.high.x - size.x - ui.px(6), ring.middle().y - size.y / 2)
                            : ImVec2(ring.middle().x - size.x / 2,
                                     std::min(ring.low.y, board.high.y) - size.y - ui.px(8));
  corner.x = std::max(ui.px(4), std::min(corner.x, ui.window().x - size.x - ui.px(4)));
  list.AddRectFilled(corner, corner + size, theme::kGood, ui.px(8));
  draw_text(list, font, corner + size * 0.5F, theme::kInk, words, {0.5F, 0.5F});
}

}  // namespace redoubt
