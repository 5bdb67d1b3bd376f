// usage: EaselSupervisor PROGRAM [ARGUMENT…]
//
// Runs a program, and kills it and all that it started on SIGTERM or when the parent ends, however
// that ends. A process group would not do: swiftc gives each of its jobs a group of its own.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { cannotRun = 127 };

// Goes on until no child is left, since a process may start another as it is killed.
static void killSession(void) {
  do {
    DIR *processes = opendir("/proc");
    if (!processes) return;
    for (struct dirent *entry; (entry = readdir(processes));) {
      pid_t process = atoi(entry->d_name);
      if (process > 0 && process != getpid() && getsid(process) == getpid()) kill(process, SIGKILL);
    }
    closedir(processes);
  } while (wait(NULL) > 0);
}

int main(int count, char **arguments) {
  if (count < 2) return 2;
  sigset_t awaited, original;
  sigemptyset(&awaited);
  sigaddset(&awaited, SIGTERM);
  sigaddset(&awaited, SIGCHLD);
  sigprocmask(SIG_BLOCK, &awaited, &original);
  pid_t parent = getppid();
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  if (getppid() != parent) return 1;
  setsid();

  pid_t program = fork();
  if (program == 0) {
    sigprocmask(SIG_SETMASK, &original, NULL);
    execvp(arguments[1], arguments + 1);
  }
  if (program <= 0) {
    fprintf(stderr, "cannot run %s: %s", arguments[1], strerror(errno));
    return cannotRun;
  }
  int status;
  while (waitpid(program, &status, WNOHANG) == 0) {
    if (sigwaitinfo(&awaited, NULL) == SIGTERM) {
      killSession();
      return 128 + SIGTERM;
    }
  }
  // A program that crashed may have left jobs behind.
  if (!WIFEXITED(status)) killSession();
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
