"""Makes a system's downloads in build/dist/ from a finished build. `./run dist` calls it."""

import argparse
import hashlib
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
DIST = BUILD / "dist"
FONTS = Path("/usr/share/fonts/opentype/inter")

# Every desktop has these, and its OpenGL driver may need newer ones than ours.
SYSTEM_LIBRARY = re.compile(
    r"(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|GL|GLX|GLdispatch|X11|Xau|Xdmcp|Xext"
    r"|xcb|xcb-shm|bsd|md|expat|ffi|z))\.so.*")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def cached(build: Path, variable: str) -> str:
    cache = (build / "CMakeCache.txt").read_text()
    return str(re.findall(rf"^{variable}:\w+=(.*)", cache, re.MULTILINE)[0])


def install(build: Path, folder: Path) -> Path:
    """Returns the folder for the libraries' licences."""
    for component in "server", "client":
        output_of("cmake", "--install", build, "--prefix", folder, "--component", component,
                  "--strip")
    (folder / "share/redoubt/fonts").mkdir()
    for weight in "Regular", "SemiBold":
        shutil.copy(FONTS / f"Inter-{weight}.otf", folder / "share/redoubt/fonts")
    licences = folder / "share/doc/redoubt/licences"
    # Debian's notices refer to these.
    shutil.copytree("/usr/share/common-licenses", licences / "common-licenses")
    return licences


def package_of(file: Path) -> str:
    """dpkg may list a file under /lib or under /usr/lib."""
    return output_of("dpkg-query", "--search", f"*/{file.parent.name}/{file.name}").split(":")[0]


def bundle_libraries(folder: Path) -> set[str]:
    """Returns the Debian packages that they come from."""
    programs = list((folder / "bin").iterdir())
    needed = set(re.findall(r"(\S+) => (/\S+)", output_of("ldd", *programs)))
    packages = set()
    for name, path in needed:
        if not SYSTEM_LIBRARY.fullmatch(name):
            shutil.copy(path, folder / "lib" / name)
            output_of("patchelf", "--set-rpath", "$ORIGIN", folder / "lib" / name)
            packages.add(package_of(Path(path).resolve()))
    output_of("patchelf", "--set-rpath", "$ORIGIN/../lib", *programs)
    return packages


def make_linux(build: Path, folder: Path) -> None:
    licences = install(build, folder)
    # These name paths that only the Debian packages have.
    for unused in "lib/systemd", "share/applications", "share/icons":
        shutil.rmtree(folder / unused)
    compiled_in = {"fonts-inter", "libcli11-dev", "libexpected-dev", "libfast-float-dev",
                   "libimgui-dev", "libstb-dev", "libtomlplusplus-dev", "libxxhash-dev",
                   "nlohmann-json3-dev", package_of(Path("/usr/include/boost/version.hpp"))}
    packages = sorted(bundle_libraries(folder) | compiled_in)
    for package in packages:
        shutil.copy(f"/usr/share/doc/{package}/copyright", licences / package)
    sources = output_of("dpkg-query", "--show", "--showformat",
                        "${Package}: ${source:Package} ${source:Version}\\n", *packages)
    (licences / "SOURCES").write_text(f"The Debian source package of each:\n\n{sources}")
    output_of("tar", "--create", "--gzip", "--owner=0", "--group=0", "--sort=name", "--file",
              DIST / f"{folder.name}.tar.gz", "--directory", folder.parent, folder.name)


def make_windows(build: Path, folder: Path) -> None:
    licences = install(build, folder)
    shutil.copytree(cached(build, "REDOUBT_LICENCES"), licences, dirs_exist_ok=True)
    shutil.make_archive(str(DIST / folder.name), "zip", folder.parent, folder.name)
    output_of("makensis", "-WX", f"-DVERSION={cached(build, 'CMAKE_PROJECT_VERSION')}",
              f"-DFILES={folder}", f"-DICON={build}/redoubt.ico",
              f"-DOUTPUT={DIST}/{folder.name}-setup.exe", HERE / "windows/installer.nsi")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=["linux", "windows"])
    system = parser.parse_args().system
    build = BUILD / ("release" if system == "linux" else "windows")
    DIST.mkdir(exist_ok=True)
    for old in DIST.glob(f"redoubt-*-{system}-*"):
        old.unlink()
    with tempfile.TemporaryDirectory() as scratch:
        name = f"redoubt-{cached(build, 'CMAKE_PROJECT_VERSION')}-{system}-x86_64"
        (make_linux if system == "linux" else make_windows)(build, Path(scratch, name))
    (DIST / "SHA256SUMS").write_text("".join(
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
        for file in sorted(DIST.glob("redoubt-*"))))
    print(*sorted(DIST.glob(f"{name}*")), sep="\n")


if __name__ == "__main__":
    main()
