# The reverse validator compiles these sources too, so they use nothing but the standard library and
# support/random.hpp.
upsolve_library(values LINKS upsolve_support)
