# shellcheck shell=bash
# What the set-up scripts of the browser client and of Windows share. Each builds its libraries from
# Debian 12's sources, once, in the user's cache, and needs no privileges. A run that is interrupted
# resumes, and two runs take turns.

cross=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# begin_set_up PLATFORM
# Sets `cache` and `sources`. Ends the script if the cache was made by today's recipe.
begin_set_up() {
  platform=$cross/../$1
  cache=${XDG_CACHE_HOME:-$HOME/.cache}/redoubt/$1
  apt_state=$cache/apt
  sources=$cache/sources
  mkdir -p "$sources"
  exec 9>"$cache/lock"
  flock 9
  recipe=$(cat "$cross"/{sources.sh,libraries.cmake} \
    "$platform"/{set-up,toolchain.cmake,libraries/CMakeLists.txt} | sha256sum)
  if [[ -f $cache/recipe && $(<"$cache/recipe") == "$recipe" ]]; then exit 0; fi
  rm -rf "$cache/recipe" "$apt_state"
}

private_apt() {
  apt-get -qq -o Dir::Etc::sourcelist="$apt_state/sources.list" -o Dir::Etc::sourceparts=- \
    -o Dir::State::lists="$apt_state/lists" -o Dir::Cache="$apt_state/cache" \
    -o APT::Sandbox::User="$(id -un)" -o APT::Update::Error-Mode=any "$@"
}

# Reads the lists of the mirror that apt uses into a folder of our own, unless this run has.
read_package_lists() {
  [[ ! -d $apt_state ]] || return 0
  local mirror key="[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]"
  # shellcheck disable=SC2016 # apt expands it.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' \
    'Identifier: Packages' | sed -n 1p)
  if [[ -z $mirror ]]; then
    echo "apt knows no mirror of Debian. Is this Debian, and has \`apt-get update\` been run?" >&2
    exit 1
  fi
  mkdir -p "$apt_state"/{lists/partial,cache,downloads}
  printf '%s\n' "deb $key $mirror trixie main" "deb-src $key $mirror bookworm main" \
    >"$apt_state/sources.list"
  private_apt -o Acquire::Languages=none update
}

# unpack_source PACKAGE [--tar-only]
# With --tar-only it takes the authors' release, without Debian's patches.
unpack_source() {
  local folder=$sources/$1
  [[ ! -d $folder ]] || return 0
  read_package_lists
  cd "$apt_state/downloads" || exit
  private_apt source --download-only --only-source "$@" >/dev/null
  rm -rf "$folder.part"
  if (($# > 1)); then
    mkdir "$folder.part"
    tar -xf "$1"_*.orig.tar.* -C "$folder.part" --strip-components=1 --no-same-owner
  else
    dpkg-source -q --no-check --no-copy -x "$1"_*.dsc "$folder.part" # apt has checked it.
  fi
  mv "$folder.part" "$folder"
}

# finish_set_up BUILD_TYPE
finish_set_up() {
  local package
  for package in fmtlib freetype geos imgui libsodium protobuf pugixml utf8proc; do
    unpack_source "$package"
  done
  unpack_source qr-code-generator --tar-only
  cd "$cache" || exit
  rm -rf "$apt_state"
  echo "Building libraries in $cache. This takes some minutes, once." >&2
  # From a copy, so that every checkout continues the same build.
  cp "$cross/libraries.cmake" "$platform"/{toolchain.cmake,libraries/CMakeLists.txt} "$sources"
  cmake -S "$sources" -B "$cache/objects" -G Ninja --toolchain "$sources/toolchain.cmake" \
    -D CMAKE_BUILD_TYPE="$1" -Wno-dev -Wno-deprecated --log-level=WARNING >/dev/null
  CCACHE_DISABLE=1 cmake --build "$cache/objects" --parallel "$(nproc)"
  cmake --install "$cache/objects" --prefix "$cache/libraries" >/dev/null
  echo "$recipe" >"$cache/recipe"
}
