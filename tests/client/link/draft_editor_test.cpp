#include "client/link/draft_editor.hpp"

#include <gtest/gtest.h>

namespace redoubt {
namespace {

Command move_of(std::vector<PieceId> pieces) { return {0, std::move(pieces)}; }

TEST(DraftEditor, EachEditIsOneStepToUndoAndRedo) {
  DraftEditor draft;
  const Commands both{move_of({PieceId{1}}), move_of({PieceId{2}})};
  draft.append(both);
  draft.erase(0);
  draft.clear();
  draft.undo();
  EXPECT_EQ(draft.commands(), Commands{both[1]});
  draft.undo();
  EXPECT_EQ(draft.commands(), both);
  draft.redo();
  EXPECT_EQ(draft.commands(), Commands{both[1]});
}

TEST(DraftEditor, AnEditDropsWhatWasUndoneButOneThatChangesNothingDoesNot) {
  DraftEditor draft;
  draft.append(Commands{move_of({PieceId{1}})});
  draft.undo();
  draft.undo();
  draft.clear();
  draft.erase(4);
  EXPECT_TRUE(draft.can_redo());
  draft.append(Commands{move_of({PieceId{2}})});
  EXPECT_FALSE(draft.can_redo());
}

TEST(DraftEditor, AnOptionThatReplacesTakesThePlaceOfOnlyItsOwnKind) {
  const auto setting = [](std::int64_t which, std::int64_t value) {
    return Option{.commands = {{7, {}, {PlaceId{3}}, {which, value}}}, .replaces = 1};
  };
  DraftEditor draft;
  EXPECT_EQ(draft.take(setting(0, 10)), 0U);
  EXPECT_EQ(draft.take(setting(1, 20)), 1U);
  EXPECT_EQ(draft.take(setting(0, 30)), 0U);
  EXPECT_EQ(draft.commands(), (Commands{setting(0, 30).commands[0], setting(1, 20).commands[0]}));
  draft.undo();
  EXPECT_EQ(draft.commands()[0], setting(0, 10).commands[0]);
}

TEST(DraftEditor, TakingBackAPassengerTakesBackItsRide) {
  DraftEditor draft;
  draft.append(Commands{move_of({PieceId{1}, PieceId{2}}), move_of({PieceId{3}})});
  draft.take_back(PieceId{2});
  EXPECT_FALSE(draft.involves(PieceId{1}));
  EXPECT_TRUE(draft.involves(PieceId{3}));
}

}  // namespace
}  // namespace redoubt
