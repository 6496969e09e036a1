#include "client/ui/match/match_screen.hpp"

#include <algorithm>

#include "client/play/live_playback.hpp"
#include "client/ui/board/board_pane.hpp"
#include "client/ui/dialogs/battle_dialog.hpp"
#include "client/ui/dialogs/fight_dialog.hpp"
#include "client/ui/dialogs/match_dialogs.hpp"
#include "client/ui/dialogs/result_dialog.hpp"
#include "client/ui/match/match_layout.hpp"
#include "client/ui/match/tutorial_pointer.hpp"
#include "client/ui/panels/banners.hpp"
#include "client/ui/panels/board_cards.hpp"
#include "client/ui/panels/side_panel.hpp"
#include "client/ui/panels/top_bar.hpp"

namespace redoubt {
namespace {

constexpr double kTurnBannerSeconds = 1.6;

/// A frame that follows an idle time must not skip the start of an animation.
constexpr double kLongestFrame = 0.1;

}  // namespace

class MatchScreen::Parts {
 public:
  Parts(Ui& ui, MatchLink& link, const MatchPreferences& preferences, bool offers_other_device,
        MatchAudit::RunRules run_rules)
      : ui_(ui),
        link_(link),
        preferences_(preferences),
        offers_other_device_(offers_other_device),
        run_rules_(std::move(run_rules)) {}

  Request draw(bool is_covered) {
    const double seconds = std::min<double>(ImGui::GetIO().DeltaTime, kLongestFrame);
    const bool takes_keys = !is_covered && overlay_ == Overlay::kNone && !form_.is_open();
    const MatchLayout layout(ui_);
    constexpr std::uint32_t kRoundsWithAPointer = 2;
    const bool points =
        seat_.catalogue().teaches() && takes_keys && !planner_.is_ahead() &&
        (seat_.catalogue().has_guide_panel() || seat_.view().status.round <= kRoundsWithAPointer);
    if (points) ui_.list_controls();
    advance_playback(seconds);
    board_.read_input(layout.board, sprites_, selection_, is_planning(), takes_keys, seconds);
    selection_.update();
    if (!is_covered) read_keys();

    Scene scene = compose(seconds);
    open(draw_top_bar(ui_, layout.top_bar, scene));
    Replay* replay = replay_ ? &*replay_ : nullptr;
    auto [click, pointing] =
        ui_.is_compact()
            ? side_panel_.draw_sheet(layout.panel, scene, playback(), replay, takes_keys)
            : side_panel_.draw(layout.panel, scene, playback(), replay, takes_keys);
    scene.animation = playback().animation();  // The replay's controls may have ended it.
    const Rect board =
        ui_.is_compact() ? layout.clear_of_sheet(side_panel_.sheet_top()) : layout.board;
    const Rect for_selection =
        ui_.is_compact() ? layout.above_sheet(side_panel_.sheet_top()) : board;
    if (!ui_.is_compact() || !side_panel_.is_sheet_open())
      cards_.draw(board, for_selection, scene, pointing, takes_keys);
    offer_battles(cards_.free_room(board), scene, pointing.battle, takes_keys);
    if (!pointing.fight.empty()) {
      fight_.assign(pointing.fight.begin(), pointing.fight.end());
      overlay_ = Overlay::kFight;
    }
    signal_to_allies(cards_.free_room(board), takes_keys);
    board_.draw(scene, pointing.hovered, preferences_.minimap && !ui_.is_compact());
    if (pointing.clicked != kNowhere) board_.look_at(pointing.clicked);
    if (std::ranges::count(scene.view.panels, pointing.clicked, &Panel::place) > 0 &&
        pointing.clicked != kNowhere && !pointing.is_for_piece)
      selection_.choose(pointing.clicked);
    if (const PlaceId place = selection_.take_place_to_show(); place != kNowhere)
      board_.look_at(place);
    if (!is_covered) form_.draw();
    draw_banners(cards_.below_tabs(board), scene);
    if (points) draw_tutorial_pointer(ui_, scene, board, cards_.page());
    const Request request = is_covered ? Request::kStay : draw_overlay(scene, seconds);

    // The scene refers to the playbacks and the preview, which may therefore go only now.
    if (click == SidePanel::Click::kKeepPlan) planner_.plan_ahead(false);
    if (click == SidePanel::Click::kSkip) live_.playback().skip();
    if (click == SidePanel::Click::kResult) overlay_ = Overlay::kResult;
    if (click == SidePanel::Click::kEndReplay) replay_.reset();
    if (click == SidePanel::Click::kLateView) replay_wanted_ = Replay::Span::kLateTruth;
    if (const auto span = std::exchange(replay_wanted_, std::nullopt))
      replay_.emplace(seat_, *span);
    if (click != SidePanel::Click::kNothing) ui_.redraw();
    live_.note_submission();
    selection_.update();
    return request;
  }

