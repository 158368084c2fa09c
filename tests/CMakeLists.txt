add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC lateral_flags)
add_custom_target(unit_tests)

# One doctest program for each folder, built natively and as WebAssembly.
function(lateral_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(test_${name} ${sources})
  list(TRANSFORM ARGN PREPEND lateral_)
  target_link_libraries(test_${name} PRIVATE test_main lateral_${name} ${ARGN})
  target_include_directories(test_${name} PRIVATE .)
  target_compile_options(test_${name} PRIVATE -O1)
  lateral_own_code(test_${name})
  if(EMSCRIPTEN)
    # The package is of ES modules, and Emscripten's loader is not one.
    set_target_properties(test_${name} PROPERTIES SUFFIX .cjs)
    target_link_options(test_${name} PRIVATE -O1 -sEXIT_RUNTIME -sNODERAWFS)
  endif()
  add_dependencies(unit_tests test_${name})
endfunction()

lateral_tests(base)

lateral_tests(numerics)

lateral_tests(io)

lateral_tests(figure)

lateral_tests(lab)

lateral_tests(masks)

lateral_tests(experts experiment)


lateral_tests(ui labs)
lateral_tests(experiment labs)

lateral_tests(lesson session labs)

lateral_tests(session labs)

if(NOT EMSCRIPTEN)
  add_subdirectory(fuzz)
  add_subdirectory(random)
  # The example is built as a project of its own by its test, and here for clang-tidy.
  add_library(example OBJECT example/main.cpp)
  target_link_libraries(example PRIVATE lateral_experiment)
endif()
