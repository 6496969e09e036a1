#include "client/ui/match/match_screen.hpp"

#include <algorithm>

#include "client/play/live_playout.hpp"
#include "client/ui/match/banners.hpp"
#include "client/ui/match/battle_dialog.hpp"
#include "client/ui/match/board_cards.hpp"
#include "client/ui/match/board_pane.hpp"
#include "client/ui/match/match_dialogs.hpp"
#include "client/ui/match/side_panel.hpp"
#include "client/ui/match/top_bar.hpp"

namespace redoubt {
namespace {

constexpr float kTopBarHeight = 46;
constexpr float kSidePanelWidth = 284;
constexpr double kTurnBannerSeconds = 1.6;

/// A frame that follows a rest must not swallow the start of an animation.
constexpr double kLongestFrame = 0.1;

}  // namespace

class MatchScreen::Parts {
 public:
  Parts(Ui& ui, MatchLink& link, const MatchPreferences& preferences)
      : ui_(ui), link_(link), preferences_(preferences) {}

  Wish draw(bool is_covered) {
    const double seconds = std::min<double>(ImGui::GetIO().DeltaTime, kLongestFrame);
    const bool takes_keys = !is_covered && overlay_ == Overlay::kNone && !form_.is_open();
    const ImVec2 window = ui_.window();
    const Rect board{{0, ui_.px(kTopBarHeight)}, {window.x - ui_.px(kSidePanelWidth), window.y}};
    play_out(seconds);
    board_.read_input(board, tokens_, hand_, is_planning(), takes_keys, seconds);
    hand_.update();
    if (!is_covered) read_keys();

    const Scene scene = compose(seconds);
    open(draw_top_bar(ui_, {{0, 0}, {window.x, board.low.y}}, scene));
    auto [click, pointing] = side_panel_.draw({{board.high.x, board.low.y}, window}, scene,
                                              playout(), replay_ ? &*replay_ : nullptr, takes_keys);
    cards_.draw(board, scene, pointing, takes_keys);
    offer_battles(board, scene, pointing.battle, takes_keys);
    board_.draw(scene, pointing.hovered, preferences_.minimap);
    if (pointing.clicked != kNowhere) board_.look_at(pointing.clicked);
    if (std::ranges::count(scene.view.panels, pointing.clicked, &Panel::place) > 0 &&
        pointing.clicked != kNowhere)
      hand_.choose(pointing.clicked);
    if (const PlaceId place = hand_.take_place_to_show(); place != kNowhere) board_.look_at(place);
    if (!is_covered) form_.draw();
    draw_banners(board, scene);
    const Wish wish = is_covered ? Wish::kStay : draw_overlay(scene, seconds);

    // The scene refers to the playouts, which may therefore change only now.
    if (click == SidePanel::Click::kSkip) live_.playout().skip();
    if (click == SidePanel::Click::kResult) overlay_ = Overlay::kResult;
    if (click == SidePanel::Click::kEndReplay) replay_.reset();
    if (const auto span = std::exchange(replay_wanted_, std::nullopt))
      replay_.emplace(seat_, *span);
    live_.note_submission();
    hand_.update();
    return wish;
  }

  bool is_playing_out() const { return live_.is_behind() || replay_ || overlay_ != Overlay::kNone; }

 private:
  enum class Overlay { kNone, kMenu, kRules, kKeys, kResult, kPlayers, kBattle };

  /// What the View on show comes from, which is cheaper to compare than the View.
  struct Source {
    const View* view = nullptr;
    std::uint64_t revision = 0;
    std::vector<Command> draft;
    bool operator==(const Source&) const = default;
  };

  bool is_planning() const {
    return !replay_ && !live_.playout().is_playing() && planner_.decision() != 0 &&
           !is_stood_in_for(seat_);
  }

  const Playout& playout() const {
    return replay_ && replay_->is_loaded() ? replay_->playout() : live_.playout();
  }

