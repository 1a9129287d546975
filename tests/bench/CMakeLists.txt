find_package(benchmark REQUIRED)

add_executable(tick_bench tick_bench.cpp)
target_link_libraries(tick_bench PRIVATE frogstep::arena frogstep::bots benchmark::benchmark_main)
set_target_properties(tick_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
