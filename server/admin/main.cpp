#include "server/admin/run_admin.hpp"
#include "server/games/games.hpp"

int main(int argc, char** argv) {
  return redoubt::run_admin(argc, argv, redoubt::built_in_games());
}