  void play_out(double seconds) {
    Playout& live = live_.playout();
    live_.catch_up();
    const double speed = preferences_.animation_speed;
    if (speed <= 0 || replay_) live.skip();
    live.advance(seconds * speed);
    if (replay_) replay_->advance(seconds * std::max(1.0, speed));
    if (live.is_playing() || (replay_ && replay_->is_running())) ui_.redraw();

    const Beat* beat = playout().beat();
    if (beat != nullptr && !beat->events.empty() && !beat->events[0].places.empty())
      board_.follow(beat->events[0].places.back());
    if (!live.is_playing()) notice_turn();
  }

  /// Tells the player of a turn that has just begun, or of the end.
  void notice_turn() {
    const Status& status = seat_.view().status;
    if (status.result && !std::exchange(told_result_, true)) overlay_ = Overlay::kResult;
    if (!dice_ && seat_.has_whole_match()) dice_ = seat_.check_dice();
    if (std::exchange(told_decision_, status.decision) == status.decision) return;
    if (status.decision == 0 || is_stood_in_for(seat_)) return;
    const auto own = std::ranges::find(status.waiting, seat_.seat(), &Status::Waiting::seat);
    const bool goes_on = std::exchange(told_round_, status.round) == status.round &&
                         own != status.waiting.end() &&
                         entry_of(seat_.catalogue().decisions(), own->kind).has_pause();
    if (goes_on && planner_.had_addition() && planner_.draft().commands().empty()) return;
    if (!goes_on) board_.come_back();
    turn_words_ = goes_on ? "Enemy sighted! It is still your turn" : "Your turn";
    turn_began_ = ui_.now();
    ui_.call_attention();
  }

  Scene compose(double seconds) {
    const auto& preview = planner_.preview();
    const bool is_previewing = is_planning() && preview;
    const View& view = is_previewing ? preview->projected : playout().view();
    Source source{&view, playout().edition()};
    if (is_previewing) source = {&view, preview->question.revision, preview->question.draft};
    if (source != source_) {
      source_ = std::move(source);
      ++edition_;
      tokens_.show(view.pieces);
    }
    tokens_.resize(board_.token_radius());
    const double speed = preferences_.animation_speed;
    if (tokens_.advance(speed > 0 ? seconds * std::max(1.0, speed) : 10)) ui_.redraw();
    return {seat_,
            legend_,
            geometry_,
            view,
            tokens_,
            is_planning() ? &hand_ : nullptr,
            playout().beat(),
            edition_};
  }

  void read_keys() {
    if (ui_.pressed(Key::Escape)) {
      if (overlay_ != Overlay::kNone) {
        overlay_ = Overlay::kNone;
      } else if (form_.is_open()) {
        form_.close();
      } else if (replay_) {
        replay_.reset();
      } else if (hand_.holds_something()) {
        hand_.release();
      } else if (!cards_.close_page()) {
        overlay_ = Overlay::kMenu;
      }
    }
    if (overlay_ != Overlay::kNone) return;
    if (ui_.pressed(Key::F1)) open(TopBarClick::kRules);
    if (ui_.pressed(Key::K)) open(TopBarClick::kKeys);
    if (ui_.pressed(Key::R)) open(TopBarClick::kReplay);
  }

  void open(TopBarClick click) {
    if (click == TopBarClick::kMenu) overlay_ = Overlay::kMenu;
    if (click == TopBarClick::kRules) overlay_ = Overlay::kRules;
    if (click == TopBarClick::kKeys) overlay_ = Overlay::kKeys;
    if (click != TopBarClick::kReplay) return;
    replay_wanted_ = seat_.view().status.result ? ReplayReel::Span::kWholeTruth
                                                : ReplayReel::Span::kSinceLastTurn;
  }

