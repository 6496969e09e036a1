#include "tests/support/window/virtual_desktop.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

// Positions among the big-endian words that open an XWD file.
constexpr std::size_t kHeaderBytes = 0;
constexpr std::size_t kByteOrder = 7;
constexpr std::size_t kBytesPerRow = 12;
constexpr std::size_t kColourCount = 19;
constexpr std::size_t kBytesPerColour = 12;

std::uint32_t word_at(const std::string& bytes, std::size_t at, bool is_big_endian) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < 4; ++i)
    word = word << 8 | static_cast<std::uint8_t>(bytes.at(at + (is_big_endian ? i : 3 - i)));
  return word;
}

}  // namespace

VirtualDesktop::VirtualDesktop(int width, int height)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", fmt::format("{}x{}x24", width, height),
               "-fbdir", folder_.path(), "-nolisten", "tcp", "-noreset", "-nocursor"}) {
  eventually([&] { return server_.output().ends_with('\n') || server_.process().wait(); });
  if (!server_.output().ends_with('\n')) throw std::runtime_error("No Xvfb:\n" + server_.errors());
  name_ = fmt::format(":{}", trimmed(server_.output()));
}

void VirtualDesktop::send(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  Program tool(std::move(arguments), {{"DISPLAY", name_}, {"LC_ALL", "C.UTF-8"}});
  if (tool.finish() != 0) throw std::runtime_error("xdotool failed:\n" + tool.errors());
}

std::vector<std::uint32_t> VirtualDesktop::pixels(const Patch& patch) const {
  const std::string dump = read_file(folder_.path() / "Xvfb_screen0");
  const auto field = [&](std::size_t at) -> std::size_t { return word_at(dump, 4 * at, true); };
  const std::size_t start = field(kHeaderBytes) + field(kColourCount) * kBytesPerColour;
  std::vector<std::uint32_t> found;
  for (int y = patch.y; y < patch.y + patch.height; ++y) {
    for (int x = patch.x; x < patch.x + patch.width; ++x) {
      const std::size_t at = start + field(kBytesPerRow) * y + std::size_t{4} * x;
      found.push_back(word_at(dump, at, field(kByteOrder) != 0) & 0xFF'FFFF);
    }
  }
  return found;
}

}  // namespace redoubt
