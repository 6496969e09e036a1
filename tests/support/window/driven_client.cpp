#include "tests/support/window/driven_client.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>

#include <fmt/core.h>

#include "common/system/installation.hpp"

namespace redoubt {
namespace {

std::vector<Landmark> matching(std::vector<Landmark> landmarks, std::string_view pattern) {
  std::erase_if(landmarks, [&](const Landmark& landmark) {
    const std::string label = landmark.kind + ":" + landmark.name;
    return pattern.ends_with('*') ? !label.starts_with(pattern.substr(0, pattern.size() - 1))
                                  : label != pattern;
  });
  return landmarks;
}

}  // namespace

DrivenClient::DrivenClient(int width, int height)
    : home_(folder_.path() / "Işıl Zoë 李雷 O'Neil; --"),
      size_(fmt::format("{}x{}", width, height)),
      desktop_(width, height) {
  write_settings("animation_speed = 0\n");
}

void DrivenClient::write_settings(std::string_view text) const {
  folder_.write(home_.filename() / "config/redoubt/settings.toml", text);
}

void DrivenClient::start(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"redoubt", "--size", size_});
  launch(std::move(arguments));
}

void DrivenClient::start_editor(const std::filesystem::path& board) {
  board.empty() ? launch({"redoubt-editor"}) : launch({"redoubt-map", "edit", board});
}

void DrivenClient::launch(std::vector<std::string> command) {
  const auto landmarks = folder_.path() / "landmarks";
  std::filesystem::remove(landmarks);
  command.insert(command.end(), {"--landmarks", landmarks});
  const auto leaks = checkout() / "tests/support/window/library_leaks.txt";
  program_ = std::make_unique<Program>(
      std::move(command),
      std::map<std::string, std::string>{
          {"DISPLAY", desktop_.name()},
          {"XDG_CONFIG_HOME", home_ / "config"},
          {"XDG_DATA_HOME", home_ / "data"},
          {"USER", "ada"},
          {"ALSOFT_DRIVERS", "null"},
          {"LC_ALL", "C.UTF-8"},
          {"LD_LIBRARY_PATH", program_folder()},
          {"LD_PRELOAD", "libredoubt_keep_libraries.so"},
          // The leak check of g++ 12 can misjudge the thread-local storage of a library that was
          // loaded late, as the OpenGL driver is, and crash. Without the hook it still finds leaks.
          {"ASAN_OPTIONS", "verify_asan_link_order=0:intercept_tls_get_addr=0"},
          {"LSAN_OPTIONS", fmt::format("suppressions=\"{}\"", leaks.string())}});
}

void DrivenClient::stop(int signal) {
  if (signal != 0) program_->process().signal(signal);
  if (const int code = program_->finish(); code != (signal == SIGKILL ? 128 + SIGKILL : 0)) {
    throw std::runtime_error(fmt::format("The client gave {}:\n{}", code, program_->errors()));
  }
}

std::vector<Landmark> DrivenClient::frame() const {
  std::vector<Landmark> landmarks;
  std::ifstream file(folder_.path() / "landmarks");
  for (Landmark next;
       file >> next.where.x >> next.where.y >> next.where.width >> next.where.height >> std::ws;) {
    std::getline(std::getline(file, next.kind, ':'), next.name);
    landmarks.push_back(next);
  }
  return landmarks;
}

std::vector<Landmark> DrivenClient::all(std::string_view pattern) const {
  return matching(frame(), pattern);
}

void DrivenClient::await(std::string_view what, const std::function<bool()>& condition) const {
  bool holds = false;
  eventually([&] {
    holds = condition();
    return holds || program_->process().wait();
  });
  if (holds) return;
  std::string screen;
  for (const Landmark& landmark : frame()) screen += landmark.kind + ":" + landmark.name + " | ";
  throw std::runtime_error(
      fmt::format("Waited in vain for {}.\nOn screen: {}\n{}", what, screen, program_->errors()));
}

std::vector<Landmark> DrivenClient::await_at_rest(std::string_view pattern,
                                                  std::size_t count) const {
  std::vector<Landmark> found;
  await(pattern, [&] {
    const auto landmarks = frame();
    found = matching(landmarks, pattern);
    return found.size() >= count && !matching(landmarks, "idle:").empty();
  });
  return found;
}

Landmark DrivenClient::await(std::string_view pattern) const {
  return await_at_rest(pattern, 1).front();
}

void DrivenClient::await_gone(std::string_view pattern) const {
  await(fmt::format("{} to go", pattern), [&] { return !shows(pattern); });
}

void DrivenClient::click(std::string_view pattern, std::size_t which) const {
  const Patch where = await_at_rest(pattern, which + 1)[which].where;
  desktop_.send({"mousemove", std::to_string(where.x + where.width / 2),
                 std::to_string(where.y + where.height / 2), "click", "1"});
}

void DrivenClient::choose(const std::string& list, const std::string& item,
                          std::size_t which) const {
  click("choice:" + list, which);
  click("item:" + item);
  await_gone("item:*");
}

}  // namespace redoubt
