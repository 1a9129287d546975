find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tick_bench ${sources})
target_link_libraries(tick_bench PRIVATE frogstep::cli frogstep::test_support test_heap benchmark::benchmark box2d::box2d)
set_target_properties(tick_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
