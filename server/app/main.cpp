#include "server/app/run_server.hpp"
#include "server/games/games.hpp"

int main(int argc, char** argv) {
  return redoubt::run_server(argc, argv, redoubt::built_in_games());
}
