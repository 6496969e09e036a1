#include "server/store/data_folder.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include "common/base/files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

/// What locking the folder throws for an ordinary user, since root may write anything.
std::string complaint_about(const std::filesystem::path& folder) {
  const uid_t own = geteuid();
  EXPECT_EQ(seteuid(own == 0 ? 54321 : own), 0);
  std::string complaint;
  try {
    const FolderLock lock(folder);
  } catch (const InputError& error) {
    complaint = error.what();
  }
  EXPECT_EQ(seteuid(own), 0);
  return complaint;
}

TEST(DataFolder, NamesADatabaseFileThatItsUserMayNotWrite) {
  using std::filesystem::perms;
  for (const std::string name : {"redoubt.db", "redoubt.db-wal", "redoubt.db-shm"}) {
    const ScratchFolder folder;
    permissions(folder.path(), perms::all);
    EXPECT_EQ(complaint_about(folder.path()), "");
    const auto file = folder.write(name, "");
    permissions(file, perms::owner_read | perms::group_read | perms::others_read);
    EXPECT_THAT(complaint_about(folder.path()),
                testing::StartsWith(file.string() + " is not writable by uid "));
  }
}

}  // namespace
}  // namespace redoubt
