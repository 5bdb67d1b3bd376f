#include "EaselKernels.h"

#define KERNELS_NAME "portable"
#include "kernels.h"

const EaselKernels *easelPortableKernels(void) { return &kernels; }
