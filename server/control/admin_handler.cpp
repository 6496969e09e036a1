#include "server/control/admin_handler.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include <spdlog/logger.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "server/match/chat.hpp"
#include "server/transfer/match_check.hpp"

namespace redoubt {
namespace {

using Json = nlohmann::json;
using Failure = std::optional<std::string>;

/// A request that is in progress.
struct AdminRequest {
  AdminContext context;
  std::string order;
  std::function<void(std::string)> done;

  void reply(const Json& body) const {
    done(body.dump(-1, ' ', false, Json::error_handler_t::replace));
  }

  /// Unless the request failed, records it in both logs before it replies.
  void finish(const Failure& failure, const std::string& match, const std::string& details,
              const Json& body = Json::object()) const {
    if (failure) return done(error_reply(*failure));
    const std::string_view comma = match.empty() || details.empty() ? "" : ", ";
    context.log.info("Admin: {}",
                     printable(trimmed(fmt::format("{} {}{}{}", order, match, comma, details))));
    context.storage.write(
        [entry = AdminLogEntry{wall_clock(), order, match, details}](StoreWriter& writer) {
          writer.log_action(entry);
        },
        [request = *this, body](const Failure& unlogged) {
          if (unlogged) request.context.log.error("That is not in the admin log: {}", *unlogged);
          request.reply(body);
        });
  }
};

/// The part of a request that runs on the loop.
using Work = std::function<void(const AdminRequest&)>;

Work match_work(const Json& message, AdminAction::Kind kind) {
  const std::string code = message.at("match");
  AdminAction action{.kind = kind, .is_dry_run = message.value("dry_run", false)};
  std::string details;
  if (action.has_seat()) {
    action.seat = static_cast<Seat>(std::min(message.at("seat").get<std::size_t>(), kMaxSeats));
    details = fmt::format("seat {}", index_of(action.seat));
  }
  if (kind == AdminAction::kRemoveLine || kind == AdminAction::kRewind) {
    const char* key = kind == AdminAction::kRewind ? "step" : "line";
    action.number = message.at(key);
    details = fmt::format("{} {}", key, action.number);
  }
  if (kind == AdminAction::kReissue)
    action.token_hash = from_hex(message.at("token_hash").get<std::string>()).value();
  if (kind == AdminAction::kErase) action.name = message.at("name");

  return [=](const AdminRequest& request) {
    request.context.matches.open(code, nullptr, [=](const OrRefusal<MatchActor*>& actor) {
      if (!actor) return request.done(error_reply(actor.error().reason));
      (*actor)->administer(action, [=](const std::optional<Refusal>& refusal) {
        if (action.is_dry_run && !refusal) return request.reply(Json::object());
        request.finish(refusal ? Failure(refusal->reason) : std::nullopt, code, details,
                       {{"server", request.context.url},
                        {"node", request.context.node ? Json(*request.context.node) : Json()}});
      });
    });
  };
}

Work ban_work(const Json& message) {
  BanRecord ban{message.at("address"), wall_clock(), message.value("reason", "")};
  std::string details = ban.address;
  if (const std::int64_t seconds = message.value("seconds", std::int64_t{0}); seconds > 0) {
    ban.until = ban.since + seconds * 1000;
    details += fmt::format(" for {} s", seconds);
  }
  if (!ban.reason.empty()) details += ": " + ban.reason;
  return [=](const AdminRequest& request) {
    request.context.bans.ban(ban,
                             [=](const Failure& failure) { request.finish(failure, "", details); });
  };
}

Work unban_work(const std::string& address) {
  return [=](const AdminRequest& request) {
    request.context.bans.unban(
        address, [=](const Failure& failure) { request.finish(failure, "", address); });
  };
}

Work announce_work(const std::string& text) {
  return [text](const AdminRequest& request) {
    const ChatRecord line{.at = wall_clock(), .text = "From the host: " + text};
    const auto matches = std::make_shared<std::int64_t>();
    request.context.storage.write(
        [=](StoreWriter& writer) { *matches = writer.announce(line); },
        [=](const Failure& failure) {
          pb::ServerFrame frame;
          to_wire(line, *frame.mutable_chat());
          frame.mutable_chat()->set_urgent(true);
          if (!failure) request.context.sockets.send_to_all(frame);
          request.finish(failure, "", text,
                         {{"matches", *matches}, {"connections", request.context.sockets.size()}});
        });
  };
}

void set_drained(const AdminRequest& request) {
  request.context.matches.creator().drain_flag().set(request.order == "drain");
  request.finish(std::nullopt, "", "");
}

void reload(const AdminRequest& request) {
  if (request.context.reload) request.context.reload();
  request.finish(std::nullopt, "", "");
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

void report_usage(const AdminRequest& request) {
  std::vector<const Account*> accounts;
  for (const auto& [address, account] : request.context.budgets.accounts())
    accounts.push_back(account.get());
  std::ranges::stable_sort(accounts, std::greater(), &Account::cpu_used);
  constexpr std::size_t kMostRows = 100;
  accounts.resize(std::min(accounts.size(), kMostRows));
  Json rows = Json::array();
  for (const Account* each : accounts) {
    const bool is_slowed = each->is_over_cpu_share() || each->read_delay().count() > 0 ||
                           !each->may_store(true) ||
                           request.context.budgets.exceeds_own_memory(*each, 0);
    rows.push_back({each->address().empty() ? Json() : Json(each->address()),
                    each->cpu_used().count() / 1000, each->bytes_stored() >> 10, each->memory >> 10,
                    each->buffers.used.load() >> 10, each->jobs, is_slowed});
  }
  request.reply({{"usage", rows}});
}

/// The sender has verified the steps. Whoever can reach the socket can write the database anyway.
Work import_work(const Json& message, std::span<const GameEntry> games) {
  const auto match = std::make_shared<WholeMatch>(
      read_match_file(message.at("file").get_ref<const std::string&>()));

  const auto ruleset = ruleset_of(*match, games);
  return [=](const AdminRequest& request) {
    match->header.clock_from = request.context.matches.uptime();
    request.context.storage.write(
        [=](StoreWriter& writer) {
          writer.import_match(*ruleset, match->header, match->steps, match->chat);
        },
        [=](const Failure& failure) {
          // Loading it starts its bots and its clock.
          if (!failure)
            request.context.matches.open(match->header.code, nullptr, [](const auto&) {});
          request.finish(failure, match->header.code, "");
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
          request.finish(failure, "", fmt::format("{}", fmt::join(*deleted, " ")),
                         {{"deleted", deleted->size()}});
        });
  };
}

void drop_editions(const AdminRequest& request) {
  const auto deleted = std::make_shared<std::int64_t>();
  request.context.storage.write([=](StoreWriter& writer) { *deleted = writer.prune_editions(); },
                                [=](const Failure& failure) {
                                  request.finish(failure, "", std::to_string(*deleted),
                                                 {{"deleted", *deleted}});
                                });
}

Work work_for(const Json& message, std::span<const GameEntry> games) {
  const std::string name = message.at("order");
  const std::map<std::string, AdminAction::Kind> on_a_match{
      {"kick", AdminAction::kKick},
      {"unkick", AdminAction::kUnkick},
      {"reissue", AdminAction::kReissue},
      {"end", AdminAction::kEnd},
      {"mute", AdminAction::kMute},
      {"unmute", AdminAction::kUnmute},
      {"remove_line", AdminAction::kRemoveLine},
      {"erase", AdminAction::kErase},
      {"rewind", AdminAction::kRewind},
      {"revive", AdminAction::kRevive}};
  if (on_a_match.contains(name)) return match_work(message, on_a_match.at(name));
  if (name == "ban") return ban_work(message);
  if (name == "unban") return unban_work(message.at("address"));
  if (name == "announce") return announce_work(message.at("text"));
  if (name == "drain" || name == "undrain") return set_drained;
  if (name == "reload") return reload;
  if (name == "connections") return report_connections;
  if (name == "usage") return report_usage;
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
    const Json parsed = Json::parse(message);
    context.loop.post([work = work_for(parsed, context.games),
                       request = AdminRequest{context, parsed.at("order"), done}] {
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
