#include "server/app/run_server.hpp"
#include "smugglers/game.hpp"

int main(int argc, char** argv) {
  return redoubt::run_server(argc, argv, {redoubt::smugglers::entry()});
}
