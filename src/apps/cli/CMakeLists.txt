file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lateral ${sources})
target_link_libraries(lateral PRIVATE lateral_session lateral_labs)
target_compile_definitions(lateral PRIVATE LATERAL_VERSION="${PROJECT_VERSION}")
set_target_properties(lateral PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/dist/bin)
# CLI11 and the JSON library take most of a minute to optimise, and only read options and print lists.
set_source_files_properties(main.cpp listings.cpp PROPERTIES COMPILE_OPTIONS -Og)
lateral_own_code(lateral)
