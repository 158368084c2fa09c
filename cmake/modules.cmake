# Compiles the sources of each of a target's folders as one file when CMAKE_UNITY_BUILD is on, as it is in the presets.
# Most of a small file's compile time goes on the standard headers, so this is more than twice as fast.
function(lateral_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  # GCC takes a source that is included in a group for a header, whose types must not be in an unnamed namespace.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    # A file that configures a library with macros, as Highway's kernels do, must be compiled alone. So must a masks
    # rule, so that a copy of one compiles without renaming its private functions.
    file(STRINGS ${source} configures_library REGEX "^#define (HWY_TARGET_INCLUDE|STB_|JSON_)")
    if(NOT configures_library AND NOT group STREQUAL rules)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# Makes the library lateral::<name> from every source under src/<name>.
function(lateral_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  list(TRANSFORM arg_USES PREPEND lateral_)
  add_library(lateral_${name} STATIC ${sources})
  add_library(lateral::${name} ALIAS lateral_${name})
  target_link_libraries(lateral_${name} PUBLIC lateral_flags ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  lateral_own_code(lateral_${name})
  lateral_group_by_folder(lateral_${name})
endfunction()
