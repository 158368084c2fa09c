# What every target that touches Lateral's headers must be compiled with.
add_library(lateral_flags INTERFACE)
target_include_directories(lateral_flags INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_features(lateral_flags INTERFACE cxx_std_23)
# A fused multiply-add rounds once where other machines round twice, which would change the bits.
target_compile_options(lateral_flags INTERFACE -ffp-contract=off -fno-math-errno)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions -Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
elseif(LATERAL_PROGRAMS AND CMAKE_BUILD_TYPE STREQUAL Release)
  # The toolchain's C++ library is newer than most systems', and a graphics driver loads the system's beside it.
  add_link_options(-static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
endif()

# Only the kernels gain from -O3, and they ask for their own unrolling.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Options for Lateral's own code, which fetched sources and outside users are spared.
function(lateral_own_code target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wno-missing-field-initializers
    # GCC's -Wshadow also objects to a constructor's parameter that is named after the member it sets.
    "$<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>"
    # Both compilers take #embed from C23 as an extension.
    "$<IF:$<CXX_COMPILER_ID:GNU>,-Wno-c++26-extensions,-Wno-c23-extensions>"
    $<$<BOOL:${PROJECT_IS_TOP_LEVEL}>:-Werror>)
  target_link_libraries(${target} PRIVATE lateral_headers)
endfunction()
