# The core library, its tests and, under Emscripten, the WebAssembly module.
# Sources are found by folder, so a new file needs no line here.
cmake_minimum_required(VERSION 3.25)
project(uat_lab LANGUAGES CXX)

option(UAT_SANITIZE "Check native code with ASan and UBSan" ON)
option(UAT_FUZZ "Build tests/fuzz with libFuzzer (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cpp/toolchain/libraries.cmake)
include(cpp/toolchain/flags.cmake)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/*.cpp)
file(GLOB_RECURSE binding_sources CONFIGURE_DEPENDS cpp/wasm/*.cpp)
list(REMOVE_ITEM core_sources ${binding_sources})

add_library(uat_core STATIC ${core_sources})
target_include_directories(uat_core PUBLIC cpp)
target_link_libraries(uat_core PUBLIC xsimd)
target_precompile_headers(uat_core PRIVATE ${common_headers})

if(EMSCRIPTEN)
    add_executable(core ${binding_sources})
    target_link_libraries(core PRIVATE uat_core embind)
    target_compile_options(core PRIVATE -Oz)
    target_link_options(core PRIVATE ${module_link_flags})
    target_precompile_headers(core PRIVATE ${common_headers} <emscripten/bind.h>)
endif()

# One executable for each folder of tests/cpp, named test_<folder>; `tests` builds them all.
enable_testing()
file(GLOB support_sources CONFIGURE_DEPENDS tests/cpp/support/*.cpp)
add_library(test_support OBJECT ${support_sources})
target_include_directories(test_support PUBLIC tests/cpp)
target_link_libraries(test_support PUBLIC uat_core doctest::doctest)
target_compile_options(test_support PUBLIC ${test_compile_flags})
target_link_options(test_support PUBLIC ${test_link_flags})

add_custom_target(tests)
file(GLOB test_folders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests/cpp tests/cpp/*)
list(REMOVE_ITEM test_folders support)
foreach(folder IN LISTS test_folders)
    file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/cpp/${folder}/*.cpp)
    if(test_sources)
        add_executable(test_${folder} ${test_sources})
        target_link_libraries(test_${folder} PRIVATE test_support)
        add_dependencies(tests test_${folder})
        add_test(NAME ${folder} COMMAND test_${folder})
    endif()
endforeach()

# Fuzz targets are declared in every build, so that clang-tidy knows their flags.
file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.cpp)
foreach(source IN LISTS fuzz_sources)
    cmake_path(GET source STEM name)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
    target_include_directories(fuzz_${name} PRIVATE tests/cpp)
    target_link_libraries(fuzz_${name} PRIVATE uat_core)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