  void skip_to_present() {
    live_.catch_up();
    live_.playback().skip();
  }

  bool has_unshown_events() const {
    return live_.is_behind() || replay_ || overlay_ != Overlay::kNone;
  }

 private:
  enum class Overlay { kNone, kMenu, kRules, kKeys, kResult, kPlayers, kBattle, kFight };

  /// What the View on show comes from, which is cheaper to compare than the View.
  struct Source {
    const View* view = nullptr;
    std::uint64_t revision = 0;
    std::vector<Command> draft;
    bool operator==(const Source&) const = default;
  };

  bool is_planning() const {
    return !replay_ && !live_.playback().is_playing() &&
           (planner_.decision() != 0 || planner_.is_ahead()) && !is_played_by_bot(seat_);
  }

  const Playback& playback() const {
    return replay_ && replay_->is_loaded() ? replay_->playback() : live_.playback();
  }

  void advance_playback(double seconds) {
    Playback& live = live_.playback();
    live_.catch_up();
    const double speed = preferences_.animation_speed;
    if (speed <= 0 || replay_) live.skip();
    live.advance(seconds * speed);
    if (replay_) replay_->advance(seconds * std::max(1.0, speed));
    if (live.is_playing() || (replay_ && replay_->is_running())) ui_.redraw();

    const Animation* animation = playback().animation();
    if (animation != nullptr && !animation->events.empty() && !animation->events[0].places.empty())
      board_.follow(animation->events[0].places.back());
    if (animation != nullptr && animation->elapsed <= seconds * speed) play_sound_of(*animation);
    if (!live.is_playing()) notice_turn();
  }

  /// Moves are silent, and quick playback has at most a few sounds a second.
  void play_sound_of(const Animation& animation) {
    constexpr double kLeastPause = 0.3;
    const bool is_fight =
        animation.effect == pb::EventKind::SHOT || animation.effect == pb::EventKind::ATTACK;
    if ((!is_fight && animation.effect != pb::EventKind::CAPTURE) || ui_.now() < quiet_until_)
      return;
    quiet_until_ = ui_.now() + kLeastPause;
    const bool hits = std::ranges::any_of(animation.events, [&](const Event& event) {
      return entry_of(seat_.catalogue().events(), event.kind).effect() == pb::EventKind::HIT;
    });
    ui_.play(is_fight ? Sound::kDice : Sound::kCapture);
    if (hits) ui_.play(Sound::kHit);
  }

  /// Tells the player of a turn that has just begun, or of the end.
  void notice_turn() {
    const Status& status = seat_.view().status;
    // A rewind can undo the end.
    if (std::exchange(told_result_, status.result.has_value()) != status.result.has_value()) {
      overlay_ = status.result ? Overlay::kResult : Overlay::kNone;
      audit_.reset();
      history_.reset();
      if (status.result && told_round_ > 0)
        ui_.play(std::ranges::count(status.result->winners, seat_.seat()) > 0 ? Sound::kVictory
                                                                              : Sound::kDefeat);
    }
    if (!audit_ && seat_.has_whole_match()) {
      audit_.emplace(seat_, run_rules_);
      if (const Counter* counter = first_counter_of_a_side(seat_.view()))
        history_.emplace(seat_.requests(), counter->label);
    }
    if (audit_) audit_->update();
    const std::uint32_t before = std::exchange(told_decision_, status.decision);
    if (before == status.decision) return;
    if (status.decision == 0 || is_played_by_bot(seat_)) return;
    const auto own = std::ranges::find(status.waiting, seat_.seat(), &Status::Waiting::seat);
    const std::uint32_t told_round = std::exchange(told_round_, status.round);
    const bool can_pause = own != status.waiting.end() &&
                           entry_of(seat_.catalogue().decisions(), own->kind).has_pause();
    const bool goes_on =
        std::exchange(could_pause_, can_pause) && can_pause && told_round == status.round;
    if (goes_on && planner_.had_addition() && planner_.draft().commands().empty()) return;
    if (!goes_on) board_.come_back();
    if (before == 0 || told_round != status.round) ui_.play(Sound::kTurn);
    turn_words_ = goes_on ? "Danger! It is still your turn" : "Your turn";
    turn_began_ = ui_.now();
    ui_.call_attention();
  }

