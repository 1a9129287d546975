frogstep_tests(room frogstep::room)
set_target_properties(room_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
