frogstep_library(replay PUBLIC frogstep::codec)
