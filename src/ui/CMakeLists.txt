lateral_use_imgui()
add_library(imgui STATIC
  ${imgui_SOURCE}/imgui.cpp ${imgui_SOURCE}/imgui_draw.cpp ${imgui_SOURCE}/imgui_tables.cpp
  ${imgui_SOURCE}/imgui_widgets.cpp ${imgui_SOURCE}/misc/cpp/imgui_stdlib.cpp
  ${imgui_SOURCE}/backends/imgui_impl_opengl3.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE})
target_compile_definitions(imgui PUBLIC
  IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_DISABLE_DEMO_WINDOWS
  IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS ImDrawIdx=unsigned)
if(EMSCRIPTEN)
  target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3)
else()
  find_package(OpenGL REQUIRED)
  target_link_libraries(imgui PUBLIC OpenGL::GL ${CMAKE_DL_LIBS})
endif()

lateral_use_qrcodegen()
add_library(qrcodegen STATIC ${qrcodegen_SOURCE}/c/qrcodegen.c)
target_include_directories(qrcodegen SYSTEM PUBLIC ${qrcodegen_SOURCE}/c)

set(fonts regular.ttf bold.ttf symbols.ttf)
list(TRANSFORM fonts PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(OUTPUT ${fonts}
  COMMAND python ${PROJECT_SOURCE_DIR}/tools/fonts.py ${PROJECT_SOURCE_DIR}/node_modules ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS ${PROJECT_SOURCE_DIR}/tools/fonts.py)

lateral_module(ui USES session PRIVATE imgui qrcodegen)
target_sources(lateral_ui PRIVATE ${fonts})
target_compile_options(lateral_ui PRIVATE
  --embed-dir=${CMAKE_CURRENT_BINARY_DIR} --embed-dir=${PROJECT_SOURCE_DIR}/shaders)
set_property(SOURCE parts/about.cpp PROPERTY COMPILE_DEFINITIONS LATERAL_VERSION="${PROJECT_VERSION}")
