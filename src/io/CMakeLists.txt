# zlib is compiled from source for every target, so that the page and the native programs pack the same bytes.
lateral_use_zlib()
file(GLOB zlib_sources ${zlib_SOURCE}/*.c)
add_library(lateral_zlib STATIC ${zlib_sources})
set_target_properties(lateral_zlib PROPERTIES UNITY_BUILD OFF)
target_include_directories(lateral_zlib SYSTEM PUBLIC ${zlib_SOURCE})
# A project that uses Lateral may link a zlib of its own. Z_PREFIX renames every symbol of this copy except z_errmsg.
target_compile_definitions(lateral_zlib PUBLIC Z_PREFIX PRIVATE z_errmsg=lateral_z_errmsg)
# Computing the CRC's tables at first use keeps them out of the page.
target_compile_definitions(lateral_zlib PRIVATE DYNAMIC_CRC_TABLE)

lateral_use_stb()
lateral_module(io USES base PRIVATE lateral_zlib)
target_include_directories(lateral_io SYSTEM PUBLIC ${stb_SOURCE})
