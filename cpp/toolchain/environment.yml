# The pinned toolchain. Emscripten 3.1.58 needs this Binaryen to link at -O3.
channels:
  - conda-forge
dependencies:
  - emscripten=3.1.58
  - binaryen=117
  - clang=19
  - clang-tools=19
  - cmake>=3.25
  - ninja
  - doctest=2.5
  - xsimd=14.2
