#include "common/galaxy/star_field.hpp"

#include <algorithm>

namespace redoubt {

StarField::StarField(int width, int height)
    : columns_(width / kSide + 1), rows_(height / kSide + 1), squares_(square_at(0, rows_)) {}

std::optional<StarPoint> StarField::star_within(StarPoint point, int spacing) const {
  const int last_row = std::min((point.y + spacing - 1) / kSide, rows_ - 1);
  const int last_column = std::min((point.x + spacing - 1) / kSide, columns_ - 1);
  const int first_column = std::max(point.x - spacing + 1, 0) / kSide;
  for (int row = std::max(point.y - spacing + 1, 0) / kSide; row <= last_row; ++row) {
    for (int column = first_column; column <= last_column; ++column) {
      const std::optional<StarPoint>& star = squares_[square_at(column, row)];
      if (star && squared_distance(*star, point) < std::int64_t{spacing} * spacing) return star;
    }
  }
  return std::nullopt;
}

}  // namespace redoubt
