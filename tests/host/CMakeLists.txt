frogstep_tests(host frogstep::host)
