/* The runtime of an instrumented C or C++ build; prober.hpp has the protocol. With UPSOLVE_FILL
   it only fills fresh memory. It must be valid C++ too, since g++ compiles it as that. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#ifdef UPSOLVE_FILL

/* The linker sends malloc here. glibc's own fill, M_PERTURB, skips small blocks that it reuses. */
#ifdef __cplusplus
extern "C" {
#endif
void* __real_malloc(size_t size);
void* __wrap_malloc(size_t size) {
  void* block = __real_malloc(size);
  return block ? memset(block, UPSOLVE_FILL, size) : block;
}
#ifdef __cplusplus
}
#endif

#else

enum { kSampleMilliseconds = 4, kSlots = 1 << 16 };

unsigned upsolve_edit;
unsigned upsolve_reports;
static char probe;
static long milliseconds_left;
static volatile unsigned current;
static char is_reported[kSlots];

static void report(unsigned before, unsigned line) {
  char text[48];
  if (write(2, text, snprintf(text, sizeof text, "\n@upsolve %u %u\n", before, line)) < 0) return;
}

unsigned upsolve_at(unsigned line) {
  const unsigned slot = (current * 1021 + line) % kSlots;
  if (probe == 'b' && !is_reported[slot]) report(current, line);
  is_reported[slot] = 1;
  current = line;
  return 1;
}

static void tick(int signal) {
  if (probe == 's') report(0, current);
  milliseconds_left -= kSampleMilliseconds;
  if (milliseconds_left < 0) _exit(128 + signal);
}

__attribute__((constructor(101))) static void start(int count, char** arguments) {
  if (count < 4) return;
  upsolve_edit = atoi(arguments[1]);
  probe = arguments[2][0];
  upsolve_reports = probe != 'n';
  milliseconds_left = atol(arguments[3]);
  const struct itimerval timer = {{0, 1000 * kSampleMilliseconds}, {0, 1000 * kSampleMilliseconds}};
  signal(SIGPROF, tick);
  setitimer(ITIMER_PROF, &timer, NULL);
}

#endif
