// Reads the numbers, lengths and transforms in SVG attributes. Faults throw InputError.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "common/geometry/affine.hpp"

namespace redoubt {

/// No number may be larger, which keeps every sum and product of a few of them finite.
inline constexpr double kFarthest = 1e12;

/// Throws InputError for a point beyond `kFarthest`, or an undefined one.
void check_range(Point point);

/// A cursor in an attribute. Each read also passes the spaces and comma that follow.
class SvgScanner {
 public:
  explicit SvgScanner(std::string_view text);

  bool done() const { return rest_.empty(); }
  bool at_number() const;

  double number();
  Point point();
  /// An arc's flag, which needs no space after it.
  bool flag();
  /// One of `letters`.
  char letter(std::string_view letters, std::string_view meaning);
  /// Passes `word` if it comes next, in either letter case.
  bool skip(std::string_view word);

  [[noreturn]] void expected(std::string_view what) const;

 private:
  void advance(std::size_t count);

  std::string_view rest_;
  std::size_t size_;
};

std::vector<double> parse_numbers(std::string_view text);

/// In user units. A percentage is a share of `whole`.
double parse_length(std::string_view text, double whole);

Affine parse_transform(std::string_view text);

/// A `transform-origin`, whose keywords and percentages refer to `box`.
Point parse_origin(std::string_view text, const Box& box);

}  // namespace redoubt
