#include "client/ui/dialogs/battle_dialog.hpp"

#include <fmt/core.h>

#include "client/ui/painters/star_field.hpp"

namespace redoubt {
namespace {

constexpr float kBattleWidth = 900;
constexpr float kFieldHeight = 400;

/// A hull that points along `facing`, which is 1 or -1.
void draw_hull(ImDrawList& list, ImVec2 at, float size, float facing, Colour colour) {
  const auto point = [&](float x, float y) { return at + ImVec2(x * facing, y) * size; };
  const Colour shade = mix(colour, kSpace, 0.35F);
  for (const float side : {-1.0F, 1.0F}) {
    list.AddTriangleFilled(point(0.2F, 0), point(-0.95F, 0.75F * side), point(-0.6F, 0), shade);
  }
  list.AddQuadFilled(point(1, 0), point(-0.5F, 0.32F), point(-0.8F, 0), point(-0.5F, -0.32F),
                     colour);
  list.AddCircleFilled(point(0.1F, 0), size * 0.09F, kSpace);
}

ImVec2 hull_spot(const Rect& cell) { return cell.middle() - ImVec2(0, cell.size().y * 0.22F); }

void draw_stack(Ui& ui, const Scene& scene, const BattleReport::Stack& stack,
                BattlePlayback::Strength now, const Rect& cell) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool is_lost = now.count == 0;
  const float bulk = std::sqrt(static_cast<float>(std::clamp(stack.size, 1U, 16U)) / 16);
  const float size = std::min(cell.size().y * 0.34F, cell.size().x * 0.3F) * (0.3F + 0.7F * bulk);
  const Colour colour = mix(scene.legend.colour(stack.side), theme::kWhite, 0.2F);
  draw_hull(list, hull_spot(cell), size, stack.defends ? 1 : -1, is_lost ? theme::kLine : colour);

  const float half = std::min(cell.size().x * 0.4F, ui.px(44));
  const ImVec2 bar = cell.middle() + ImVec2(-half, cell.size().y * 0.06F);
  list.AddRectFilled(bar, bar + ImVec2(2 * half, ui.px(3)), theme::kRaised);
  if (!is_lost && stack.health > 0) {
    const float share = static_cast<float>(now.health) / static_cast<float>(stack.health);
    list.AddRectFilled(bar, bar + ImVec2(2 * half * share, ui.px(3)),
                       share > 0.5F ? theme::kGood : theme::kAccent);
  }
  const std::string name = fmt::format("{} × {}", now.count, stack.name);
  const std::string state = is_lost ? fmt::format("{} lost", stack.count)
                                    : fmt::format("{}/{}", now.health, stack.health);
  const pb::Side& side = scene.legend.side(stack.side);
  list.PushClipRect(cell.low, cell.high, true);
  const Font& bold = *ui.fonts().font(Type::kLabel);
  const float width = std::min(text_size(bold, name).x + ui.px(16), cell.size().x);
  const ImVec2 start{cell.middle().x - width / 2, bar.y + ui.px(5)};
  draw_emblem(ui, list, side, start + ui.px(6, 8), ui.px(6));
  draw_text(list, bold, start + ui.px(16, 0), is_lost ? theme::kMuted : theme::kText, name);
  draw_text(list, *ui.fonts().font(Type::kSmall), {cell.middle().x, start.y + ui.px(14)},
            theme::kMuted, state, {0.5F, 0});
  list.PopClipRect();
  ui.mark("stack", name, cell);
  if (ImGui::IsMouseHoveringRect(cell.low, cell.high)) {
    tooltip(ui,
            fmt::format("{} {}, size {}\n{} of {} left\nHealth of the top one: {}", side.name(),
                        stack.name, stack.size, now.count, stack.count, is_lost ? "none" : state));
  }
}

void draw_shot(Ui& ui, const BattlePlayback& playback, ImVec2 from, ImVec2 to) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const std::uint32_t damage = playback.shot()->damage;
  const ImVec2 end = damage == 0 ? to - ui.px(0, 22) : to;
  const Colour beam = damage == 0 ? theme::kMuted : theme::kAccent;
  list.AddLine(from, end, faded(beam, 0.25F), ui.px(6));
  list.AddLine(from, end, beam, 1.6F * ui.scale());
  ui.draw_art(list, "glows/star", from, ui.px(26), theme::kWhite);
  if (damage > 0) {
    ui.draw_art(list, "glows/cloud", to, ui.px(playback.destroyed() > 0 ? 110 : 56), rgb(0xff7030));
    ui.draw_art(list, "glows/star", to, ui.px(44), rgb(0xfff0c0));
  }
  draw_pill(ui, list, to + ui.px(from.x < to.x ? 42 : -42, -8),
            damage == 0 ? "miss" : fmt::format("-{}", damage),
            damage == 0 ? theme::kRaised : theme::kAttack);
}

}  // namespace

std::string battle_title(const Scene& scene, const Event& event) {
  return event.places.empty() ? "Battle"
                              : fmt::format("Battle at {}", scene.name_of(event.places.back()));
}

BattleDialog::BattleDialog(Ui& ui, const Scene& scene, const Event& event)
    : ui_(ui),
      title_(battle_title(scene, event)),
      summary_(scene.link.lexicon().describe(event)),
      playback_(event.report),
      positions_(line_up(playback_.stacks())) {}

bool BattleDialog::draw(const Scene& scene, double seconds) {
  playback_.advance(seconds);
  if (playback_.is_running()) ui_.redraw();
  const Dialog dialog(ui_, "battle", kBattleWidth);
  const bool closes = dialog_heading(ui_, title_);
  line(ui_, summary_, Type::kSmall, theme::kMuted);
  draw_field(scene);
  line(ui_, playback_.describe(scene.legend.catalogue()));
  ui_.mark("shot", std::to_string(playback_.position()), item_rect());
  draw_playback_controls();
  return closes;
}

