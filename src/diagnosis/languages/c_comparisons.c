/* The hooks of -fsanitize-coverage=trace-cmp; instrument/comparisons.hpp has the protocol. It must
   be valid C++ too, since g++ compiles it as that. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Before GCC 12 no function can be exempt. A hook that compared anything would call itself. */
#if __has_attribute(no_sanitize_coverage)
#define UNTRACED __attribute__((no_sanitize_coverage))

enum { kMostWatched = 40, kSites = 4093, kMostReportsOfASite = 256, kMostReports = 1200 };

static long long watched[kMostWatched];
static int watched_count;
static int reports;
static int reports_of[kSites];
static long long last_of[kSites];

UNTRACED static void note(void* address, long long left, long long right) {
  for (int at = 0; at < watched_count; ++at) {
    if ((left == watched[at]) == (right == watched[at])) continue;
    const int site = (uintptr_t)address % kSites;
    const long long other = left == watched[at] ? right : left;
    if (other == last_of[site] || reports_of[site] == kMostReportsOfASite) return;
    last_of[site] = other;
    ++reports_of[site];
    char text[80];
    const int length =
        snprintf(text, sizeof text, "\n@compared %d %lld %lld\n", site, watched[at], other);
    if (write(2, text, length) < 0 || ++reports == kMostReports) _exit(0);
  }
}

UNTRACED static void note_reals(void* address, double left, double right) {
  if (__builtin_fabs(left) < 9e18 && __builtin_fabs(right) < 9e18) note(address, left, right);
}

UNTRACED __attribute__((constructor(101))) static void watch(int count, char** arguments) {
  for (int at = 4; at < count && watched_count < kMostWatched; ++at)
    watched[watched_count++] = atoll(arguments[at]);
}
#else
#define UNTRACED
#define note(...)
#define note_reals(...)
#endif

/* The compiler declares the operands as unsigned, whatever they were. */
#define HOOK(name, type, noter, true_type)                                 \
  UNTRACED void __sanitizer_cov_trace_##name(type left, type right) {      \
    noter(__builtin_return_address(0), (true_type)left, (true_type)right); \
  }

#ifdef __cplusplus
extern "C" {
#endif
HOOK(cmp2, uint16_t, note, int16_t)
HOOK(const_cmp2, uint16_t, note, int16_t)
HOOK(cmp4, uint32_t, note, int32_t)
HOOK(const_cmp4, uint32_t, note, int32_t)
HOOK(cmp8, uint64_t, note, int64_t)
HOOK(const_cmp8, uint64_t, note, int64_t)
HOOK(cmpf, float, note_reals, float)
HOOK(cmpd, double, note_reals, double)
/* Narrow operands are characters, and the labels of a switch are in the source. */
UNTRACED void __sanitizer_cov_trace_cmp1(uint8_t left, uint8_t right) {}
UNTRACED void __sanitizer_cov_trace_const_cmp1(uint8_t left, uint8_t right) {}
UNTRACED void __sanitizer_cov_trace_switch(uint64_t value, void* labels) {}
#ifdef __cplusplus
}
#endif
