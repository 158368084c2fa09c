if(NOT EMSCRIPTEN)
  add_subdirectory(cli)
endif()
