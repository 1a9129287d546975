frogstep_tests(sim frogstep::arena)