  void draw_banners(const Rect& board, const Scene& scene) {
    if (draw_connection_banner(ui_, board, link_)) return;
    const double left = turn_began_ + kTurnBannerSeconds - ui_.now();
    if (scene.beat != nullptr && scene.beat->effect == pb::EventKind::HEADING) {
      draw_banner(ui_, board, seat_.lexicon().describe(scene.beat->events[0]), Type::kHeading,
                  theme::kBackdrop, 0.95F);
    } else if (scene.hand != nullptr && left > 0) {
      constexpr double kFadeSeconds = 0.3;
      draw_banner(ui_, board, turn_words_, Type::kTitle, theme::kAccent,
                  static_cast<float>(left / kFadeSeconds));
      ui_.redraw_in(left - kFadeSeconds);
    }
  }

  /// `asked` is a battle that was clicked in the log.
  void offer_battles(const Rect& board, const Scene& scene, const Event* asked, bool takes_keys) {
    if (asked == nullptr && !replay_ && !playout().is_playing())
      asked = draw_battle_buttons(ui_, board, scene, takes_keys);
    if (asked == nullptr) return;
    battle_.emplace(ui_, scene, *asked);
    overlay_ = Overlay::kBattle;
  }

  Wish draw_overlay(const Scene& scene, double seconds) {
    DialogClick click = DialogClick::kNothing;
    if (overlay_ == Overlay::kBattle && battle_ && battle_->draw(scene, seconds))
      click = DialogClick::kClose;
    if (overlay_ == Overlay::kMenu)
      click = draw_menu_dialog(ui_, scene, link_.channel().url().text());
    if (overlay_ == Overlay::kRules) click = draw_rules_dialog(ui_, scene);
    if (overlay_ == Overlay::kKeys) click = draw_keys_dialog(ui_);
    if (overlay_ == Overlay::kResult) click = draw_result_dialog(ui_, scene, dice_);
    if (overlay_ == Overlay::kPlayers && seat_controls_.draw_dialog()) click = DialogClick::kClose;
    if (click != DialogClick::kNothing)
      overlay_ = click == DialogClick::kPlayers ? Overlay::kPlayers : Overlay::kNone;
    if (click == DialogClick::kRematch) return Wish::kRematch;
    if (click == DialogClick::kReplay) open(TopBarClick::kReplay);
    if (click == DialogClick::kSettings) return Wish::kSettings;
    return click == DialogClick::kLeave ? Wish::kLeave : Wish::kStay;
  }

  Ui& ui_;
  MatchLink& link_;
  const MatchPreferences& preferences_;
  SeatLink& seat_ = link_.seat();
  Planner& planner_ = seat_.planner();

  BoardGeometry geometry_{*seat_.board()};
  Legend legend_{seat_.catalogue()};
  Hand hand_{planner_, seat_.catalogue()};
  Tokens tokens_{geometry_, legend_.structures()};
  Source source_;
  std::uint64_t edition_ = 0;
  LivePlayout live_{seat_};
  std::optional<ReplayReel> replay_;
  std::optional<ReplayReel::Span> replay_wanted_;

  BoardPane board_{ui_, geometry_};
  SeatControls seat_controls_{ui_, link_};
  FormDialog form_{ui_, planner_, hand_};
  PanelRows rows_{ui_, hand_, form_};
  BoardCards cards_{ui_, hand_, rows_};
  SidePanel side_panel_{ui_, seat_, hand_, seat_controls_, rows_};
  std::optional<BattleDialog> battle_;
  Overlay overlay_ = Overlay::kNone;

  std::uint32_t told_decision_ = 0;
  std::uint32_t told_round_ = 0;
  std::string_view turn_words_;
  double turn_began_ = -kTurnBannerSeconds;
  bool told_result_ = false;
  std::optional<tl::expected<std::size_t, std::string>> dice_;
};

MatchScreen::MatchScreen(Ui& ui, MatchLink& link, const MatchPreferences& preferences)
    : parts_(std::make_unique<Parts>(ui, link, preferences)) {}

MatchScreen::~MatchScreen() = default;

MatchScreen::Wish MatchScreen::draw(bool is_covered) { return parts_->draw(is_covered); }

bool MatchScreen::is_playing_out() const { return parts_->is_playing_out(); }

}  // namespace redoubt
