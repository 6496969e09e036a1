# The browser client's libraries. ../set-up builds this project beside their unpacked sources.
cmake_minimum_required(VERSION 3.25)
project(RedoubtWebLibraries LANGUAGES C CXX)

include(libraries.cmake)

# Only SHA-256, ChaCha20, hexadecimal and random bytes. sodium_init() would need every cipher.
target_sources(sodium PRIVATE ${sodium}/crypto_hash/sha256/cp/hash_sha256_cp.c
  ${sodium}/crypto_stream/chacha20/ref/chacha20_ref.c
  ${sodium}/crypto_stream/chacha20/stream_chacha20.c ${sodium}/randombytes/randombytes.c
  ${sodium}/sodium/codecs.c ${sodium}/sodium/core.c ${sodium}/sodium/utils.c)

install(FILES ${EMSCRIPTEN_ROOT_PATH}/../doc/emscripten/copyright
  DESTINATION licences RENAME emscripten)
