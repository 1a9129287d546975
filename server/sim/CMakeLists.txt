frogstep_library(sim)

# One translation unit, so that the compiler inlines a ray into the rule that casts it.
set_target_properties(frogstep_sim PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