  Scene compose(double seconds) {
    const auto& preview = planner_.preview();
    const bool is_previewing = is_planning() && preview;
    const View& view = is_previewing ? preview->projected : playback().view();
    Source source{&view, playback().version()};
    if (is_previewing) source = {&view, preview->request.revision, preview->request.draft};
    if (source != source_) {
      source_ = std::move(source);
      ++version_;
      sprites_.show(view.pieces, source_.draft);
    }
    sprites_.resize(board_.sprite_radius());
    const double speed = preferences_.animation_speed;
    if (sprites_.advance(speed > 0 ? seconds * std::max(1.0, speed) : 10)) ui_.redraw();
    return {seat_,
            legend_,
            geometry_,
            view,
            sprites_,
            is_planning() ? &selection_ : nullptr,
            playback().animation(),
            version_};
  }

  void read_keys() {
    if (ui_.pressed(Key::kEscape)) {
      if (overlay_ != Overlay::kNone) {
        overlay_ = Overlay::kNone;
      } else if (form_.is_open()) {
        form_.close();
      } else if (replay_) {
        replay_.reset();
      } else if (selection_.is_active()) {
        selection_.release();
      } else if (!(ui_.is_compact() && side_panel_.close_sheet()) && !cards_.close_page()) {
        overlay_ = Overlay::kMenu;
      }
    }
    if (overlay_ != Overlay::kNone) return;
    if (ui_.pressed(Key::kF1)) open(TopBarClick::kRules);
    if (ui_.pressed(Key::kK)) open(TopBarClick::kKeys);
    if (ui_.pressed(Key::kR)) open(TopBarClick::kReplay);
  }

  void open(TopBarClick click) {
    if (click == TopBarClick::kMenu) overlay_ = Overlay::kMenu;
    if (click == TopBarClick::kPlayers) overlay_ = Overlay::kPlayers;
    if (click == TopBarClick::kRules) overlay_ = Overlay::kRules;
    if (click == TopBarClick::kKeys) overlay_ = Overlay::kKeys;
    if (click != TopBarClick::kReplay) return;
    replay_wanted_ =
        seat_.view().status.result ? Replay::Span::kWholeTruth : Replay::Span::kSinceLastTurn;
  }

  void draw_banners(const Rect& board, const Scene& scene) {
    if (draw_connection_banner(ui_, board, link_)) return;
    const double left = turn_began_ + kTurnBannerSeconds - ui_.now();
    if (scene.animation != nullptr && scene.animation->effect == pb::EventKind::HEADING) {
      draw_banner(ui_, board, seat_.lexicon().describe(scene.animation->events[0]), Type::kHeading,
                  theme::kBackdrop, 0.95F);
    } else if (scene.selection != nullptr && left > 0) {
      constexpr double kFadeSeconds = 0.3;
      draw_banner(ui_, board, turn_words_, ui_.is_compact() ? Type::kHeading : Type::kTitle,
                  theme::kAccent, static_cast<float>(left / kFadeSeconds));
      ui_.redraw_in(left - kFadeSeconds);
    }
  }

  void signal_to_allies(const std::optional<Rect>& room, bool takes_keys) {
    TeamSignals& signals = seat_.signals();
    if (!signals.has_audience()) return;
    signals.share(planner_.draft().commands(), seat_.view(), geometry_.places().size());
    if (!room) return;
    if (const PlaceId place = board_.offer_ping(*room, takes_keys); place != kNowhere)
      signals.ping(place);
  }

  /// `asked` is a battle that was clicked in the log.
  void offer_battles(const std::optional<Rect>& room, const Scene& scene, const Event* asked,
                     bool takes_keys) {
    if (asked == nullptr && room && !replay_ && !playback().is_playing())
      asked = draw_battle_buttons(ui_, *room, scene, takes_keys);
    if (asked == nullptr) return;
    battle_.emplace(ui_, scene, *asked);
    overlay_ = Overlay::kBattle;
  }

