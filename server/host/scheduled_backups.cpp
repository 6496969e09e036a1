#include "server/host/scheduled_backups.hpp"

#include <limits>
#include <set>

#include <fmt/chrono.h>

#include "common/base/files.hpp"
#include "server/store/backup.hpp"
#include "server/store/data_folder.hpp"

namespace redoubt {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view kBackupPrefix = "redoubt-";

/// The files with a name of the form that this class gives, oldest first. Only the length of the
/// ending counts beyond ".db".
std::set<fs::path> backups_in(const fs::path& folder, std::string_view ending) {
  constexpr std::size_t kStem = kBackupPrefix.size() + std::string_view("20260101T000000Z").size();
  std::set<fs::path> files;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(folder, missing)) {
    const std::string name = entry.path().filename().string();
    if (name.size() == kStem + ending.size() && name.starts_with(kBackupPrefix) &&
        name.compare(kStem - 1, 4, "Z.db") == 0)
      files.insert(entry.path());
  }
  return files;
}

}  // namespace

ScheduledBackups::ScheduledBackups(EventLoop& loop, fs::path data_dir, BackupSchedule schedule,
                                   spdlog::logger& log)
    : loop_(loop),
      data_dir_(std::move(data_dir)),
      schedule_(std::move(schedule)),
      log_(log),
      timer_(loop) {
  if (schedule_.folder.empty()) schedule_.folder = data_dir_ / "backups";
  Milliseconds wait{0};
  if (const auto earlier = backups_in(schedule_.folder, ".db"); !earlier.empty()) {
    const auto age =
        std::chrono::abs(fs::file_time_type::clock::now() - fs::last_write_time(*earlier.rbegin()));
    last_good_ = std::chrono::steady_clock::now() - age;
    wait = std::max(wait, std::chrono::duration_cast<Milliseconds>(schedule_.interval - age));
  }
  timer_.after(wait, [this] { start(); });
}

double ScheduledBackups::age_in_seconds() const {
  if (!last_good_) return std::numeric_limits<double>::infinity();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - *last_good_).count();
}

void ScheduledBackups::start() {
  worker_.post([this] {
    bool is_good = true;
    try {
      make_one();
    } catch (const std::exception& error) {
      is_good = false;
      if (!is_stopping_)
        log_.error("The backup failed, and the earlier ones are kept. {}", error.what());
    }
    loop_.post([this, is_good] {
      constexpr std::chrono::seconds kRetry{600};
      if (is_good) last_good_ = std::chrono::steady_clock::now();
      timer_.after(is_good ? schedule_.interval : std::min(schedule_.interval, kRetry),
                   [this] { start(); });
    });
  });
}

void ScheduledBackups::make_one() const {
  fs::create_directories(schedule_.folder);
  // A server that was killed may have left a part of one.
  for (const fs::path& part : backups_in(schedule_.folder, ".db.XXXXXX")) fs::remove(part);
  const std::uintmax_t needed = 2 * fs::file_size(database_in(data_dir_));
  if (fs::space(schedule_.folder).available < needed) {
    throw InputError(
        fmt::format("{} has less than twice the database's size free.", schedule_.folder.string()));
  }

  const fs::path file = schedule_.folder / fmt::format("{}{:%Y%m%dT%H%M%SZ}.db", kBackupPrefix,
                                                       fmt::gmtime(std::time(nullptr)));
  const std::int64_t matches = back_up(data_dir_, file, [this](std::int64_t, std::int64_t) {
    if (is_stopping_) throw InputError("The server is stopping.");
  });
  log_.info("Backed up to {}, and checked the copy. Matches: {}", file.string(), matches);

  std::set<fs::path> earlier = backups_in(schedule_.folder, ".db");
  earlier.erase(file);
  while (earlier.size() >= schedule_.keep) fs::remove(earlier.extract(earlier.begin()).value());
}

}  // namespace redoubt
