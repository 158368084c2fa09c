cmake_minimum_required(VERSION 3.28)
project(lateral VERSION 0.1.0 LANGUAGES C CXX)

option(LATERAL_PROGRAMS "Build the programs and tests as well as the core libraries" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(cmake/flags.cmake)
include(cmake/libraries.cmake)
include(cmake/modules.cmake)

# Each folder may use only those above it.
lateral_module(base)
lateral_module(numerics USES base PUBLIC lateral_highway)
lateral_module(io USES base)
lateral_use_stb()
target_include_directories(lateral_io SYSTEM PUBLIC ${stb_SOURCE})
lateral_module(figure USES base)
lateral_module(lab USES numerics io figure)
lateral_module(masks USES lab)

lateral_module(experts USES lab)

lateral_module(experiment USES lab)
add_subdirectory(src/lesson)
lateral_module(session USES experiment lesson)
lateral_module(labs USES masks experts)

if(LATERAL_PROGRAMS)
  add_subdirectory(src/ui)
  add_subdirectory(src/apps)
  add_subdirectory(tests)
endif()
