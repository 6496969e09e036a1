#include "client/bot/load.hpp"

#include <algorithm>
#include <cmath>
#include <list>

#include <fmt/core.h>

#include "client/bot/load_seat.hpp"
#include "client/bot/workload.hpp"
#include "client/link/server_link.hpp"
#include "common/base/digest.hpp"
#include "common/system/open_files.hpp"
#include "common/system/process_costs.hpp"

namespace redoubt {
namespace {

/// The most that a server lets one connection leave unanswered.
constexpr std::size_t kCreatesAtOnce = 8;

std::optional<Latencies> percentiles(std::vector<double> times) {
  if (times.empty()) return std::nullopt;
  std::ranges::sort(times);
  const auto at = [&](double share) {
    return times[static_cast<std::size_t>(std::ceil(share * static_cast<double>(times.size()))) -
                 1];
  };
  return Latencies{at(0.5), at(0.95), at(0.99)};
}

class LoadRun {
 public:
  explicit LoadRun(const LoadOptions& options)
      : options_(options), server_(loop_, options.server, [this] {
          floor_.failure = fmt::format("Cannot reach {}: {}", options_.server.text(),
                                       server_.channel().trouble());
        }) {}

  LoadReport run() {
    const ProcessCosts idle = server_costs();
    choose_games();
    wait_for("the matches to start", [&] { return open_more(); });
    if (options_.warm_up_s > 0) play(options_.warm_up_s);

    floor_.latencies_ms = floor_.suggest_ms = floor_.preview_ms = {};
    const ProcessCosts before = server_costs();
    const std::uint64_t bytes_before = bytes_carried();
    const SteadyTime start = std::chrono::steady_clock::now();
    play(options_.seconds);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const ProcessCosts after = server_costs();

    const std::vector<double>& latencies = floor_.latencies_ms;
    if (latencies.empty()) throw std::runtime_error("No turn was played in that time.");

    const auto turns = static_cast<double>(latencies.size());
    report_.turns = latencies.size();
    report_.turns_per_s = turns / taken.count();
    report_.submit = percentiles(latencies).value();
    report_.suggest = percentiles(floor_.suggest_ms);
    report_.preview = percentiles(floor_.preview_ms);
    report_.reconnects = floor_.reconnects;
    report_.bytes_per_turn = static_cast<double>(bytes_carried() - bytes_before) / turns;
    if (options_.server_pid != 0) {
      report_.server_cpu_us_per_turn = (after.cpu_us - before.cpu_us) / turns;
      report_.server_kb_per_match =
          (after.resident_kb - idle.resident_kb) / static_cast<double>(options_.matches);
    }
    wait_for("the matches to start", [&] { return open_more(); });
    for (Table& table : tables_) check(table);
    wait_for("the last hashes", [&] { return unchecked_ == 0; });
    return report_;
  }

 private:
  struct Table {
    std::list<LoadSeat> seats;
    bool is_ending = false;
  };

  ProcessCosts server_costs() const {
    return options_.server_pid != 0 ? costs_of(options_.server_pid) : ProcessCosts{};
  }

  /// Every wait is bounded, so a server that stalls ends the run.
  void wait_for(std::string_view what, const std::function<bool()>& is_done,
                std::chrono::seconds patience = std::chrono::seconds(120)) {
    const SteadyTime deadline = std::chrono::steady_clock::now() + patience;
    while (floor_.failure.empty() && !is_done()) {
      if (std::chrono::steady_clock::now() > deadline)
        throw std::runtime_error(fmt::format("Gave up waiting for {}.", what));
      loop_.run_until([] { return false; }, Milliseconds(5));
    }
    if (!floor_.failure.empty()) throw std::runtime_error(floor_.failure);
  }

  bool is_standard() const { return options_.game.empty() && !options_.is_mixed; }

  pb::ClientFrame create_frame(const pb::Catalogue& game) {
    pb::ClientFrame frame;
    pb::Create& create = *frame.mutable_create();
    create.set_token(to_hex(random_digest()));
    create.set_game(game.game());
    create.mutable_settings()->insert(options_.settings.begin(), options_.settings.end());
    if (is_standard()) ask_for_workload(create);
    // A fifth of a mixed crowd's matches are as short as they can be, so that some end in any run.
    const auto rounds = std::ranges::find(game.settings(), "rounds", &pb::Setting::key);
    if (options_.is_mixed && rounds != game.settings().end() && floor_.random.below(5) == 0)
      (*create.mutable_settings())["rounds"] = rounds->least();
    return frame;
  }

  /// The number of seats can depend on them.
  void apply_settings() {
    pb::ClientFrame frame;
    frame.mutable_get_sample()->set_game(options_.game);
    frame.mutable_get_sample()->mutable_settings()->insert(options_.settings.begin(),
                                                           options_.settings.end());
    server_.ask(frame, [this](const pb::ServerFrame& reply) {
      if (reply.has_refused()) floor_.failure = reply.refused().reason();
      games_ = {reply.sample().offer().catalogue()};
    });
    wait_for("the game's seats", [&] { return server_.is_idle(); });
  }

