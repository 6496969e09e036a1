#include <csignal>
#include <future>

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/files.hpp"
#include "server/library/library.hpp"
#include "server/match/replay.hpp"
#include "server/simulation/fake_world.hpp"
#include "server/simulation/random_play.hpp"
#include "server/store/commit_queue.hpp"
#include "server/store/schema.hpp"
#include "server/store/store_reader.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/match/spies.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Store : public testing::Test {
 protected:
  Store() { header.seats[Seat{0}].player = "李雷 O'Neil; --"; }

  void write(std::optional<Header> changed, std::optional<StepRecord> step) {
    const Commit commit{header.code, ruleset, std::move(changed), std::move(step)};
    ASSERT_EQ(writer.write({&commit, 1}), std::nullopt);
  }

  /// The first column of each row.
  std::vector<std::string> column(const char* sql) {
    std::vector<std::string> values;
    for (SQLite::Statement row(database, sql); row.executeStep();)
      values.push_back(row.getColumn(0).getString());
    return values;
  }

  ScratchFolder folder;
  StoreWriter writer{folder.path()};
  StoreReader reader{folder.path()};
  SQLite::Database database{database_in(folder.path()).string()};
  std::shared_ptr<const Ruleset> ruleset = spies::ruleset({{"rounds", 30}});
  Header header = full_header(*ruleset);
};

TEST_F(Store, AMatchComesBackAsItWasAndItsViewsAreRightAtEveryStep) {
  write(header, {});
  EXPECT_EQ(reader.header(header.code), header);
  play_randomly(*ruleset, header, 1, [&](auto*, const auto&, const Advance& next) {
    write({}, next.record);
    const MatchState loaded = load_match(*ruleset, reader.steps(header.code));
    ASSERT_EQ(loaded.encode(), next.state.encode());
    ASSERT_EQ(loaded.chain, next.state.chain);
    ASSERT_EQ(loaded.sealed.size(), next.state.sealed.size());
    std::vector<std::string> places;
    for (const PieceView& piece : next.state.view_for(kReferee).pieces) {
      places.push_back(std::to_string(index_of(piece.place)));
    }
    ASSERT_EQ(column("SELECT place FROM v_pieces ORDER BY piece"), places);
  });
  EXPECT_EQ(load_match(*ruleset, reader.steps(header.code), 70).step, 70U);
  EXPECT_THAT(column("SELECT player FROM v_seats WHERE seat = 0"), ElementsAre("李雷 O'Neil; --"));
}

TEST_F(Store, ASealedListIsASubmissionAtOnceAndCommandsOnlyOnceResolved) {
  Advance next = set_up(*ruleset, header, 0);
  write(header, next.record);
  const auto submit = [&](Seat seat, const std::string& id, const Commands& list) {
    next = advance(*ruleset, header, next.state, {{seat, list}, 1, id}).value();
    write({}, next.record);
  };
  submit(Seat{0}, "replaced", spies::walk_to(11));
  submit(Seat{0}, "final", spies::walk_to(1));
  submit(Seat{1}, "idle", {});
  EXPECT_THAT(column("SELECT submission_id FROM v_submissions"),
              ElementsAre("replaced", "final", "idle"));
  EXPECT_THAT(column("SELECT kind FROM v_commands"), IsEmpty());
  EXPECT_THAT(column("SELECT seat FROM v_seats WHERE waited_for"), ElementsAre("2"));

  submit(Seat{2}, "last", spies::walk_to(8));
  EXPECT_THAT(column("SELECT step || ' ' || piece || ' ' || kind || ' ' || target || ' ' || "
                     "outcome FROM v_commands"),
              ElementsAre("2 0 walk Post number 1 done", "4 2 walk Post number 8 done"));
  EXPECT_EQ(reader.find_submission(header.code, Seat{0}, 1, "replaced")->number, 1U);
  EXPECT_EQ(reader.find_submission(header.code, Seat{1}, 1, "replaced"), std::nullopt);
  EXPECT_EQ(reader.find_submission(header.code, Seat{0}, 2, "replaced"), std::nullopt);
}

