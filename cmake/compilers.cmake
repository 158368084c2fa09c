# Stops with a clear message if the compiler is too old for the C++23 and the #embed that Lateral uses.
# The native programs are built by GCC. Clang builds the page, as part of Emscripten, and the fuzzers.
set(oldest_GNU 16)
set(oldest_Clang 21)
set(oldest ${oldest_${CMAKE_CXX_COMPILER_ID}})
if(NOT oldest OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS oldest)
  message(FATAL_ERROR
    "Lateral needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, or newer, but ${CMAKE_CXX_COMPILER} is "
    "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CMAKE_CXX_COMPILER, or build with ./run, which "
    "installs the right compiler.")
endif()
