#include <sha2.h>

#include "EaselDigest.h"

void easelSHA256(const void *input, size_t length, uint8_t *digest) {
  SHA2_CTX context;
  SHA256Init(&context);
  SHA256Update(&context, input, length);
  SHA256Final(digest, &context);
}