TEST_F(Store, NoViewScansOtherMatchesToAnswerForOne) {
  for (const std::string& view : column("SELECT name FROM sqlite_master WHERE type = 'view'")) {
    SQLite::Statement plan(database,
                           "EXPLAIN QUERY PLAN SELECT * FROM " + view + " WHERE match_code = 'X'");
    while (plan.executeStep()) {
      const std::string line = plan.getColumn(3);
      EXPECT_TRUE(!line.starts_with("SCAN") || line == "SCAN l" ||
                  line.find("VIRTUAL TABLE") != line.npos)
          << view << ": " << line;
    }
  }
}

TEST_F(Store, TheSeedIsShownOnlyOnceTheMatchHasFinished) {
  write(header, {});
  EXPECT_THAT(column("SELECT seed FROM v_matches"), ElementsAre(""));
  header.phase = Phase::kFinished;
  write(header, {});
  EXPECT_THAT(column("SELECT seed FROM v_matches"), ElementsAre(to_hex(header.seed)));
}

TEST_F(Store, AMatchKeepsItsOwnBoardWhateverIsShippedLater) {
  write(header, {});
  Library library({spies::entry()});
  library.offer("ring", spies::ruleset({}, 20)->edition);
  EXPECT_EQ(library.for_stored_match(header, reader)->edition->board_bytes,
            ruleset->edition->board_bytes);
}

TEST_F(Store, OnlyMatchesThatWaitForTheServerAreWokenAtStart) {
  write(header, set_up(*ruleset, header, 0).record);
  EXPECT_THAT(reader.waiting_on_server(), IsEmpty());
  header.seats[Seat{1}].bot = "medium";
  write(header, {});
  EXPECT_THAT(reader.waiting_on_server(), ElementsAre(header.code));
}

TEST(WriteAheadLog, GrowsUnderALongReadIsReportedAndShrinksAfterwards) {
  const ScratchFolder folder;
  std::vector<std::string> reports;
  StoreWriter writer(folder.path(),
                     [&](const std::string& trouble) { reports.push_back(trouble); });
  const auto log_megabytes = [&] {
    return std::filesystem::file_size(folder.path() / "redoubt.db-wal") >> 20;
  };
  const auto write_megabytes = [&](int count) {
    while (count-- > 0) writer.log_action({0, "filler", "", std::string(1 << 20, 'x')});
  };
  {
    SQLite::Database shell(database_in(folder.path()).string());
    shell.exec("BEGIN; SELECT count(*) FROM matches");
    write_megabytes(36);
    EXPECT_GE(log_megabytes(), 36U);
  }
  EXPECT_THAT(reports, ElementsAre(HasSubstr("keeps a read open")));
  write_megabytes(2);
  EXPECT_LE(log_megabytes(), 8U);
}

TEST_F(Store, ASecondWriterOnTheFolderIsRefused) {
  EXPECT_THAT(error_of([&] { StoreWriter second(folder.path()); }), HasSubstr("Another Redoubt"));
}

TEST(CommitQueue, OneBadCommitDoesNotFailThoseQueuedWithIt) {
  const ScratchFolder folder;
  const auto ruleset = spies::ruleset();
  std::vector<bool> saved;
  {
    // The first reply holds the thread until the others have queued, so they form one batch.
    std::promise<void> all_queued;
    CommitQueue queue(folder.path(), [limiter = all_queued.get_future().share()](const auto& work) {
      limiter.wait();
      work();
    });
    for (std::uint8_t match = 0; match < 5; ++match) {
      Header header = full_header(*ruleset, match);
      header.creator[0] = match;
      Commit commit{header.code, ruleset, header, set_up(*ruleset, header, 0).record};
      if (match == 3) commit.header.reset();
      queue.push(commit, [&](const auto& failure) { saved.push_back(!failure); });
    }
    all_queued.set_value();
  }
  EXPECT_THAT(saved, ElementsAre(true, true, true, false, true));
  EXPECT_TRUE(StoreReader(folder.path()).header("MATCH4"));
}

