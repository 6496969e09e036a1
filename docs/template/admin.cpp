#include "server/admin/run_admin.hpp"
#include "smugglers/game.hpp"

int main(int argc, char** argv) {
  return redoubt::run_admin(argc, argv, {redoubt::smugglers::entry()});
}
