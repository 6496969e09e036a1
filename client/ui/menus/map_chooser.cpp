#include "client/ui/menus/map_chooser.hpp"

#include <array>

#include "client/ui/kit/text_field.hpp"
#include "client/ui/menus/page.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

namespace fs = std::filesystem;

bool is_plain_folder(const fs::path& path) {
  std::error_code absent;
  return fs::is_directory(path, absent) && !fs::exists(path / "polygons.txt", absent) &&
         !fs::exists(path / "map/polygons.txt", absent);
}

bool may_be_a_map(const fs::directory_entry& entry) {
  constexpr std::array kEndings{".svg", ".geojson", ".json", ".zip"};
  std::error_code absent;
  return entry.is_directory(absent) ||
         std::ranges::count(kEndings, name_key(entry.path().extension().string())) > 0;
}

}  // namespace

void MapChooser::list(const fs::path& folder) {
  folder_ = folder.has_filename() || !folder.has_relative_path() ? folder : folder.parent_path();
  typed_ = printable(folder_.string());
  entries_.clear();
  std::error_code error;
  for (fs::directory_iterator each(folder_, error); !error && each != fs::end(each);
       each.increment(error)) {
    const std::string name = printable(each->path().filename().string());
    if (!name.starts_with('.') && may_be_a_map(*each))
      entries_.push_back({is_plain_folder(each->path()), name, each->path()});
  }
  std::ranges::sort(entries_, {}, [](const Entry& entry) {
    return std::pair(entry.is_folder, name_key(entry.name));
  });
}

std::optional<fs::path> MapChooser::open(const fs::path& path) {
  if (!is_plain_folder(path)) return picked_ = path;
  list(path);
  return std::nullopt;
}

std::optional<fs::path> MapChooser::draw(Ui& ui) {
  std::optional<fs::path> wanted;
  const ButtonLook up{.height = row_height(ui),
                      .icon = "up",
                      .icon_only = true,
                      .enabled = folder_.has_relative_path()};
  if (button(ui, "The folder above", up)) wanted = folder_.parent_path();
  ImGui::SameLine();
  if (text_field(ui, "Path", typed_, {"A folder or a file"}).is_entered) {
    // Windows copies a path with quotes round it.
    std::string path(trimmed(typed_));
    std::erase(path, '"');
    wanted = (folder_ / path).lexically_normal();
  }
  ImGui::BeginChild("entries");
  if (entries_.empty()) text(ui, "There is no map in this folder.", Type::kBody, theme::kMuted);
  for (const Entry& entry : entries_) {
    ImGui::PushID(&entry);
    if (ImGui::Selectable("##entry", entry.path == picked_, 0, {0, ui.px(22)})) wanted = entry.path;
    if (ImGui::IsItemVisible()) {
      ui.mark(entry.is_folder ? "folder" : "map", entry.name, item_rect());
      draw_text(*ImGui::GetWindowDrawList(),
                *ui.fonts().font(entry.is_folder ? Type::kBody : Type::kStrong),
                {item_rect().low.x + ui.px(8), item_rect().middle().y},
                entry.is_folder ? theme::kMuted : theme::kText,
                entry.is_folder ? entry.name + "/" : entry.name, {0, 0.5F});
    }
    ImGui::PopID();
  }
  ImGui::EndChild();
  if (!wanted) return std::nullopt;
  ui.redraw();
  return open(*wanted);
}

}  // namespace redoubt
