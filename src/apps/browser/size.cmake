# The page must stay small, so code that neither trains nor measures is compiled for size.
foreach(target imgui lateral_core lateral_experiment lateral_io lateral_lesson lateral_session lateral_settings
    lateral_ui lateral_zlib md4c qrcodegen)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()

# The labs' figures folders are compiled as unity files, whose options must be set on those files.
set(figures ${PROJECT_BINARY_DIR}/CMakeFiles/lateral_masks.dir ${PROJECT_BINARY_DIR}/CMakeFiles/lateral_experts.dir)
list(TRANSFORM figures APPEND /Unity/unity_figures_cxx.cxx)
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB declarations CONFIGURE_DEPENDS
  ${src}/*/claims.cpp ${src}/*/lab.cpp ${src}/*/parameters.cpp ${src}/*/presets.cpp ${src}/base/text.cpp)
set_property(SOURCE ${figures} ${declarations} DIRECTORY ${PROJECT_SOURCE_DIR} APPEND PROPERTY COMPILE_OPTIONS -Oz)
