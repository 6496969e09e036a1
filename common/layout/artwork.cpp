#include "common/layout/artwork.hpp"

#include <fmt/core.h>

#include "common/board/drawing.hpp"
#include "common/geometry/outline.hpp"

namespace redoubt {
namespace {

/// Adds `weight` to each pixel of a row for the share of it that the span covers.
void cover(std::vector<double>& row, Span span, double weight) {
  const auto width = static_cast<double>(row.size());
  const double left = std::clamp(span.left, 0.0, width);
  const double right = std::clamp(span.right, 0.0, width);
  for (auto pixel = static_cast<std::size_t>(left); static_cast<double>(pixel) < right; ++pixel) {
    const auto x = static_cast<double>(pixel);
    row[pixel] += weight * (std::min(right, x + 1) - std::max(left, x));
  }
}

/// Coverage is exact along each of several lines through a row of pixels.
Mask mask_of(const Outline& outline, int size) {
  const int lines = std::clamp(512 / size, 4, 16);
  Mask mask;
  mask.reserve(static_cast<std::size_t>(size) * size);
  std::vector<double> row;
  for (int y = 0; y < size; ++y) {
    row.assign(size, 0.5);  // So that cutting off the fraction rounds.
    for (int line = 0; line < lines; ++line) {
      for (const Span span : outline.spans_at(y + (line + 0.5) / lines)) {
        cover(row, span, 255.0 / lines);
      }
    }
    for (const double coverage : row) mask.push_back(static_cast<std::uint8_t>(coverage));
  }
  return mask;
}

/// What the file paints, with its page in the middle of a square of `size`.
Outline read_silhouette(const std::string& svg, const std::string& source, int size) {
  Findings findings;
  const Drawing drawing(svg, source, findings);
  std::vector<Figure> figures = drawing.all_but({}, findings);
  findings.throw_errors();
  if (figures.empty()) throw InputError(fmt::format("{}: It has no filled shape.", source));
  const Box page = drawing.page();
  const double scale = size / std::max(page.size().x, page.size().y);
  if (!std::isfinite(scale)) throw InputError(fmt::format("{}: Its page is empty.", source));
  std::vector<Ring> rings;
  for (Figure& figure : figures) {
    for (Polygon& polygon : figure.shape) std::ranges::move(polygon, std::back_inserter(rings));
  }
  for (Ring& ring : rings) {
    for (Point& point : ring) point = (point - page.middle()) * scale + Point{0.5, 0.5} * size;
  }
  return Outline(rings);
}

}  // namespace

Mask mask_of_svg(const std::string& svg, const std::string& source, int size) {
  return mask_of(read_silhouette(svg, source, size), size);
}

std::map<std::string, Mask> load_artwork(const std::filesystem::path& folder, int size) {
  constexpr int kLargest = 4096;
  if (size < 1 || size > kLargest) {
    throw InputError(fmt::format("Artwork is 1 to {} pixels wide, not {}.", kLargest, size));
  }
  std::map<std::string, Mask> masks;
  try {
    for (const auto& group : std::filesystem::directory_iterator(folder)) {
      if (!group.is_directory()) continue;
      for (const std::filesystem::path& file : std::filesystem::directory_iterator(group)) {
        if (file.extension() != ".svg" || file.filename().string().starts_with('.')) continue;
        masks[group.path().filename().string() + '/' + file.stem().string()] =
            mask_of_svg(read_file(file), file.string(), size);
      }
    }
  } catch (const std::filesystem::filesystem_error& fault) {
    throw InputError(fmt::format("{}: The artwork cannot be read: {}.", folder.string(),
                                 fault.code().message()));
  }
  return masks;
}

}  // namespace redoubt