  void choose_games() {
    pb::Create standard;
    ask_for_workload(standard);
    const std::string wanted = is_standard() ? standard.game() : options_.game;
    pb::ClientFrame frame;
    frame.mutable_list_games();
    server_.ask(frame, [this, wanted](const pb::ServerFrame& reply) {
      for (const auto& offer : reply.games().offers()) {
        const std::string& game = offer.catalogue().game();
        const bool is_default_board = games_.empty() || games_.back().game() != game;
        if (is_default_board && (wanted.empty() || game == wanted))
          games_.push_back(offer.catalogue());
      }
      if (games_.empty()) floor_.failure = fmt::format("The server has no game '{}'.", wanted);
    });
    wait_for("the list of games", [&] { return !games_.empty(); });
    if (!options_.settings.empty()) apply_settings();
    const int seats = std::ranges::max(games_, {}, &pb::Catalogue::sides_size).sides_size();
    const auto needed =
        static_cast<std::size_t>(options_.matches * (seats + (options_.is_mixed ? 1 : 0))) + 32;
    if (const std::size_t limit = raise_open_file_limit(); limit < needed) {
      throw std::runtime_error(
          fmt::format("That needs {} open files, and the limit is {} (ulimit -n).", needed, limit));
    }
  }

  /// Asks for the matches that are missing, a few at a time. Returns whether all have started.
  bool open_more() {
    creators_.remove_if(std::mem_fn(&ServerLink::is_idle));
    const auto is_starting = [](const Table& table) {
      return !std::ranges::all_of(table.seats, &LoadSeat::is_ready);
    };
    const auto starting = static_cast<std::size_t>(std::ranges::count_if(tables_, is_starting));
    for (; std::cmp_less(tables_.size() + creating_, options_.matches) &&
           creating_ < kCreatesAtOnce && starting < 4 * kCreatesAtOnce;
         ++creating_) {
      // A proxy spreads connections over its nodes, so each match gets its own.
      const pb::Catalogue& game = games_[created_++ % games_.size()];
      creators_.emplace_back(loop_, options_.server)
          .ask(create_frame(game), [this, seats = game.sides_size()](const pb::ServerFrame& reply) {
            seat_table(reply, seats);
          });
    }
    return starting + creating_ == 0;
  }

  void seat_table(const pb::ServerFrame& reply, int seats) {
    --creating_;
    if (!reply.has_created()) {
      floor_.failure = "No match was made: " + reply.refused().reason();
      return;
    }
    Table& table = tables_.emplace_back();
    const ServerUrl match = options_.server.with_match(reply.created().code());
    using enum LoadSeat::Role;
    for (int seat = 0; seat < seats; ++seat)
      table.seats.emplace_back(floor_, match, is_standard() ? kWorkload : kSuggested);
    if (options_.is_mixed && floor_.random.below(4) == 0)
      table.seats.emplace_back(floor_, match, kWatcher);
  }

  /// Starts and ends with no turn in flight, so that the costs belong to the turns counted.
  void play(std::int64_t seconds) {
    floor_.is_playing = true;
    for (Table& table : tables_) {
      for (LoadSeat& seat : table.seats) seat.prompt();
    }
    const std::chrono::seconds length(seconds);
    const SteadyTime end = std::chrono::steady_clock::now() + length;
    wait_for(
        "the time to pass",
        [&] {
          if (!is_standard()) replace_finished();
          return std::chrono::steady_clock::now() >= end;
        },
        length + std::chrono::seconds(120));
    floor_.is_playing = false;
    wait_for("the last turns", [&] { return floor_.lists_in_flight == 0; });
  }

  void replace_finished() {
    if (unchecked_ == 0) {
      report_.matches_finished += tables_.remove_if([this](const Table& table) {
        if (table.is_ending) bytes_of_the_finished_ += bytes_of(table);
        return table.is_ending;
      });
    }
    for (Table& table : tables_) {
      if (std::ranges::all_of(table.seats, &LoadSeat::is_finished)) check(table);
    }
    open_more();
  }

  void check(Table& table) {
    if (std::exchange(table.is_ending, true)) return;
    for (LoadSeat& seat : table.seats) {
      ++unchecked_;
      seat.check([this](bool agrees) {
        --unchecked_;
        ++report_.seats_checked;
        if (!agrees) ++report_.seats_astray;
      });
    }
  }

  static std::uint64_t bytes_of(const Table& table) {
    std::uint64_t bytes = 0;
    for (const LoadSeat& seat : table.seats) bytes += seat.bytes_carried();
    return bytes;
  }

  std::uint64_t bytes_carried() const {
    std::uint64_t bytes = bytes_of_the_finished_;
    for (const Table& table : tables_) bytes += bytes_of(table);
    return bytes;
  }

  const LoadOptions& options_;
  EventLoop loop_;
  LoadFloor floor_{loop_, Milliseconds(options_.think_ms), options_.is_mixed};
  ServerLink server_;
  std::list<ServerLink> creators_;
  std::vector<pb::Catalogue> games_;
  std::size_t created_ = 0;
  std::list<Table> tables_;
  std::size_t creating_ = 0;
  std::size_t unchecked_ = 0;
  std::uint64_t bytes_of_the_finished_ = 0;
  LoadReport report_;
};

}  // namespace

LoadReport run_load(const LoadOptions& options) { return LoadRun(options).run(); }

}  // namespace redoubt
