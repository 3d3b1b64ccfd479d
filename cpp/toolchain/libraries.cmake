# The two header libraries: an installed copy if it is new enough, else the pinned release.
include(FetchContent)

# Headers suit every platform, so a cross build may take them from the host.
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH)

function(find_or_fetch package version target repository tag include_folder)
    find_package(${package} ${version} CONFIG QUIET)
    if(TARGET ${target})
        return()
    endif()
    message(STATUS "Fetching ${package} ${tag}")
    # SOURCE_SUBDIR names no folder: only the headers are wanted, not the library's own build.
    FetchContent_Declare(${package} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON
                         SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${package})
    FetchContent_GetProperties(${package} SOURCE_DIR source)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${source}/${include_folder})
endfunction()

find_or_fetch(doctest 2.5 doctest::doctest https://github.com/doctest/doctest.git v2.5.2 .)
find_or_fetch(xsimd 14.2 xsimd https://github.com/xtensor-stack/xsimd.git 14.2.0 include)
