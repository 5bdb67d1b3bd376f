#define _GNU_SOURCE
#include "EaselCrash.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>

enum { mostFrames = 128 };

static int output;
static const char *const *fatalErrorMessage;
// A stack that has overflowed cannot run the handler.
static char handlerStack[1 << 16];

static void writeLine(const char *line, int length, int capacity) {
  send(output, line, length < capacity ? length : capacity - 1, MSG_DONTWAIT | MSG_NOSIGNAL);
}

static void report(int number) {
  void *frames[mostFrames];
  char line[4352];
  int count = backtrace(frames, mostFrames);
  // The first two frames are this handler and the kernel's return from it.
  for (int index = 2; index < count; index++) {
    Dl_info place;
    if (!dladdr(frames[index], &place)) continue;
    // Every frame but the one that crashed is at the instruction after its call.
    size_t offset = (char *)frames[index] - (char *)place.dli_fbase - (index > 2);
    writeLine(line, snprintf(line, sizeof line, "frame %zx %s\n", offset, place.dli_fname), sizeof line);
  }
  if (fatalErrorMessage && *fatalErrorMessage) {
    writeLine(line, snprintf(line, sizeof line, "message %s", *fatalErrorMessage), sizeof line);
  }
  raise(number);
}

void easelReportCrashes(int descriptor) {
  output = descriptor;
  const char *const *(*messageBuffer)(void) = dlsym(RTLD_DEFAULT, "swift_getFatalErrorMessageBuffer");
  fatalErrorMessage = messageBuffer ? messageBuffer() : NULL;
  // The first call loads the unwinder, which is not safe in a handler.
  void *frame;
  backtrace(&frame, 1);
  sigaltstack(&(stack_t){.ss_sp = handlerStack, .ss_size = sizeof handlerStack}, NULL);
  struct sigaction action = {.sa_handler = report, .sa_flags = SA_ONSTACK | SA_RESETHAND};
  const int numbers[] = {SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGABRT, SIGFPE};
  for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) {
    sigaction(numbers[index], &action, NULL);
  }
}
