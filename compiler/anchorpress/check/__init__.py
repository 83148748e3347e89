"""The rules, and the runs of computations that some of them rest on."""
