cmake_minimum_required(VERSION 4.4)
project(example LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(lateral GIT_REPOSITORY ${LATERAL_URL} GIT_TAG ${LATERAL_TAG} EXCLUDE_FROM_ALL)
FetchContent_MakeAvailable(lateral)

add_executable(example main.cpp)
set_target_properties(example PROPERTIES CXX_SCAN_FOR_MODULES OFF)
target_link_libraries(example PRIVATE lateral::experiment lateral::labs)