  Request draw_overlay(const Scene& scene, double seconds) {
    DialogClick click = DialogClick::kNothing;
    if (overlay_ == Overlay::kBattle && battle_ && battle_->draw(scene, seconds))
      click = DialogClick::kClose;
    if (overlay_ == Overlay::kFight && draw_fight_dialog(ui_, scene, fight_))
      click = DialogClick::kClose;
    if (overlay_ == Overlay::kMenu)
      click = draw_menu_dialog(ui_, scene, offers_other_device_ && is_player(seat_.seat()));
    if (overlay_ == Overlay::kRules) click = draw_rules_dialog(ui_, scene);
    if (overlay_ == Overlay::kKeys) click = draw_keys_dialog(ui_, scene);
    if (overlay_ == Overlay::kResult && seat_.view().status.result)
      click = draw_result_dialog(ui_, scene, audit_, history_);
    if (overlay_ == Overlay::kPlayers && seat_controls_.draw_dialog()) click = DialogClick::kClose;
    if (click != DialogClick::kNothing)
      overlay_ = click == DialogClick::kPlayers ? Overlay::kPlayers : Overlay::kNone;
    if (click == DialogClick::kRules) open(TopBarClick::kRules);
    if (click == DialogClick::kControls) open(TopBarClick::kKeys);
    if (click == DialogClick::kInvite) return Request::kInvite;
    if (click == DialogClick::kOtherDevice) return Request::kOtherDevice;
    if (click == DialogClick::kRematch) return Request::kRematch;
    if (click == DialogClick::kSwappedRematch) return Request::kSwappedRematch;
    if (click == DialogClick::kAlerts) return Request::kAlerts;
    if (click == DialogClick::kQuickGame) return Request::kQuickGame;
    if (click == DialogClick::kReplay) open(TopBarClick::kReplay);
    if (click == DialogClick::kSettings) return Request::kSettings;
    return click == DialogClick::kLeave ? Request::kLeave : Request::kStay;
  }

  Ui& ui_;
  MatchLink& link_;
  const MatchPreferences& preferences_;
  bool offers_other_device_;
  MatchAudit::RunRules run_rules_;
  SeatLink& seat_ = link_.seat();
  Planner& planner_ = seat_.planner();

  BoardGeometry geometry_{*seat_.board(), has_counted_pieces(seat_.catalogue())};
  Legend legend_{seat_.catalogue()};
  SelectionController selection_{planner_, seat_.catalogue()};
  PieceSprites sprites_{geometry_, legend_.structures()};
  Source source_;
  std::uint64_t version_ = 0;
  LivePlayback live_{seat_};
  std::optional<Replay> replay_;
  std::optional<Replay::Span> replay_wanted_;

  BoardPane board_{ui_, geometry_};
  SeatControls seat_controls_{ui_, link_};
  FormDialog form_{ui_, planner_, selection_};
  PanelRows rows_{ui_, selection_, form_};
  BoardCards cards_{ui_, selection_, rows_};
  SidePanel side_panel_{ui_, seat_, selection_, seat_controls_, rows_};
  std::optional<BattleDialog> battle_;
  std::vector<EventLog::Entry> fight_;
  Overlay overlay_ = Overlay::kNone;

  std::uint32_t told_decision_ = 0;
  std::uint32_t told_round_ = 0;
  bool could_pause_ = false;  ///< In the decision that was last announced.
  std::string_view turn_words_;
  double turn_began_ = -kTurnBannerSeconds;
  double quiet_until_ = 0;
  bool told_result_ = false;
  std::optional<MatchAudit> audit_;
  std::optional<CounterHistory> history_;
};

MatchScreen::MatchScreen(Ui& ui, MatchLink& link, const MatchPreferences& preferences,
                         bool offers_other_device, MatchAudit::RunRules run_rules)
    : parts_(std::make_unique<Parts>(ui, link, preferences, offers_other_device,
                                     std::move(run_rules))) {}

MatchScreen::~MatchScreen() = default;

MatchScreen::Request MatchScreen::draw(bool is_covered) { return parts_->draw(is_covered); }

bool MatchScreen::has_unshown_events() const { return parts_->has_unshown_events(); }

void MatchScreen::skip_to_present() { parts_->skip_to_present(); }

}  // namespace redoubt
