#include <hwy/nanobenchmark.h>

#include <cstdint>

// As it loads, Highway 1.0.3 spends 5 ms in this function to calibrate a benchmarking timer that
// upsolve never uses. That is longer than a small input takes, and the program's definition wins.
std::uint64_t hwy::platform::TimerResolution() { return 1; }
