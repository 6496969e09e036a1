// The jobs of redoubt-admin. Each prints its result and returns the exit code.
#pragma once

#include <cstdint>
#include <string>

namespace redoubt {

struct AdminOptions {
  std::string data_dir = "redoubt-data";
  bool json = false;
};

struct SelfplayOptions {
  std::string game;
  std::string board;
  std::int64_t matches = 10;
  std::int64_t seed = 1;
  std::string levels;
};

int list_matches(const AdminOptions& options);
int show_match(const AdminOptions& options, const std::string& code);
int verify_stored_match(const AdminOptions& options, const std::string& code);
int run_selfplay(const AdminOptions& options, const SelfplayOptions& selfplay);

}  // namespace redoubt
