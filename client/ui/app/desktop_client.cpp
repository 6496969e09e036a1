#include "client/ui/app/desktop_client.hpp"

#include <algorithm>
#include <cmath>
#include <csignal>

#include "client/ui/kit/window.hpp"
#include "client/ui/menus/page.hpp"
#include "common/base/files.hpp"
#include "common/system/installation.hpp"

namespace redoubt {
namespace {

std::string login_name() {
  const std::string name = process_variables()["USER"];
  return name_fault(name).empty() ? name : "Player";
}

/// Past this the panels would leave no room for the board, nor the settings a way back.
float largest_scale_for(ImVec2 window) {
  return std::max(1.0F, std::floor(4 * std::min(window.x / 1000, window.y / 560)) / 4);
}

}  // namespace

DesktopClient::DesktopClient(ClientOptions options, float desktop_scale)
    : options_(std::move(options)),
      desktop_scale_(desktop_scale),
      paths_(ProfilePaths::from(process_variables())),
      login_name_(login_name()),
      ui_(desktop_scale),
      local_(loop_, program_folder() / "redoubt-server", paths_.local_server,
             [this] { ui_.redraw(); }),
      network_{loop_, local_, [this] { ui_.redraw(); },
               Passwords(paths_.matches.parent_path() / "passwords")},
      shelf_(paths_.matches),
      stage_{ui_, network_, shelf_} {
  if (options_.server) stage_.home = options_.server->with_match("");
  network_.on_locked_out = [this](const ServerUrl& server) {
    // The main menu only wanted a picture, and is where Cancel leads.
    if (!password_ && !std::holds_alternative<go::MainMenu>(route_))
      password_.emplace(network_.passwords, server);
  };
  load_preferences();
  apply_preferences();
  ui_.set_scale(wanted_scale());
}

void DesktopClient::run() {
  for (const int signal : {SIGINT, SIGTERM}) {
    loop_.on_signal(signal, [this] { follow(go::Quit{}); });
  }
  follow(first_route());
  WindowOptions window{.landmarks = options_.landmarks};
  const auto scaled = [&](unsigned length) {
    return static_cast<unsigned>(static_cast<float>(length) * std::max(1.0F, wanted_scale()));
  };
  std::tie(window.width, window.height) =
      options_.size.value_or(std::pair(scaled(window.width), scaled(window.height)));
  run_window(ui_, loop_, window, [this] { return draw(); });
}

void DesktopClient::load_preferences() {
  try {
    preferences_ = read_preferences(paths_.settings);
  } catch (const InputError& error) {
    notice_ = Obstacle{"Your settings cannot be read",
                       std::string(error.what()) +
                           "\n\nThe usual settings apply until you mend or delete that file."};
  }
  if (options_.name) preferences_.name = *options_.name;
  if (options_.scale) preferences_.scale = options_.scale;
}

void DesktopClient::apply_preferences() {
  stage_.player = preferences_.name.empty() ? login_name_ : preferences_.name;
  stage_.match_preferences = {preferences_.animation_speed, preferences_.minimap};
}

float DesktopClient::wanted_scale() const {
  return static_cast<float>(preferences_.scale.value_or(desktop_scale_));
}

Route DesktopClient::first_route() const {
  if (options_.quick) return go::QuickGame{stage_.home, *options_.quick};
  if (!options_.server || options_.server->match.empty()) return go::MainMenu{};
  return go::Match{shelf_.for_invite(*options_.server, stage_.home, options_.name)};
}

void DesktopClient::follow(const Route& route) {
  if (std::holds_alternative<go::Nowhere>(route)) return;
  ui_.redraw();
  std::visit(
      [this]<class Target>(const Target& target) {
        if constexpr (std::is_same_v<Target, go::Quit>) {
          is_quitting_ = true;
        } else if constexpr (std::is_same_v<Target, go::Settings>) {
          settings_.emplace(preferences_, paths_.settings, login_name_);
        } else if constexpr (!std::is_same_v<Target, go::Nowhere>) {
          // The old screen goes first, so that what it has to save is there for the next.
          screen_.reset();
          route_ = target;
          screen_ = open_screen(stage_, target);
        }
      },
      route);
}

void DesktopClient::ask_for_password() {
  const auto answer = password_->draw(ui_);
  if (answer == PasswordDialog::Answer::kNone) return;
  Route again = route_;
  if (auto* new_game = std::get_if<go::NewGame>(&again)) new_game->venue = password_->server();
  password_.reset();
  follow(answer == PasswordDialog::Answer::kKept ? again : go::MainMenu{});
}

bool DesktopClient::draw() {
  const Route route = screen_->draw(settings_ || notice_ || password_);
  if (notice_) {
    if (draw_notice(ui_, *notice_)) notice_.reset();
  } else if (password_) {
    ask_for_password();
  } else if (settings_) {
    if (!settings_->draw(ui_)) settings_.reset();
    apply_preferences();
  }
  const bool is_forced = options_.scale && options_.scale == preferences_.scale;
  ui_.set_scale(is_forced ? wanted_scale()
                          : std::min(wanted_scale(), largest_scale_for(ui_.window())));
  follow(route);
  return !is_quitting_;
}

}  // namespace redoubt
