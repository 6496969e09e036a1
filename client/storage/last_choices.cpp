#include "client/storage/last_choices.hpp"

#include <fmt/format.h>

#include "common/base/digest.hpp"
#include "common/base/files.hpp"
#include "common/base/toml_table.hpp"
#include "common/protocol/frame_codec.hpp"
#include "common/view/view.hpp"

namespace redoubt {
namespace {

constexpr const char* kWindowFile = "last-window.toml";

/// A server chooses the game's key, so that is not fit for a file's name.
std::string file_of_game(const std::string& game) {
  return fmt::format("last-game-{}.toml", to_hex(sha256(game)).substr(0, 8));
}

void write_if_possible(const Storage& storage, const std::string& name,
                       const std::string& text) try {
  storage.write(name, text);
} catch (const InputError&) {
  return;
}

}  // namespace

std::optional<WindowChoices> LastChoices::window() const try {
  const auto table = TomlTable::parse(storage_.read(kWindowFile).value_or(""), kWindowFile);
  return WindowChoices{static_cast<unsigned>(table.integer("width", 320, 16'384)),
                       static_cast<unsigned>(table.integer("height", 320, 16'384)),
                       table.flag_or("fullscreen", false)};
} catch (const InputError&) {
  return std::nullopt;
}

void LastChoices::keep(const WindowChoices& window) const {
  write_if_possible(storage_, kWindowFile,
                    fmt::format("width = {}\nheight = {}\nfullscreen = {}\n", window.width,
                                window.height, window.is_fullscreen));
}

std::optional<GameChoices> LastChoices::of_game(const std::string& game) const try {
  const std::string file = file_of_game(game);
  const auto table = TomlTable::parse(storage_.read(file).value_or(""), file);
  pb::ClientFrame frame;
  if (decode_frame(table.text("create"), true, frame)) return std::nullopt;
  GameChoices choices{
      frame.create(), {}, static_cast<std::size_t>(table.integer("seats", 0, kMaxSeats))};
  for (const double seat : table.numbers("seats_here")) {
    if (seat >= 0 && seat < kMaxSeats)
      choices.seats_here.push_back(static_cast<std::uint32_t>(seat));
  }
  return choices;
} catch (const InputError&) {
  return std::nullopt;
}

void LastChoices::keep(const GameChoices& choices) const {
  pb::ClientFrame frame;
  *frame.mutable_create() = choices.create;
  write_if_possible(storage_, file_of_game(choices.create.game()),
                    fmt::format("create = {}\nseats = {}\nseats_here = [{}]\n",
                                toml_string(encode_frame(frame, true)), choices.seat_count,
                                fmt::join(choices.seats_here, ", ")));
}

}  // namespace redoubt