void BattleDialog::draw_field(const Scene& scene) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x,
                std::clamp(ui_.window().y - ui_.px(ui_.is_compact() ? 200 : 260), ui_.px(120),
                           ui_.px(kFieldHeight))});
  const Rect field = item_rect();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(field.low, field.high, kSpace, ui_.px(6));
  for (std::uint32_t speck = 0; speck < 240; speck += 3) {
    const auto share = [&](std::uint32_t part) {
      return static_cast<float>(scatter(speck + part));
    };
    const ImVec2 room = field.size() - ui_.px(12, 12);
    ui_.draw_art(list, "glows/star",
                 field.low + ui_.px(6, 6) + ImVec2(room.x * share(0), room.y * share(1)),
                 ui_.px(4 + 5 * share(2)), faded(theme::kMuted, 0.6F));
  }
  const Font& font = *ui_.fonts().font(Type::kLabel);
  draw_text(list, font, field.low + ui_.px(10, 6), theme::kMuted, "Defenders");
  draw_text(list, font, ImVec2(field.high.x, field.low.y) + ui_.px(-10, 6), theme::kMuted,
            "Attackers", {1, 0});

  float columns = 2;
  float rows = 3;
  for (const StackPosition& position : positions_) {
    columns = std::max(columns, static_cast<float>(std::abs(position.column)));
    rows = std::max(rows, static_cast<float>(2 * std::abs(position.row) + 1));
  }
  const ImVec2 cell{field.size().x / (2 * columns + 1), (field.size().y - ui_.px(24)) / rows};
  const auto cell_of = [&](std::size_t stack) {
    const ImVec2 at =
        field.middle() + ImVec2(static_cast<float>(positions_[stack].column) * cell.x,
                                static_cast<float>(positions_[stack].row) * cell.y + ui_.px(10));
    return Rect{at - cell * 0.5F, at + cell * 0.5F};
  };
  for (std::size_t stack = 0; stack < positions_.size(); ++stack)
    draw_stack(ui_, scene, playback_.stacks()[stack], playback_.strengths()[stack], cell_of(stack));
  if (const BattleReport::Shot* shot = playback_.shot())
    draw_shot(ui_, playback_, hull_spot(cell_of(shot->from)), hull_spot(cell_of(shot->to)));
}

void BattleDialog::draw_playback_controls() {
  const auto wants = [&](const char* label, const char* art, const char* tip, bool is_possible,
                         std::initializer_list<Key> keys) {
    bool is_wanted =
        button(ui_, label,
               {.width = 48, .icon = art, .icon_only = true, .enabled = is_possible, .tip = tip});
    ImGui::SameLine(0, ui_.px(4));
    for (const Key key : keys) is_wanted = ui_.pressed(key) || is_wanted;
    if (is_wanted) ui_.redraw();
    return is_wanted;
  };
  const bool has_begun = playback_.position() > 0;
  const bool has_more = playback_.position() < playback_.shots();
  if (wants("First shot", "first", "To the start (Up)", has_begun, {Key::kUp, Key::kHome}))
    playback_.seek(0);
  if (wants("Previous shot", "back", "One shot back (Left)", has_begun, {Key::kLeft}))
    playback_.step_back();
  const bool runs = playback_.is_running();
  if (wants(runs ? "Pause" : "Play", runs ? "pause" : "play", "Play or pause (Space)",
            playback_.shots() > 0, {Key::kSpace}))
    runs ? playback_.pause() : playback_.play();
  if (wants("Next shot", "forward", "One shot on (Right)", has_more, {Key::kRight}))
    playback_.step_on();
  if (wants("Last shot", "last", "To the end (Down)", has_more, {Key::kDown, Key::kEnd}))
    playback_.seek(playback_.shots());
  ImGui::SetCursorPos(ImGui::GetCursorPos() + ui_.px(10, 7));
  std::string words = fmt::format("Shot {} of {}", playback_.position(), playback_.shots());
  if (const BattleReport::Shot* shot = playback_.shot())
    words += fmt::format("  ·  battle round {}", shot->round);
  line(ui_, words, Type::kSmall, theme::kMuted);
}

const Event* draw_battle_buttons(Ui& ui, const Rect& board, const Scene& scene, bool takes_keys) {
  const std::size_t most_buttons = ui.is_compact() ? 1 : 5;
  std::vector<const Event*> battles;
  for (const EventLog::Entry& entry : scene.link.log().latest()) {
    if (!entry.event.report.stacks.empty()) battles.push_back(&entry.event);
  }
  if (battles.empty()) return nullptr;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(4, 4));
  const Pane pane("battles", board.low + ui.px(8, 8), {0, 0}, ui.px(200));
  ImGui::PopStyleVar();
  const Event* chosen = takes_keys && ui.pressed(Key::kB) ? battles[0] : nullptr;
  for (const Event* battle : std::span(battles).first(std::min(battles.size(), most_buttons))) {
    ImGui::PushID(battle);
    if (button(ui, battle_title(scene, *battle),
               {.width = kFill,
                .height = 26,
                .icon = "play",
                .tip = battle == battles[0] ? "Watch it shot by shot (B)" : "Watch it shot by shot",
                .type = Type::kLabel}))
      chosen = battle;
    ImGui::PopID();
  }
  if (battles.size() > most_buttons) {
    line(ui, fmt::format("and {} more in the log", battles.size() - most_buttons), Type::kSmall,
         theme::kMuted);
  }
  return chosen;
}

}  // namespace redoubt
