option(LATERAL_QUICK_LINK "Link the page in seconds, for development. It is larger and slower" OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lateral_core ${sources})
# The package is of ES modules, and Emscripten's loader is not one.
set_target_properties(lateral_core PROPERTIES SUFFIX .cjs)
target_link_libraries(lateral_core PRIVATE lateral_ui lateral_labs embind)
target_compile_definitions(lateral_core PRIVATE LATERAL_SITE="${LATERAL_SITE}")
target_link_options(lateral_core PRIVATE $<IF:$<BOOL:${LATERAL_QUICK_LINK}>,-O1,-Os> --no-entry
  -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)
lateral_own_code(lateral_core)
include(size.cmake)

set(notices ${PROJECT_BINARY_DIR}/notices.txt)
add_custom_command(OUTPUT ${notices}
  COMMAND python ${PROJECT_SOURCE_DIR}/tools/notices.py ${LATERAL_SOURCES} ${notices}
  DEPENDS ${PROJECT_SOURCE_DIR}/tools/notices.py ${PROJECT_SOURCE_DIR}/pixi.toml ${PROJECT_SOURCE_DIR}/cmake/fetched.cmake)

set(web ${PROJECT_SOURCE_DIR}/web)
set(page ${PROJECT_SOURCE_DIR}/dist/web/index.html)
file(GLOB web_sources CONFIGURE_DEPENDS ${web}/*)
# Newer syntax, such as nested CSS, is rewritten for the browsers of 2023.
set(oldest chrome111,firefox113,safari16.4)
add_custom_command(OUTPUT ${page}
  COMMAND ${PROJECT_SOURCE_DIR}/node_modules/.bin/esbuild ${web}/main.js ${web}/style.css --bundle --minify
    --target=${oldest} --alias:lateral-core=$<TARGET_FILE:lateral_core> --outdir=. --log-level=warning
  COMMAND python ${PROJECT_SOURCE_DIR}/tools/page.py ${web}/index.html style.css main.js lateral_core.wasm ${notices}
    ${page}
  DEPENDS lateral_core ${notices} ${web_sources} ${PROJECT_SOURCE_DIR}/tools/page.py)
add_custom_target(page DEPENDS ${page})
