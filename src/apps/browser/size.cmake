# The page must stay under 1 MB gzipped, so code that neither trains nor measures is compiled for size.
foreach(target imgui lateral_core lateral_experiment lateral_io lateral_lesson lateral_session lateral_ui lateral_zlib md4c
    qrcodegen)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()

set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB descriptions CONFIGURE_DEPENDS ${src}/*/figures/*.cpp ${src}/*/*/parameters.cpp
  ${src}/*/claims.cpp ${src}/*/lab.cpp ${src}/*/parameters.cpp ${src}/*/presets.cpp ${src}/base/text.cpp)
set_property(SOURCE ${descriptions} DIRECTORY ${PROJECT_SOURCE_DIR} APPEND PROPERTY COMPILE_OPTIONS -Oz)
