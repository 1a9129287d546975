frogstep_tests(host frogstep::host test_heap)
