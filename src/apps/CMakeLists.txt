set(LATERAL_SITE "" CACHE STRING "The public address of the page, which Share puts before its links")

if(EMSCRIPTEN)
  add_subdirectory(browser)
else()
  add_subdirectory(cli)
  add_subdirectory(desktop)
endif()
