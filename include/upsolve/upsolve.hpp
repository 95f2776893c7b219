#pragma once

// Every solver. Each one reads its arguments in place, keeps no state, knows nothing of a judge's
// limits, and throws std::invalid_argument on arguments that make no sense.

#include "upsolve/arma.hpp"
#include "upsolve/grid.hpp"
#include "upsolve/lab.hpp"
#include "upsolve/pipe.hpp"
#include "upsolve/rain.hpp"
#include "upsolve/sensors.hpp"
#include "upsolve/toto.hpp"