class Schema : public testing::Test {
 protected:
  std::vector<std::string_view> with_another(std::string_view migration) const {
    std::vector steps(migrations().begin(), migrations().end());
    steps.push_back(migration);
    return steps;
  }

  ScratchFolder folder;
  std::filesystem::path file = database_in(folder.path());
};

TEST_F(Schema, CommitsAreDurable) {
  const auto database = open_for_writing(file);
  EXPECT_EQ(database->execAndGet("PRAGMA journal_mode").getString(), "wal");
  EXPECT_EQ(database->execAndGet("PRAGMA synchronous").getInt(), 2);
}

TEST_F(Schema, AMigrationAppliesOnceAndWholeOrNotAtAll) {
  open_for_writing(file)->exec("INSERT INTO health VALUES (1, 5)");
  EXPECT_THROW(open_for_writing(file, with_another("UPDATE health SET probes = 0; NONSENSE")),
               InputError);
  const auto next = with_another("UPDATE health SET probes = probes + 1");
  open_for_writing(file, next);
  EXPECT_EQ(open_for_writing(file, next)->execAndGet("SELECT probes FROM health").getInt(), 6);
}

TEST_F(Schema, AMigrationThatIsKilledHalfWayLeavesTheOldDatabaseWhole) {
  std::filesystem::copy_file(checkout() / "tests/saves/v1/matches.db", file);
  std::filesystem::permissions(file, std::filesystem::perms::owner_write,
                               std::filesystem::perm_options::add);
  // The real migration, and then enough rows to spill into the log, without end.
  const std::string endless = std::string(migrations()[1]) +
                              "CREATE TABLE filler AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL "
                              "SELECT i + 1 FROM n LIMIT 1000000) "
                              "SELECT randomblob(100) FROM n; WITH RECURSIVE n(i) AS (SELECT 1 "
                              "UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n";
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    open_for_writing(file, std::array<std::string_view, 2>{migrations()[0], endless});
    _exit(0);
  }
  std::error_code missing;
  while (std::filesystem::file_size(file.string() + "-wal", missing) < 1'000'000 || missing)
    ASSERT_EQ(waitpid(child, nullptr, WNOHANG), 0);
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);

  EXPECT_EQ(open_for_copying(file)->execAndGet("PRAGMA user_version").getInt(), 1);
  const auto database = open_for_writing(file);
  EXPECT_EQ(database->execAndGet("PRAGMA integrity_check").getString(), "ok");
  EXPECT_EQ(database->execAndGet("SELECT count(*) FROM v_matches").getInt(), 3);
}

TEST_F(Schema, ANewerFileIsRefusedUntouched) {
  open_for_writing(file, with_another("CREATE TABLE future (x)"));
  const std::string before = read_file(file);
  EXPECT_THAT(error_of([&] { open_for_writing(file); }), HasSubstr("Upgrade Redoubt"));
  EXPECT_THAT(error_of([&] { open_for_reading(file); }), HasSubstr("Upgrade Redoubt"));
  EXPECT_EQ(read_file(file), before);
}

TEST_F(Schema, SomebodyElsesFileIsRefusedUntouched) {
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("CREATE TABLE t (x)");
  const std::string before = read_file(file);
  EXPECT_THAT(error_of([&] { open_for_writing(file); }), HasSubstr("not a Redoubt database"));
  EXPECT_EQ(read_file(file), before);
  folder.write("redoubt.db", std::string(2000, 'x'));
  EXPECT_THAT(error_of([&] { open_for_writing(file); }),
              HasSubstr("redoubt.db: file is not a database"));
}

}  // namespace
}  // namespace redoubt
