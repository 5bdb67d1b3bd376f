#include "EaselKernels.h"

#if defined(__x86_64__)

#include <immintrin.h>

#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#define KERNELS_HAVE_AVX2
#define KERNELS_NAME "AVX2"
#include "kernels.h"
#pragma clang attribute pop

const EaselKernels *easelAVX2Kernels(void) {
  return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}

#else

const EaselKernels *easelAVX2Kernels(void) { return NULL; }

#endif
