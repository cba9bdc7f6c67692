# What LAN Games is built from, on Linux, Windows and macOS. micromamba reads it as it is.
# After "apt:" stand the same things' names on Debian, which packaging/install-packages reads.
# Windows and macOS bring their own compilers: Visual Studio's and Apple's.
# conda-forge has uchardet only for Linux; elsewhere packaging/cmake/Uchardet.cmake builds it.
channels:
  - conda-forge
dependencies:
  - sel(linux): gxx >=12      # apt: g++
  - sel(linux): binutils
  - sel(linux): libgl-devel   # apt: libgl-dev
  - sel(linux): libegl-devel
  - sel(unix): ccache         # apt: ccache
  - cmake >=3.25              # apt: cmake
  - ninja                     # apt: ninja-build
  - qt6-main >=6.4            # apt: qt6-base-dev qt6-svg-dev qt6-websockets-dev qt6-qpa-plugins libqt6sql6-sqlite qt6-tools-dev qt6-l10n-tools qt6-translations-l10n fonts-inter
  - qt6-multimedia >=6.4      # apt: qt6-multimedia-dev
  - libboost-headers >=1.74   # apt: libboost1.81-dev
  - libiconv
  - openssl >=3,<4            # apt: libssl-dev
  - rapidjson                 # apt: rapidjson-dev
  - sel(linux): uchardet      # apt: libuchardet-dev
  - zstd                      # apt: libzstd-dev
