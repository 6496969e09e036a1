#include "server/match/history.hpp"

#include "common/view/changes.hpp"
#include "common/view/hash.hpp"
#include "server/match/advance.hpp"
#include "server/match/replay.hpp"
#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

constexpr int kDeltasInAPage = 64;
constexpr std::size_t kBytesInAPage = std::size_t{128} << 10;

}  // namespace

pb::History history_page(const Ruleset& ruleset, const StepReader& steps,
                         const HistoryQuery& query) {
  pb::History page;
  std::size_t bytes = 0;
  StepReplay replay(ruleset);
  View shown;
  std::uint32_t revision = query.after;

  // A step adds at most one revision, so nothing wanted comes before step `after`.
  steps(query.after == 0 ? 0 : query.after - 1, [&](const StepRecord& step) {
    if (query.before_round && step.round >= *query.before_round) return false;
    replay.apply(step);
    const ViewerCounters counters = query.viewer == kReferee
                                        ? ViewerCounters{step.number + 1}
                                        : saved_counters(replay.save(), query.viewer);
    if (counters.revision <= revision) return true;
    if (page.deltas_size() == kDeltasInAPage || bytes > kBytesInAPage) {
      page.set_more(true);
      return false;
    }

    const bool from_nothing = query.with_views && page.deltas().empty();
    pb::Delta& delta = *page.add_deltas();
    delta.set_base(from_nothing ? 0 : revision);
    delta.set_revision(revision = counters.revision);
    delta.set_last_event(counters.last_event);
    for (const Announcement& announcement : read_events(step.events, read_rolls(step.rolls))) {
      if (announcement.reaches(query.viewer)) add_event(announcement, delta);
    }
    if (query.with_views) {
      View view = replay.state().view_for(query.viewer);
      write_changes(shown, view, *delta.mutable_changes());
      delta.set_hash(hash_of(view));
      shown = std::move(view);
    }
    bytes += delta.ByteSizeLong();
    return true;
  });
  return page;
}

}  // namespace redoubt
