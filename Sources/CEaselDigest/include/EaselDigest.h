// libmd's SHA-256, behind a header that needs none of its own.
#pragma once

#include <stddef.h>
#include <stdint.h>

/// Writes 32 bytes to `digest`.
void easelSHA256(const void *_Nullable input, size_t length, uint8_t *_Nonnull digest);
