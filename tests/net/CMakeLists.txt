frogstep_tests(net frogstep::net OPTIMISED)
set_target_properties(net_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
