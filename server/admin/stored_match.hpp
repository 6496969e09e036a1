// One match of the database, and its seats, by the names that an admin typed.
#pragma once

#include <memory>
#include <string>

#include "server/admin/commands.hpp"
#include "server/store/report_reader.hpp"

namespace redoubt {

/// Throws InputError if there is no such match.
Header header_of(ReportReader& reader, const std::string& typed_code);

struct StoredMatch {
  /// From here on the reader shows one moment, though the server may be writing.
  /// Throws InputError if there is no such match, and DamagedSave if it cannot be read.
  StoredMatch(ReportReader& reader, const std::string& typed_code,
              const std::vector<GameEntry>& games);

  /// By its number, or by its side's key or name. Throws UsageError.
  Seat seat_named(const std::string& typed) const;

  Header header;
  std::shared_ptr<const Ruleset> ruleset;
  StepReader steps;
};

/// A seat that a person holds.
struct HeldSeat {
  std::string code;
  Seat seat{};
  std::string player;
};

/// Throws InputError or UsageError.
HeldSeat held_seat(const AdminOptions& options, const std::string& code, const std::string& typed);

}  // namespace redoubt
