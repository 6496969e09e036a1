#include "common/base/numbers.hpp"

#include <fast_float/fast_float.h>

namespace redoubt {

std::from_chars_result read_number(std::string_view text, double& value) {
  const auto [rest, error] =
      fast_float::from_chars(std::to_address(text.begin()), std::to_address(text.end()), value);
  return {rest, error};
}

}  // namespace redoubt
