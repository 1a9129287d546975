frogstep_tests(replay frogstep::replay frogstep::arena)
