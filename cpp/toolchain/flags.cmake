# Compiler and linker flags.

# Proofs count every rounding, so no operation may be fused or reordered.
add_compile_options(-ffp-contract=off -fno-fast-math)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wimplicit-fallthrough
                    -Wfloat-conversion -Wno-missing-field-initializers -Werror=return-type)

# Reading these takes longer than compiling most files.
set(common_headers <algorithm> <array> <cmath> <coroutine> <memory> <optional> <span> <string>
                   <vector>)

if(EMSCRIPTEN)
    # Every engine with SIMD also has bulk memory and these conversions.
    set(extensions -msimd128 -mbulk-memory -mnontrapping-fptoint -fwasm-exceptions)
    add_compile_options(-O2 -flto ${extensions})
    add_compile_definitions(NDEBUG)
    # Never link with -Oz: it chooses a smaller pow, which is too inaccurate for the proofs.
    # With memory growth a failed allocation throws std::bad_alloc instead of aborting.
    add_link_options(-O2 -flto ${extensions} -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
                     -sSTACK_SIZE=1MB -sWASM_BIGINT)
    # The page downloads every byte, so what runs once for each formula or call is compiled for size.
    file(GLOB cold_sources CONFIGURE_DEPENDS cpp/lesson/*.cpp cpp/target/parse/*.cpp)
    foreach(name compile common_denominator functions germ holes overflow split tape_builder)
        list(APPEND cold_sources cpp/target/${name}.cpp)
    endforeach()
    set_source_files_properties(${cold_sources} cpp/proof/working_domain.cpp PROPERTIES
                                COMPILE_OPTIONS -Oz SKIP_PRECOMPILE_HEADERS ON)
    # The caller supplies the compiled module, so the glue needs nothing from its surroundings
    # and the same text runs in a page, a worker and Node.
    set(module_link_flags
        --no-entry -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=web
        -sINCOMING_MODULE_JS_API=instantiateWasm -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
        -sTEXTDECODER=2 --emit-tsd=core.d.ts)
    set(test_compile_flags -O1 -fno-lto)
    set(test_link_flags -sENVIRONMENT=node -sEXIT_RUNTIME)
    # Node must read the test programs as CommonJS, whatever package the build folder lies in.
    file(WRITE ${PROJECT_BINARY_DIR}/package.json "{ \"type\": \"commonjs\" }\n")
    return()
endif()

# g++ knows no clang::trivial_abi.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-attributes>)
if(NOT CMAKE_BUILD_TYPE)
    add_compile_options(-O1 -g1)
endif()
if(UAT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(UAT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
