#include "common/board/findings.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace redoubt {

void Findings::error(std::string_view where, std::string_view message) {
  errors.push_back(printable(fmt::format("{}: {}", where, message)));
}

void Findings::warn(std::string_view where, std::string_view message) {
  warnings.push_back(printable(fmt::format("{}: {}", where, message)));
}

void Findings::throw_errors() const {
  if (!errors.empty()) throw InputError(fmt::format("{}", fmt::join(errors, "\n")));
}

}  // namespace redoubt
