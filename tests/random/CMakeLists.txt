# It has its own copy of ImGui, with the assertions that a release leaves out.
get_target_property(imgui_sources imgui SOURCES)
add_library(imgui_asserting OBJECT ${imgui_sources})
target_link_libraries(imgui_asserting PRIVATE imgui)
target_compile_options(imgui_asserting PRIVATE -UNDEBUG -O1)

find_package(glfw3 REQUIRED)
add_executable(test_random actions_test.cpp)
target_link_libraries(test_random PRIVATE test_main imgui_asserting lateral_ui lateral_labs glfw)
target_include_directories(test_random PRIVATE ..)
lateral_own_code(test_random)
