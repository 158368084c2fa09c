# The header-only libraries: CLI11, doctest, Eigen, fast_float, fmt, nlohmann_json, utfcpp and xxHash.
find_path(LATERAL_PREFIX_INCLUDE fast_float/fast_float.h
  PATHS $ENV{CONDA_PREFIX}/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_library(lateral_headers INTERFACE)
# With -isystem, the prefix's GLFW header would shadow Emscripten's.
target_compile_options(lateral_headers INTERFACE -idirafter${LATERAL_PREFIX_INCLUDE})
target_include_directories(lateral_headers SYSTEM INTERFACE ${LATERAL_PREFIX_INCLUDE}/eigen3)
# Eigen would otherwise order its sums by the processor's cache sizes, and metrics would vary between machines.
target_compile_definitions(lateral_headers INTERFACE EIGEN_NO_CPUID)
target_link_libraries(lateral_flags INTERFACE lateral_headers)

add_library(lateral_highway INTERFACE)
if(EMSCRIPTEN)
  target_compile_definitions(lateral_highway INTERFACE HWY_COMPILE_ONLY_STATIC)
else()
  find_package(hwy REQUIRED)
  find_package(Threads REQUIRED)
  target_link_libraries(lateral_highway INTERFACE hwy::hwy Threads::Threads)
  # One target for each vector width. The others add nothing that these kernels use.
  target_compile_definitions(lateral_highway INTERFACE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2)")
endif()

include(${CMAKE_CURRENT_LIST_DIR}/fetch.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/fetched.cmake)
