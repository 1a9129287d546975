pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

add_executable(load_floor floor.cpp)
target_link_libraries(load_floor PRIVATE frogstep::host PkgConfig::sodium)
set_target_properties(load_floor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
