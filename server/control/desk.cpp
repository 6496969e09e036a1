#include "server/control/desk.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/logger.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "server/games/games.hpp"
#include "server/store/pruning.hpp"
#include "server/store/statements.hpp"
#include "server/transfer/match_check.hpp"

namespace redoubt {
namespace {

using Json = nlohmann::json;
using Failure = std::optional<std::string>;

/// An order that is under way.
struct Errand {
  Backstage stage;
  std::function<void(std::string)> done;

  void reply(const Json& body) const {
    done(body.dump(-1, ' ', false, Json::error_handler_t::replace));
  }

  /// Logs the deed, unless it failed.
  void finish(const Failure& failure, const std::string& deed,
              const Json& body = Json::object()) const {
    if (failure) return done(error_reply(*failure));
    stage.log.info("Admin: {}", printable(deed));
    reply(body);
  }
};

/// The part of an order that runs on the loop.
using Work = std::function<void(const Errand&)>;

Work room_work(const Json& order, AdminOrder::Kind kind) {
  const std::string code = order.at("match");
  std::string deed = fmt::format("{} {}", order.at("order").get<std::string>(), code);
  AdminOrder change{kind};
  if (kind != AdminOrder::kEnd) {
    change.seat = static_cast<Seat>(std::min(order.at("seat").get<std::size_t>(), kMaxSeats));
    deed += fmt::format(", seat {}", index_of(change.seat));
  }
  if (kind == AdminOrder::kReissue) {
    change.token_hash = from_hex(order.at("token_hash").get<std::string>()).value();
  }
  return [=](const Errand& errand) {
    const auto room = errand.stage.rooms.open(code);
    if (!room) throw InputError(room.error().reason);
    (*room)->administer(change, [=](const std::optional<Refusal>& refusal) {
      errand.finish(refusal ? Failure(refusal->reason) : std::nullopt, deed,
                    {{"server", errand.stage.url},
                     {"node", errand.stage.node ? Json(*errand.stage.node) : Json()}});
    });
  };
}

Work ban_work(const Json& order, decltype(&Bans::ban) change) {
  const std::string address = order.at("address");
  const std::string deed = fmt::format("{} {}", order.at("order").get<std::string>(), address);
  return [=](const Errand& errand) {
    (errand.stage.bans.*change)(address,
                                [=](const Failure& failure) { errand.finish(failure, deed); });
  };
}

Work drain_work(const std::string& name) {
  return [=](const Errand& errand) {
    errand.stage.rooms.drain_mark().set(name == "drain");
    errand.finish(std::nullopt, name);
  };
}

void report_connections(const Errand& errand) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json rows = Json::array();
  for (const Connection& each : errand.stage.connections()) {
    rows.push_back({static_cast<std::uint64_t>(each.guest), each.address, or_null(each.match),
                    is_player(each.seat) ? Json(index_of(each.seat)) : Json(),
                    or_null(each.player)});
  }
  errand.reply({{"connections", rows}});
}

void require_new(Statements& sql, const Header& header) {
  Query rival = sql.query("SELECT code FROM matches WHERE code = ? OR creator = ?", header.code,
                          header.creator);
  if (!rival.next()) return;
  throw InputError(rival.text(0) == header.code
                       ? fmt::format("There is already a match {} here.", header.code)
                       : fmt::format("Match {} here was created with the same token as this one.",
                                     rival.text(0)));
}

/// The sender has verified the steps. Whoever can reach the socket can write the database anyway.
Work import_work(const Json& order) {
  const auto match =
      std::make_shared<WholeMatch>(read_match_file(order.at("file").get_ref<const std::string&>()));
  match->header.imported_at = wall_clock();
  const auto ruleset = ruleset_of(*match, built_in_games());
  return [=](const Errand& errand) {
    errand.stage.storage.run_job(
        [=](Statements& sql) {
          require_new(sql, match->header);
          write_whole_match(sql, *ruleset, match->header, match->steps, match->chat);
        },
        [=](const Failure& failure) {
          // Loading it sets its bots and its clock going.
          if (!failure) (void)errand.stage.rooms.open(match->header.code);
          errand.finish(failure, "import " + match->header.code);
        });
  };
}

Work prune_work(const Json& order) {
  return [asked = order.at("matches").get<std::vector<std::string>>()](const Errand& errand) {
    auto codes = asked;
    std::erase_if(codes, [&](const auto& code) { return !errand.stage.rooms.withhold(code); });
    const auto deleted = std::make_shared<std::vector<std::string>>();
    errand.stage.storage.run_job(
        [=](Statements& sql) {
          for (const std::string& code : codes) {
            if (delete_if_over(sql, code)) deleted->push_back(code);
          }
        },
        [=](const Failure& failure) {
          for (const std::string& code : codes) errand.stage.rooms.release(code);
          errand.finish(failure, fmt::format("prune {}", fmt::join(*deleted, " ")),
                        {{"deleted", deleted->size()}});
        });
  };
}

void drop_editions(const Errand& errand) {
  const auto deleted = std::make_shared<std::int64_t>();
  errand.stage.storage.run_job([=](Statements& sql) { *deleted = delete_unused_editions(sql); },
                               [=](const Failure& failure) {
                                 errand.finish(failure, fmt::format("drop {} editions", *deleted),
                                               {{"deleted", *deleted}});
                               });
}

Work work_for(const Json& order) {
  const std::string name = order.at("order");
  if (name == "kick") return room_work(order, AdminOrder::kKick);
  if (name == "reissue") return room_work(order, AdminOrder::kReissue);
  if (name == "end") return room_work(order, AdminOrder::kEnd);
  if (name == "ban") return ban_work(order, &Bans::ban);
  if (name == "unban") return ban_work(order, &Bans::unban);
  if (name == "drain" || name == "undrain") return drain_work(name);
  if (name == "connections") return report_connections;
  if (name == "import") return import_work(order);
  if (name == "prune") return prune_work(order);
  if (name == "drop_editions") return drop_editions;
  throw InputError("The server does not know that order. Use the redoubt-admin of its version.");
}

}  // namespace

std::string error_reply(std::string_view reason) {
  return Json{{"error", printable(reason)}}.dump();
}

void take_order(const Backstage& stage, std::string_view order,
                const std::function<void(std::string reply)>& done) {
  try {
    stage.loop.post([work = work_for(Json::parse(order)), errand = Errand{stage, done}] {
      try {
        work(errand);
      } catch (const std::exception& error) {
        errand.done(error_reply(error.what()));
      }
    });
  } catch (const std::exception& error) {
    done(error_reply(error.what()));
  }
}

}  // namespace redoubt
