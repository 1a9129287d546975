frogstep_library(replay PUBLIC frogstep::codec PRIVATE frogstep::arena)
