frogstep_library(room PUBLIC frogstep::arena frogstep::replay frogstep::bots)
set_target_properties(frogstep_room PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
