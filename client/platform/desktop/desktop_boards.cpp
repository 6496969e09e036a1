#include "client/platform/desktop/desktop_boards.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/platform/desktop/private_files.hpp"
#include "common/base/digest.hpp"
#include "common/base/text.hpp"
#include "common/board/board_file.hpp"
#include "common/system/installation.hpp"

namespace redoubt {
namespace {

/// A server passes over hidden files, and takes only printable names.
std::string board_name_for(const std::filesystem::path& source) {
  const std::string stem = (source.has_filename() ? source : source.parent_path()).stem().string();
  return stem.empty() || stem.starts_with('.') || !is_printable(stem) ? "Map" : stem;
}

}  // namespace

std::filesystem::path DesktopBoards::first_folder() const {
  auto variables = process_variables();
  std::error_code absent;
  for (const char* name : {"USERPROFILE", "HOME"}) {
    const std::filesystem::path home = variables[name];
    if (!is_directory(home, absent)) continue;
    return is_directory(home / "Downloads", absent) ? home / "Downloads" : home;
  }
  return std::filesystem::current_path(absent);
}

std::filesystem::path DesktopBoards::trial_file(std::string_view ending) const {
  return trial_->path / (name_ + std::string(ending));
}

void DesktopBoards::begin_import(const std::filesystem::path& source, const std::string& game,
                                 const std::optional<std::string>& layer) try {
  run_.reset();
  imported_.reset();
  trial_.emplace();
  name_ = board_name_for(source);
  std::vector<std::string> command{sibling_program("redoubt-map").string(), "import", "--json",
                                   "--game=" + game, "--out=" + trial_file(".toml").string()};
  if (!layer || !layer->empty()) command.push_back(layer ? "--layer=" + *layer : "--guess-layer");
  command.insert(command.end(), {"--", source.string()});
  run_.emplace(std::move(command));
  await_import();
} catch (const std::runtime_error& error) {
  imported_ = ImportedMap{error.what()};
}

void DesktopBoards::await_import() {
  if (!run_) return;
  const auto exit_code = run_->wait();
  if (!exit_code) return timer_.after(Milliseconds(30), [this] { await_import(); });
  imported_ = read_import(*exit_code);
  run_.reset();
  on_change_();
}

ImportedMap DesktopBoards::read_import(int exit_code) const try {
  const std::string output = run_->output();
  if (exit_code != 0) {
    return {trimmed(output).empty() ? fmt::format("redoubt-map stopped with code {}.", exit_code)
                                    : std::string(trimmed(output))};
  }
  const auto result = nlohmann::json::parse(output.substr(0, output.find('\n')));
  return {"", std::make_shared<const pb::Board>(load_board(trial_file(".toml"))),
          result.at("layers").get<std::vector<std::string>>(),
          result.at("layer").get<std::string>(),
          result.at("warnings").get<std::vector<std::string>>()};
} catch (const std::exception& error) {
  return {error.what()};
}

std::string DesktopBoards::keep_imported() {
  const std::string drawing = read_file(trial_file(".svg"));
  const std::string sheet = read_file(trial_file(".toml"));
  // No other board has this key, and adding a map twice gives one board.
  std::string key = fmt::format("{}-{}", name_, to_hex(sha256(drawing + sheet)).substr(0, 6));
  if (!std::filesystem::exists(folder_ / (key + ".toml"))) {
    write_private_file(folder_ / (key + ".svg"), drawing);
    write_private_file(folder_ / (key + ".toml"), sheet);
  }
  return key;
}

void DesktopBoards::open_editor() { start_detached({sibling_program("redoubt-editor").string()}); }

}  // namespace redoubt
