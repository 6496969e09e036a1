#include "client/ui/app/client.hpp"

#include <algorithm>
#include <cmath>

#include "client/ui/menus/page.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/protocol/nodes.hpp"

namespace redoubt {
namespace {

/// Past this the panels would leave no room for the board, nor the settings a way back.
float largest_scale_for(ImVec2 window) {
  return std::max(1.0F, std::floor(4 * std::min(window.x / 1000, window.y / 560)) / 4);
}

}  // namespace

Client::Client(Ui& ui, EventLoop& loop, const Device& device, ClientOptions options)
    : ui_(ui),
      settings_storage_(device.settings),
      options_(std::move(options)),
      system_scale_(ui.scale()),
      login_name_(name_fault(device.user_name).empty() ? device.user_name : ""),
      network_{loop,
               device.local_server,
               [this] { ui_.redraw(); },
               Passwords(device.passwords),
               PlayerKeys(device.keys),
               PictureCache(device.pictures, [this] { ui_.redraw(); }),
               std::string(trimmed(read_file(ui.platform().data_folder() / "flagship")))},
      saved_matches_(device.matches),
      context_{ui_,
               network_,
               saved_matches_,
               preferences_,
               LastChoices(device.settings),
               device.push,
               device.local_boards} {
  context_.change_preferences = std::bind_front(&Client::change_preferences, this);
  context_.remember_name = std::bind_front(&Client::remember_name, this);
  if (options_.link)
    options_.server =
        at_any_node(ServerUrl::parse(options_.link->substr(0, options_.link->find_first_of("?#"))));
  if (const auto& url = options_.server)
    context_.home = {url->endpoint, url->prefix, "", url->secure};
  network_.on_password_needed = [this](const ServerUrl& server) {
    // The main menu only wanted a picture, and is where Cancel leads.
    if (!password_ && !std::holds_alternative<go::MainMenu>(route_))
      password_.emplace(network_.passwords, server);
  };
  load_preferences();
  apply_preferences();
  ui_.set_scale(wanted_scale() * ui_.platform().traits().pixel_ratio);
  follow(first_route());
}

void Client::load_preferences() {
  try {
    preferences_ = read_preferences(settings_storage_);
  } catch (const InputError& error) {
    notice_ = Problem{"Your settings cannot be read",
                      std::string(error.what()) +
                          "\n\nThe usual settings apply until you mend or delete that file."};
  }
  if (options_.name) preferences_.name = *options_.name;
  if (options_.scale) preferences_.scale = options_.scale;
}

void Client::apply_preferences() {
  context_.player = preferences_.name.empty() ? login_name_ : preferences_.name;
  context_.match_preferences = {preferences_.animation_speed, preferences_.minimap};
  ui_.set_volume(static_cast<float>(preferences_.volume / 100));
}

float Client::wanted_scale() const {
  return static_cast<float>(preferences_.scale.value_or(system_scale_));
}

float Client::fitting_scale() const {
  const float ratio = ui_.platform().traits().pixel_ratio;
  if (options_.scale && options_.scale == preferences_.scale) return wanted_scale();
  return ratio * std::min(wanted_scale(), largest_scale_for(ui_.window() * (1 / ratio)));
}

void Client::remember_name(const std::string& name) {
  if (!context_.player.empty() || !name_fault(name).empty()) return;
  context_.player = trimmed(name);
  change_preferences([&](Preferences& each) { each.name = context_.player; });
}

void Client::change_preferences(const std::function<void(Preferences&)>& change) try {
  change(preferences_);
  redoubt::change_preferences(settings_storage_, change);
} catch (const InputError&) {
  return;
}

Route Client::first_route() {
  if (options_.link) return route_of_page(*options_.link);
  if (options_.quick) return go::QuickGame{context_.home, *options_.quick, false, options_.board};
  const auto& url = options_.server;
  if (!url || (url->match.empty() && url->player_key.empty())) return go::MainMenu{};
  return route_of_link(context_, *url, options_.name);
}

Route Client::route_of_page(const std::string& link) try {
  if (link.ends_with("#new")) return go::NewGame{context_.home};
  if (link.ends_with("#games")) return go::MyGames{};
  if (link.ends_with("#matches")) return go::Browse{*context_.home};
  const ServerUrl url = ServerUrl::parse(link);
  return url.match.empty() && url.player_key.empty() ? go::MainMenu{}
                                                     : route_of_link(context_, url);
} catch (const InputError& error) {
  notice_ = Problem{"That link does not work", error.what()};
  return go::MainMenu{};
}

void Client::follow(const Route& route) {
  if (std::holds_alternative<go::Nowhere>(route)) return;
  ui_.redraw();
  std::visit(
      [this]<class Target>(const Target& target) {
        if constexpr (std::is_same_v<Target, go::Quit>) {
          is_quitting_ = true;
        } else if constexpr (std::is_same_v<Target, go::Settings>) {
          settings_.emplace(preferences_, settings_storage_, login_name_);
        } else if constexpr (std::is_same_v<Target, go::Editor>) {
          open_editor();
        } else if constexpr (!std::is_same_v<Target, go::Nowhere>) {
          // The old screen goes first, so that what it has to save is there for the next.
          screen_.reset();
          route_ = target;
          screen_ = open_screen(context_, target);
        }
      },
      route);
}

void Client::open_editor() try {
  context_.local_boards->open_editor();
} catch (const std::runtime_error& error) {
  notice_ = Problem{"The editor cannot be opened", error.what()};
}

void Client::ask_for_password() {
  const auto answer = password_->draw(ui_);
  if (answer == PasswordDialog::Answer::kNone) return;
  Route again = route_;
  if (auto* new_game = std::get_if<go::NewGame>(&again)) new_game->host = password_->server();
  password_.reset();
  follow(answer == PasswordDialog::Answer::kKept ? again : go::MainMenu{});
}

bool Client::draw() {
  const Route route = screen_->draw(settings_ || notice_ || password_);
  if (notice_) {
    if (draw_notice(ui_, *notice_)) notice_.reset();
  } else if (password_) {
    ask_for_password();
  } else if (settings_) {
    if (!settings_->draw(ui_)) settings_.reset();
    apply_preferences();
  }
  if (Ui::pressed_in_field(Key::kF11)) ui_.toggle_fullscreen();
  ui_.set_scale(fitting_scale());
  follow(route);
  return !is_quitting_;
}

}  // namespace redoubt
