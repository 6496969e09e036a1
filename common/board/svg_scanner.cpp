#include "common/board/svg_scanner.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/numbers.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

/// What the unit after a number multiplies it by, to give user units or degrees.
double unit_factor(SvgScanner& scanner) {
  constexpr std::array<std::pair<std::string_view, double>, 12> kUnits{
      {{"px", 1},
       {"in", 96},
       {"cm", 96 / 2.54},
       {"mm", 96 / 25.4},
       {"pt", 96 / 72.0},
       {"pc", 16},
       {"em", 16},
       {"ex", 8},
       {"deg", 1},
       {"grad", 0.9},
       {"rad", 1 / kRadiansPerDegree},
       {"turn", 360}}};
  for (const auto& [unit, factor] : kUnits) {
    if (scanner.skip(unit)) return factor;
  }
  return 1;
}

double next_length(SvgScanner& scanner, double whole) {
  const double value = scanner.number();
  return value * (scanner.skip("%") ? whole / 100 : unit_factor(scanner));
}

/// The numbers in a transform's brackets, of which there must be `fewer` or `more`.
std::vector<double> arguments(SvgScanner& scanner, std::size_t fewer, std::size_t more) {
  scanner.letter("(", "'('");
  std::vector<double> values;
  while (values.size() < fewer || (values.size() < more && scanner.at_number())) {
    const double value = scanner.number();
    values.push_back(value * unit_factor(scanner));
  }
  if (values.size() != fewer && values.size() != more) scanner.expected("a number");
  scanner.letter(")", "')'");
  return values;
}

Affine next_transform(SvgScanner& scanner) {
  const auto slope = [&] { return std::tan(arguments(scanner, 1, 1)[0] * kRadiansPerDegree); };
  if (scanner.skip("matrix")) {
    const auto v = arguments(scanner, 6, 6);
    return {v[0], v[1], v[2], v[3], v[4], v[5]};
  }
  if (scanner.skip("translate")) {
    const auto v = arguments(scanner, 1, 2);
    return Affine::translation({v[0], v.size() > 1 ? v[1] : 0});
  }
  if (scanner.skip("scale")) {
    const auto v = arguments(scanner, 1, 2);
    return Affine::scaling(v.front(), v.back());
  }
  if (scanner.skip("rotate")) {
    const auto v = arguments(scanner, 1, 3);
    const Point pivot = v.size() > 1 ? Point{v[1], v[2]} : Point{};
    return Affine::translation(pivot) * Affine::rotation(v[0] * kRadiansPerDegree) *
           Affine::translation(pivot * -1);
  }
  if (scanner.skip("skewX")) return {.c = slope()};
  if (scanner.skip("skewY")) return {.b = slope()};
  if (scanner.skip("none")) return {};
  scanner.expected("matrix, translate, scale, rotate, skewX or skewY");
}

}  // namespace

void check_range(Point point) {
  const bool in_range = std::abs(point.x) <= kFarthest && std::abs(point.y) <= kFarthest;
  if (!in_range) throw InputError(fmt::format("A coordinate is beyond {:g}.", kFarthest));
}

SvgScanner::SvgScanner(std::string_view text) : rest_(text), size_(text.size()) { advance(0); }

void SvgScanner::advance(std::size_t count) {
  const auto pass_spaces = [&] {
    while (count < rest_.size() && static_cast<unsigned char>(rest_[count]) <= ' ') ++count;
  };
  pass_spaces();
  if (count < rest_.size() && rest_[count] == ',') ++count;
  pass_spaces();
  rest_.remove_prefix(count);
}

bool SvgScanner::at_number() const {
  if (done()) return false;
  const char next = rest_.front();
  return (next >= '0' && next <= '9') || next == '.' || next == '-' || next == '+';
}

double SvgScanner::number() {
  if (!at_number() || rest_.starts_with("+-")) expected("a number");
  double value = 0;
  const auto [end, error] = read_number(rest_.substr(rest_.front() == '+' ? 1 : 0), value);
  if (error != std::errc{} || !std::isfinite(value)) expected("a number");
  if (std::abs(value) > kFarthest) expected(fmt::format("a number no larger than {:g}", kFarthest));
  advance(end - rest_.data());
  return value;
}

Point SvgScanner::point() {
  const double x = number();
  return {x, number()};
}

bool SvgScanner::flag() { return letter("01", "an arc's flag, 0 or 1,") == '1'; }

char SvgScanner::letter(std::string_view letters, std::string_view meaning) {
  if (done() || letters.find(rest_.front()) == std::string_view::npos) expected(meaning);
  const char found = rest_.front();
  advance(1);
  return found;
}

bool SvgScanner::skip(std::string_view word) {
  const auto folded = [](unsigned char letter) { return std::tolower(letter); };
  if (!std::ranges::equal(rest_.substr(0, word.size()), word, {}, folded, folded)) return false;
  advance(word.size());
  return true;
}

void SvgScanner::expected(std::string_view what) const {
  constexpr std::size_t kShown = 12;
  throw InputError(
      fmt::format("Expected {} at character {}, but found {}.", what, size_ - rest_.size() + 1,
                  done() ? "the end" : "'" + printable(rest_.substr(0, kShown)) + "'"));
}

std::vector<double> parse_numbers(std::string_view text) {
  std::vector<double> values;
  for (SvgScanner scanner(text); !scanner.done();) values.push_back(scanner.number());
  return values;
}

double parse_length(std::string_view text, double whole) {
  SvgScanner scanner(text);
  const double value = next_length(scanner, whole);
  if (!scanner.done()) scanner.expected("a unit such as px or mm");
  return value;
}

Affine parse_transform(std::string_view text) {
  Affine all;
  for (SvgScanner scanner(text); !scanner.done();) {
    all = all * next_transform(scanner);
    for (const Point column : {Point{all.a, all.b}, {all.c, all.d}, {all.e, all.f}}) {
      check_range(column);
    }
  }
  return all;
}

Point parse_origin(std::string_view text, const Box& box) {
  SvgScanner scanner(text);
  if (scanner.done()) return box.low;
  const Point size = box.size();
  Point origin = size * 0.5;
  for (int part = 0; part < 2 && !scanner.done(); ++part) {
    if (scanner.skip("left")) {
      origin.x = 0;
    } else if (scanner.skip("right")) {
      origin.x = size.x;
    } else if (scanner.skip("top")) {
      origin.y = 0;
    } else if (scanner.skip("bottom")) {
      origin.y = size.y;
    } else if (!scanner.skip("center")) {
      const auto axis = part == 0 ? &Point::x : &Point::y;
      origin.*axis = next_length(scanner, size.*axis);
    }
  }
  return box.low + origin;
}

}  // namespace redoubt
