#include "server/control/admin_handler.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/logger.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "server/transfer/match_check.hpp"

namespace redoubt {
namespace {

using Json = nlohmann::json;
using Failure = std::optional<std::string>;

/// A request that is in progress.
struct AdminRequest {
  AdminContext context;
  std::function<void(std::string)> done;

  void reply(const Json& body) const {
    done(body.dump(-1, ' ', false, Json::error_handler_t::replace));
  }

  /// Replies, and logs the description unless the request failed.
  void finish(const Failure& failure, const std::string& description,
              const Json& body = Json::object()) const {
    if (failure) return done(error_reply(*failure));
    context.log.info("Admin: {}", printable(description));
    reply(body);
  }
};

/// The part of a request that runs on the loop.
using Work = std::function<void(const AdminRequest&)>;

Work match_work(const Json& message, AdminAction::Kind kind) {
  const std::string code = message.at("match");
  std::string description = fmt::format("{} {}", message.at("order").get<std::string>(), code);
  AdminAction change{kind};
  if (kind != AdminAction::kEnd) {
    change.seat = static_cast<Seat>(std::min(message.at("seat").get<std::size_t>(), kMaxSeats));
    description += fmt::format(", seat {}", index_of(change.seat));
  }
  if (kind == AdminAction::kReissue) {
    change.token_hash = from_hex(message.at("token_hash").get<std::string>()).value();
  }
  return [=](const AdminRequest& request) {
    const auto actor = request.context.matches.open(code);
    if (!actor) throw InputError(actor.error().reason);
    (*actor)->administer(change, [=](const std::optional<Refusal>& refusal) {
      request.finish(refusal ? Failure(refusal->reason) : std::nullopt, description,
                     {{"server", request.context.url},
                      {"node", request.context.node ? Json(*request.context.node) : Json()}});
    });
  };
}

Work ban_work(const Json& message, decltype(&Bans::ban) change) {
  const std::string address = message.at("address");
  const std::string description =
      fmt::format("{} {}", message.at("order").get<std::string>(), address);
  return [=](const AdminRequest& request) {
    (request.context.bans.*change)(
        address, [=](const Failure& failure) { request.finish(failure, description); });
  };
}

Work drain_work(const std::string& name) {
  return [=](const AdminRequest& request) {
    request.context.matches.drain_flag().set(name == "drain");
    request.finish(std::nullopt, name);
  };
}

void report_connections(const AdminRequest& request) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json rows = Json::array();
  for (const ConnectionInfo& each : request.context.connections()) {
    rows.push_back({static_cast<std::uint64_t>(each.connection), each.address, or_null(each.match),
                    is_player(each.seat) ? Json(index_of(each.seat)) : Json(),
                    or_null(each.player)});
  }
  request.reply({{"connections", rows}});
}

/// The sender has verified the steps. Whoever can reach the socket can write the database anyway.
Work import_work(const Json& message, std::span<const GameEntry> games) {
  const auto match = std::make_shared<WholeMatch>(
      read_match_file(message.at("file").get_ref<const std::string&>()));
  match->header.imported_at = wall_clock();
  const auto ruleset = ruleset_of(*match, games);
  return [=](const AdminRequest& request) {
    request.context.storage.write(
        [=](StoreWriter& writer) {
          writer.import_match(*ruleset, match->header, match->steps, match->chat);
        },
        [=](const Failure& failure) {
          // Loading it starts its bots and its clock.
          if (!failure) (void)request.context.matches.open(match->header.code);
          request.finish(failure, "import " + match->header.code);
        });
  };
}

Work prune_work(const Json& message) {
  return [asked =
              message.at("matches").get<std::vector<std::string>>()](const AdminRequest& request) {
    auto codes = asked;
    std::erase_if(codes, [&](const auto& code) { return !request.context.matches.withhold(code); });
    const auto deleted = std::make_shared<std::vector<std::string>>();
    request.context.storage.write(
        [=](StoreWriter& writer) { *deleted = writer.prune_matches(codes); },
        [=](const Failure& failure) {
          for (const std::string& code : codes) request.context.matches.release(code);
          request.finish(failure, fmt::format("prune {}", fmt::join(*deleted, " ")),
                         {{"deleted", deleted->size()}});
        });
  };
}

void drop_editions(const AdminRequest& request) {
  const auto deleted = std::make_shared<std::int64_t>();
  request.context.storage.write([=](StoreWriter& writer) { *deleted = writer.prune_editions(); },
                                [=](const Failure& failure) {
                                  request.finish(failure, fmt::format("drop {} editions", *deleted),
                                                 {{"deleted", *deleted}});
                                });
}

Work work_for(const Json& message, std::span<const GameEntry> games) {
  const std::string name = message.at("order");
  if (name == "kick") return match_work(message, AdminAction::kKick);
  if (name == "reissue") return match_work(message, AdminAction::kReissue);
  if (name == "end") return match_work(message, AdminAction::kEnd);
  if (name == "ban") return ban_work(message, &Bans::ban);
  if (name == "unban") return ban_work(message, &Bans::unban);
  if (name == "drain" || name == "undrain") return drain_work(name);
  if (name == "connections") return report_connections;
  if (name == "import") return import_work(message, games);
  if (name == "prune") return prune_work(message);
  if (name == "drop_editions") return drop_editions;
  throw InputError("The server does not know that order. Use the redoubt-admin of its version.");
}

}  // namespace

std::string error_reply(std::string_view reason) {
  return Json{{"error", printable(reason)}}.dump();
}

void handle_admin_request(const AdminContext& context, std::string_view message,
                          const std::function<void(std::string reply)>& done) {
  try {
    context.loop.post([work = work_for(Json::parse(message), context.games),
                       request = AdminRequest{context, done}] {
      try {
        work(request);
      } catch (const std::exception& error) {
        request.done(error_reply(error.what()));
      }
    });
  } catch (const std::exception& error) {
    done(error_reply(error.what()));
  }
}

}  // namespace redoubt
