#define TWICE(n) (FACTOR * (n))
