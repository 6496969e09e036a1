#include "client/editor/map_document.hpp"

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

using testing::HasSubstr;

class EditedFile : public testing::Test {
 protected:
  void append(const std::string& text) const { folder.write("a.toml", read_file(file) + text); }

  ScratchFolder folder;
  std::filesystem::path file = folder.path() / "a.toml";
  MapDocument document = MapDocument::open_or_begin(folder.path() / "a", "");
};

TEST_F(EditedFile, IsWrittenOnlyWhenSavedAndOpensAgainWithItsFlaws) {
  EXPECT_FALSE(document.has_unsaved_work());
  document.history().change().terrain[PlaceId{3}] = Terrain::kWater;
  EXPECT_TRUE(document.has_unsaved_work());
  EXPECT_FALSE(exists(file));
  EXPECT_EQ(document.save(file), std::nullopt);
  EXPECT_FALSE(document.has_unsaved_work());
  EXPECT_TRUE(MapDocument::open(file).map() == document.map());
  document.history().undo();
  EXPECT_TRUE(document.has_unsaved_work());
}

TEST_F(EditedFile, KeepsRulesThatWereTypedIntoItWhileItWasOpen) {
  document.save(file);
  const std::string rules = "\n[rules]\nrounds = 9  # A short game.\n";
  append(rules);
  document.history().change().about = "Changed";
  EXPECT_EQ(document.save(file), std::nullopt);
  EXPECT_THAT(read_file(file), testing::AllOf(HasSubstr("Changed"), testing::EndsWith(rules)));
  std::filesystem::remove(file);
  document.save(folder.path() / "b");
  EXPECT_THAT(read_file(folder.path() / "b.toml"), testing::EndsWith(rules));
}

TEST_F(EditedFile, SetsAsideWhateverElseASaveWouldLose) {
  document.save(file);
  append("# A note.\n");
  EXPECT_THAT(read_file(document.save(file).value()), HasSubstr("A note"));
  const auto other = folder.write("other.toml", "Someone else's");
  EXPECT_EQ(read_file(document.save(other).value()), "Someone else's");
}

TEST_F(EditedFile, StaysUnsavedIfItCannotBeWritten) {
  document.history().change().about = "Changed";
  const auto blocked = folder.write("plain", "") / "a";
  EXPECT_THAT(error_of([&] { document.save(blocked); }), HasSubstr("Cannot write"));
  EXPECT_TRUE(document.has_unsaved_work());
  EXPECT_EQ(document.path(), file);
  EXPECT_EQ(MapDocument::open(document.save_recovery_copy()).map().about, "Changed");
}

TEST_F(EditedFile, DoesNotOpenIfPartOfItCannotBeRead) {
  document.save(file);
  append("[notes]\n");
  EXPECT_THAT(error_of([&] { MapDocument::open_or_begin(file, ""); }), HasSubstr("'notes'"));
  folder.write("a.toml", "name = 'Drawn'");
  EXPECT_THAT(error_of([&] { MapDocument::open(file); }), HasSubstr("is not a hex board"));
}

}  // namespace
}  // namespace redoubt
