#include "client/bot/costly_guests.hpp"

#include <list>

#include <fmt/format.h>

#include "client/link/seat_link.hpp"
#include "common/base/digest.hpp"

namespace redoubt {
namespace {

constexpr int kManyConnections = 60;
constexpr int kRequestsAtOnce = 8;

/// Bots take the seats from `first_bot` up to `seats`.
pb::ClientFrame create_frame(const char* game, const std::map<std::string, std::int64_t>& settings,
                             std::uint32_t first_bot, std::uint32_t seats) {
  pb::ClientFrame frame;
  frame.set_request(1);
  pb::Create& create = *frame.mutable_create();
  create.set_token(to_hex(random_digest()));
  create.set_game(game);
  create.mutable_settings()->insert(settings.begin(), settings.end());
  for (std::uint32_t seat = first_bot; seat < seats; ++seat) (*create.mutable_bots())[seat] = "";
  return frame;
}

pb::ClientFrame largest_galaxy(std::uint32_t first_bot) {
  return create_frame("starfall",
                      {{"width", 1600},
                       {"height", 1600},
                       {"least_planets", 100},
                       {"most_planets", 100},
                       {"empires", 12},
                       {"rounds", 1000}},
                      first_bot, 12);
}

pb::ClientFrame largest_map() {
  return create_frame("frontier", {{"columns", 141}, {"rows", 141}, {"factions", 2}, {"shape", 0}},
                      1, 2);
}

pb::ClientFrame endless_match() { return create_frame("skirmish", {{"rounds", 1'000'000}}, 0, 4); }

void pause(GuestRun& run) {
  run.loop.run_until([] { return false; }, Milliseconds(50));
}

/// Tries again while the server refuses. The code is empty if the run ends first.
std::string create(GuestRun& run, const pb::ClientFrame& frame) {
  for (; !run.is_over(); pause(run)) {
    const pb::ServerFrame reply = GuestLink(run, "").ask(frame);
    if (reply.has_created()) return reply.created().code();
  }
  return "";
}

pb::ClientFrame join_frame() {
  const Credentials credentials = Credentials::fresh("Guest");
  pb::ClientFrame frame;
  frame.mutable_join()->set_token(credentials.token);
  frame.mutable_join()->set_nonce(credentials.nonce);
  frame.mutable_join()->set_name(credentials.name);
  return frame;
}

/// Asks until the match has started.
pb::ServerFrame ask_once_started(GuestRun& run, GuestLink& link, const pb::ClientFrame& frame) {
  for (; !run.is_over() && link.is_open(); pause(run)) {
    if (pb::ServerFrame reply = link.ask(frame); !reply.has_refused()) return reply;
  }
  throw std::runtime_error("The guest's match did not start. " + run.trouble);
}

struct Flood {
  std::string match;
  pb::ClientFrame first;  ///< Of each connection.
  std::function<std::string()> message;
  bool is_json = false;
  int connections = kManyConnections;
};

std::function<std::string()> repeating(pb::ClientFrame frame) {
  frame.set_request(1);
  return [bytes = frame.SerializeAsString()] { return bytes; };
}

/// Keeps requests waiting on each connection, and replaces those that the server closes.
void flood(GuestRun& run, const Flood& load) {
  std::list<GuestLink> links;
  while (!run.is_over()) {
    links.remove_if([](const GuestLink& link) { return !link.is_open(); });
    if (std::ssize(links) < load.connections) links.emplace_back(run, load.match, load.first);
    if (std::ssize(links) < load.connections) continue;
    for (GuestLink& link : links) {
      while (link.unanswered() < (load.is_json ? 1 : kRequestsAtOnce))
        link.send(load.message(), load.is_json);
    }
    run.loop.poll(Milliseconds(20));
  }
}

void ask_and_hang_up(GuestRun& run, const Flood& load) {
  while (!run.is_over()) {
    GuestLink link(run, load.match, load.first);
    for (int count = 0; count < kRequestsAtOnce; ++count) link.send(load.message(), false);
    run.loop.poll(Milliseconds(1));
  }
}

void one_galaxy(GuestRun& run) { create(run, largest_galaxy(0)); }

void many_galaxies(GuestRun& run) {
  for (int count = 0; count < 30; ++count) create(run, largest_galaxy(0));
}

void endless_matches(GuestRun& run) {
  for (int count = 0; count < 30; ++count) create(run, endless_match());
}

void lobbies(GuestRun& run) {
  for (int count = 0; count < 50; ++count) {
    pb::ClientFrame frame = count % 2 == 0 ? largest_galaxy(12) : largest_map();
    frame.mutable_create()->mutable_arrangement()->set_listed(true);
    create(run, frame);
    frame.mutable_list_matches();
    GuestLink(run, "").ask(frame);
  }
  pb::ClientFrame list;
  list.mutable_list_matches();
  flood(run, {.message = repeating(list)});
}

void samples(GuestRun& run) {
  const pb::Create galaxy = largest_galaxy(0).create();
  pb::ClientFrame frame;
  frame.mutable_get_sample()->set_game(galaxy.game());
  *frame.mutable_get_sample()->mutable_settings() = galaxy.settings();
  ask_and_hang_up(run, {.message = repeating(frame)});
}

void history(GuestRun& run) {
  pb::ClientFrame watch;
  watch.mutable_watch();
  pb::ClientFrame frame;
  frame.mutable_get_history()->set_with_views(true);
  ask_and_hang_up(run, {create(run, largest_galaxy(0)), watch, repeating(frame)});
}

/// A seat on the largest map, whose first decision is open.
Flood seat_on_largest_map(GuestRun& run) {
  Flood load{create(run, largest_map()), join_frame()};
  GuestLink link(run, load.match, load.first);
  pb::ClientFrame frame;
  frame.mutable_preview()->set_decision(1);
  ask_once_started(run, link, frame);
  return load;
}

/// Sends one unit to far places, one after another.
pb::Preview long_preview(GuestRun& run, const Flood& seat) {
  constexpr int kMoves = 499;
  constexpr std::uint32_t kTiles = 141 * 141;
  GuestLink link(run, seat.match, seat.first);
  pb::ClientFrame frame;
  pb::Preview& preview = *frame.mutable_preview();
  preview.set_decision(1);
  const pb::Previewed start = link.ask(frame).previewed();
  if (start.ready().empty()) throw std::runtime_error("The guest has no unit to move.");
  preview.add_selection(start.ready(0));
  pb::Preview moves;
  moves.set_decision(1);
  for (std::uint32_t aim = 0; moves.draft_size() < kMoves && link.is_open() && !run.is_over();
       aim += 4099) {
    preview.set_aim(aim % kTiles);
    const pb::Previewed offered = link.ask(frame).previewed();
    for (const pb::Option& option : offered.options()) {
      if (option.target() != preview.aim() || option.commands_size() != 1) continue;
      for (int copy = 0; copy < 50 && moves.draft_size() < kMoves; ++copy)
        *moves.add_draft() = option.commands(0);
      break;
    }
  }
  return moves;
}

void previews(GuestRun& run) {
  Flood load = seat_on_largest_map(run);
  pb::ClientFrame frame;
  *frame.mutable_preview() = long_preview(run, load);
  load.message = repeating(frame);
  flood(run, load);
}

void snapshots(GuestRun& run) {
  pb::ClientFrame frame;
  frame.mutable_get_snapshot();
  Flood load = seat_on_largest_map(run);
  load.message = repeating(frame);
  flood(run, load);
}

void suggestions(GuestRun& run) {
  pb::ClientFrame frame;
  frame.mutable_suggest()->set_decision(1);
  Flood load = seat_on_largest_map(run);
  load.message = repeating(frame);
  flood(run, load);
}

void json(GuestRun& run) {
  std::string text = R"({"request":1,"submit":{"commands":[{})";
  while (text.size() < 1'000'000) text += ",{}";
  text += "]}}";
  flood(run, {.message = [&] { return text; }, .is_json = true});
}

void creates(GuestRun& run) {
  pb::ClientFrame frame = largest_galaxy(12);
  const std::string token = frame.create().token();
  flood(run, {.message = [&, turn = 0]() mutable {
          // In turn a repeat, a bad token, and a fault that shows only once the board is made.
          pb::Create& create = *frame.mutable_create();
          turn = (turn + 1) % 3;
          create.set_token(turn == 0 ? token : turn == 1 ? "bad" : to_hex(random_digest()));
          create.clear_bots();
          if (turn == 2) (*create.mutable_bots())[0] = "unknown";
          return frame.SerializeAsString();
        }});
}

/// A second seat never answers, so the turn stays open.
void replacements(GuestRun& run) {
  Flood load{create(run, create_frame("starfall", {{"empires", 2}}, 2, 2)), join_frame()};
  GuestLink first(run, load.match, load.first);
  const GuestLink second(run, load.match, join_frame());
  pb::ClientFrame frame;
  frame.mutable_suggest()->set_decision(1);
  const pb::Suggested suggested = ask_once_started(run, first, frame).suggested();
  // It makes the list as long as the rules allow, by repeating a command that can be repeated.
  pb::Submit& submit = *frame.mutable_submit();
  submit.set_decision(1);
  for (const pb::Command& command : suggested.draft()) {
    submit.set_id(random_submission_id());
    submit.clear_commands();
    while (submit.commands_size() < 2000) *submit.add_commands() = command;
    if (first.ask(frame).has_accepted()) break;
    *submit.mutable_commands() = suggested.draft();
  }
  frame.set_request(1);
  load.message = [&] {
    submit.set_id(random_submission_id());
    return frame.SerializeAsString();
  };
  flood(run, load);
}

constexpr auto kGuests =
    std::to_array<std::pair<std::string_view, void (*)(GuestRun&)>>({{"galaxy", one_galaxy},
                                                                     {"galaxies", many_galaxies},
                                                                     {"endless", endless_matches},
                                                                     {"samples", samples},
                                                                     {"history", history},
                                                                     {"previews", previews},
                                                                     {"snapshots", snapshots},
                                                                     {"suggestions", suggestions},
                                                                     {"json", json},
                                                                     {"creates", creates},
                                                                     {"replacements", replacements},
                                                                     {"lobbies", lobbies}});

}  // namespace

std::vector<std::string> costly_guest_names() {
  std::vector<std::string> names;
  names.reserve(kGuests.size());
  for (const auto& [name, act] : kGuests) names.emplace_back(name);
  return names;
}

void run_costly_guest(const std::string& name, GuestRun& run) {
  for (const auto& [each, act] : kGuests) {
    if (each == name) act(run);
  }
  run.wait_for([] { return false; });
  if (run.answered == 0) throw std::runtime_error("The server answered nothing. " + run.trouble);
}

}  // namespace redoubt
