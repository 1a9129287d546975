find_package(benchmark REQUIRED)

add_executable(replay_bench replay_bench.cpp)
target_link_libraries(replay_bench PRIVATE frogstep::replay frogstep::arena frogstep::bots benchmark::benchmark_main)
set_target_properties(replay_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
