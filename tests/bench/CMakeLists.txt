find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)

add_executable(tick_bench tick_bench.cpp box2d_scene.cpp)
target_include_directories(tick_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(tick_bench PRIVATE frogstep::arena frogstep::bots benchmark::benchmark_main box2d::box2d)
set_target_properties(tick_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
