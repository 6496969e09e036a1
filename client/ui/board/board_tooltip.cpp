#include "client/ui/board/board_tooltip.hpp"

#include <map>

#include <fmt/core.h>

#include "client/ui/kit/capitals.hpp"

namespace redoubt {
namespace {

std::string words_for(const Legend& legend, const Trait& trait) {
  if (!trait.text.empty()) return trait.text;
  if (trait.key == "health") return fmt::format("Health: {}%", trait.number);
  if (trait.key == "progress") return fmt::format("Being built: {}%", trait.number);
  if (trait.key == "mark") return entry_of(legend.catalogue().marks(), trait.number).name();
  constexpr std::array kOnlyDrawn{"name", "range", "badge", "alert", "waypoint", "along", "spent"};
  if (std::ranges::count(kOnlyDrawn, trait.key) > 0) return {};
  return fmt::format("{}: {}", trait.key, trait.number);
}

/// Nothing repeats the `heading`.
void describe_traits(Ui& ui, const Legend& legend, const Traits& traits,
                     std::string_view heading = {}) {
  for (const Trait& trait : traits) {
    if (const std::string words = words_for(legend, trait); !words.empty() && words != heading)
      text(ui, words, Type::kSmall, trait.key == "alert" ? theme::kDanger : theme::kText);
  }
}

bool is_between_places(const PieceView& piece) {
  const Trait* along = piece.traits.find("along");
  return along != nullptr && along->number > 0;
}

void describe_mark(Ui& ui, const pb::Term& mark) {
  if (!mark.name().empty())
    text(ui, fmt::format("{}. {}", mark.name(), mark.about()), Type::kSmall, theme::kMuted);
}

void describe_piece(Ui& ui, const Scene& scene, const PieceView& piece) {
  const pb::Term& kind = scene.legend.kind(piece.kind);
  const std::string& side = scene.legend.side(piece.owner).name();
  text(ui, side + (side.empty() ? "" : " ") + kind.name(), Type::kStrong);
  text(ui, kind.about(), Type::kSmall, theme::kMuted);
  describe_traits(ui, scene.legend, piece.traits);
  if (piece.seen_round != 0)
    text(ui, fmt::format("Last seen in round {}.", piece.seen_round), Type::kSmall);
  if (scene.selection != nullptr && !scene.selection->is_active() &&
      !scene.selection->is_ready(piece.id) && scene.link.planner().draft().involves(piece.id)) {
    text(ui, fmt::format("{} to take its order back.", ui.click_word()), Type::kSmall,
         theme::kAccent);
  }
  ImGui::Separator();
}

void describe_stack(Ui& ui, const Scene& scene, const PieceView& top) {
  constexpr std::size_t kMostDescribed = 3;
  const PieceLayout& layout = scene.sprites.layout();
  if (!layout.mixes_stacks()) return describe_piece(ui, scene, top);
  const std::vector<PieceId> stack = layout.stack_of(top.id);
  for (const PieceId each : std::span(stack).first(std::min(stack.size(), kMostDescribed)))
    describe_piece(ui, scene, scene.sprites.find(each)->piece);
}

void describe_ground(Ui& ui, const Scene& scene, const BoardPainter& painter, PlaceId place) {
  const pb::BoardPlace& fixed = entry_of(scene.link.board()->places(), place);
  const std::string_view name = scene.name_of(place);
  text(ui,
       fixed.region().empty() ? capitalised(std::string(name))
                              : fmt::format("{} ({} region)", name, fixed.region()),
       Type::kStrong);
  if (const PlaceView* seen = find_entry(scene.view.places, place)) {
    std::string state = seen->owner == kNobody
                            ? "Nobody's."
                            : fmt::format("Held by {}.", scene.legend.side(seen->owner).name());
    if (seen->sight == Sight::kRemembered) {
      state += seen->seen_round == 0 ? std::string(" Out of sight.")
                                     : fmt::format(" Last seen in round {}.", seen->seen_round);
    }
    if (seen->sight == Sight::kUnseen) state += " Never seen.";
    text(ui, state, Type::kSmall);
    describe_traits(ui, scene.legend, seen->traits, name);
    describe_mark(ui, scene.legend.terrain(seen->terrain));
  } else if (painter.needs_exploring(scene.legend.catalogue()) && !scene.link.board()->has_grid()) {
    text(ui, "Unexplored.", Type::kSmall);
  }
  describe_mark(ui, scene.legend.mark(fixed.terrain()));
  for (const pb::Feature& feature : fixed.features())
    describe_mark(ui, scene.legend.mark(feature.kind()));
}

void describe_forces(Ui& ui, const Scene& scene, PlaceId place) {
  std::map<std::pair<Seat, KindId>, int> counts;
  for (const PieceSprite& sprite : scene.sprites.all()) {
    const PieceView& piece = sprite.piece;
    if (piece.place != place || is_between_places(piece)) continue;
    const bool is_counted = scene.legend.kind(piece.kind).is_counted();
    counts[{piece.owner, piece.kind}] += is_counted ? static_cast<int>(count_of(piece)) : 1;
  }
  for (const auto& [group, count] : counts) {
    scene.legend.piece_icon(ui, group.second, group.first, 18);
    ImGui::SameLine();
    text(ui, scene.link.lexicon().counted(group.second, count), Type::kSmall);
  }
}

void describe_options(Ui& ui, const Scene& scene, PlaceId place) {
  if (scene.preview() == nullptr) return;
  for (const Note& note : scene.preview()->notes) {
    if (note.place == place)
      text(ui, note.text, Type::kSmall, note.warning ? theme::kDanger : theme::kText);
  }
  for (const Option* option : scene.selection->targets()) {
    if (option->target != place) continue;
    std::string words = fmt::format("{}: {}", ui.click_word(), option->label);
    if (option->odds) words += fmt::format(", {}% to succeed", *option->odds);
    if (option->provisional) words += " (another order must then make this legal)";
    text(ui, words, Type::kLabel, theme::kAccent);
    if (option->odds && !option->about.empty()) text(ui, option->about, Type::kSmall);
  }
}

}  // namespace

void draw_board_tooltip(Ui& ui, const Scene& scene, const BoardPainter& painter, PlaceId place,
                        std::optional<PieceId> piece, const Rect& on_screen) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(6, 3));
  begin_tooltip(ui, 250, on_screen);
  const PieceView* shown = piece ? find_entry(scene.view.pieces, *piece) : nullptr;
  if (shown != nullptr && !scene.legend.kind(shown->kind).is_counted())
    describe_stack(ui, scene, *shown);
  if (shown != nullptr && is_between_places(*shown)) {
    text(ui, fmt::format("On its way from {}.", scene.name_of(place)), Type::kSmall);
  } else {
    describe_ground(ui, scene, painter, place);
    describe_forces(ui, scene, place);
    describe_options(ui, scene, place);
  }
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

}  // namespace redoubt
