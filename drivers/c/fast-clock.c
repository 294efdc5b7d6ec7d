/*
 * Loaded into a program that pauses, whatever its language. Its clocks run SPEED times as fast, and every wait is
 * shorter by as much, so that its threads and timers keep their order. A window has to be watched, so there SPEED is 1,
 * and its driver skips the pauses instead: see skips.h.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/select.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { CLOCKS = CLOCK_BOOTTIME + 1 };
#define BILLION 1000000000LL

typedef struct timespec Time;

/* The system's own function of this name. */
#define REAL(name) \
  ({ \
    static void *found; \
    (__typeof__(&name))(found ? found : (found = real(#name))); \
  })

static void *real(const char *name) {
  /* Some functions have an older namesake, which dlsym may prefer. */
  void *newer = dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2");
  return newer ? newer : dlsym(RTLD_NEXT, name);
}

static long long nanoseconds(const Time *time) {
  return time->tv_sec < LLONG_MAX / BILLION - 1 ? time->tv_sec * BILLION + time->tv_nsec : LLONG_MAX;
}

static Time time_of(long long count) { return (Time){count / BILLION, count % BILLION}; }

/* What a clock showed when it was first read. A sanitizer reads it before a library may be searched. */
static long long origin(clockid_t clock) {
  static long long origins[CLOCKS];
  Time now;
  if (!origins[clock] && syscall(SYS_clock_gettime, clock, &now) == 0)
    __sync_bool_compare_and_swap(&origins[clock], 0, nanoseconds(&now));
  return origins[clock];
}

static int is_fast(clockid_t clock) { return clock >= 0 && clock < CLOCKS && clock != CLOCK_THREAD_CPUTIME_ID; }

static _Atomic long long skipped;

static Time real_length(const Time *length) { return time_of(nanoseconds(length) / SPEED); }

static int real_milliseconds(int length) { return length > 0 ? (length - 1) / SPEED + 1 : length; }

static Time real_moment(clockid_t clock, const Time *moment) {
  if (!is_fast(clock)) return *moment;
  long long count = origin(clock) + (nanoseconds(moment) - 1 - skipped - origin(clock)) / SPEED + 1;
  return time_of(count > 0 ? count : 0);
}

int clock_gettime(clockid_t clock, Time *now) {
  long long start = is_fast(clock) ? origin(clock) : 0;
  if (syscall(SYS_clock_gettime, clock, now) != 0) return -1;
  if (is_fast(clock)) *now = time_of(start + (nanoseconds(now) - start) * SPEED + skipped);
  return 0;
}

static long long shown(clockid_t clock) {
  Time now;
  clock_gettime(clock, &now);
  return nanoseconds(&now);
}

static long long microseconds(clockid_t clock) { return shown(clock) / 1000; }

#include "skips.h"

int gettimeofday(struct timeval *now, void *zone) {
  long long count = microseconds(CLOCK_REALTIME);
  (void)zone;
  *now = (struct timeval){count / 1000000, count % 1000000};
  return 0;
}

time_t time(time_t *copy) {
  time_t now = microseconds(CLOCK_REALTIME) / 1000000;
  return copy ? *copy = now : now;
}

clock_t clock(void) { return microseconds(CLOCK_PROCESS_CPUTIME_ID); }

int clock_nanosleep(clockid_t clock, int flags, const Time *asked, Time *left) {
  Time time = flags & TIMER_ABSTIME ? real_moment(clock, asked) : real_length(asked);
  UNSKIPPED(1, REAL(clock_nanosleep)(clock, flags, &time, left));
}

int nanosleep(const Time *asked, Time *left) {
  Time length = real_length(asked);
  UNSKIPPED(1, REAL(nanosleep)(&length, left));
}

int usleep(useconds_t length) { UNSKIPPED(1, REAL(usleep)(length / SPEED)); }

unsigned sleep(unsigned length) { return nanosleep(&(Time){length, 0}, NULL) != 0; }

int select(int count, fd_set *in, fd_set *out, fd_set *errors, struct timeval *asked) {
  Time length = asked ? real_length(&(Time){asked->tv_sec, asked->tv_usec * 1000}) : (Time){0, 0};
  UNSKIPPED(asked != NULL, pselect(count, in, out, errors, asked ? &length : NULL, NULL));
}

/* GTK, and with it JavaFX, keeps its timers here. */
int ppoll(struct pollfd *files, nfds_t count, const Time *asked, const sigset_t *signals) {
  Time length = asked ? real_length(asked) : (Time){0, 0};
  if (!is_steered || nanoseconds(&length) <= 0) return REAL(ppoll)(files, count, asked ? &length : NULL, signals);
  Wait wait = {.bell = eventfd(0, EFD_CLOEXEC)};
  struct pollfd all[count + 1];
  memcpy(all, files, count * sizeof *files);
  all[count] = (struct pollfd){.fd = wait.bell, .events = POLLIN};
  begin(&wait, FROM_NOW, nanoseconds(asked));
  int ready = finish(&wait, REAL(ppoll)(all, count + 1, &length, signals));
  if (wait.bell != NO_BELL) close(wait.bell);
  memcpy(files, all, count * sizeof *files);
  return ready > 0 && all[count].revents ? ready - 1 : ready;
}

int poll(struct pollfd *files, nfds_t count, int length) {
  Time asked = time_of(length * 1000000LL);
  return ppoll(files, count, length < 0 ? NULL : &asked, NULL);
}

int epoll_pwait(int set, struct epoll_event *events, int most, int length, const sigset_t *signals) {
  UNSKIPPED(length, REAL(epoll_pwait)(set, events, most, real_milliseconds(length), signals));
}

int epoll_wait(int set, struct epoll_event *events, int most, int length) {
  return epoll_pwait(set, events, most, length, NULL);
}

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *lock, const Time *asked) {
  /* A condition does not tell its clock. One counts from 1970, and the other from the machine's start. */
  clockid_t clock = asked->tv_sec > BILLION ? CLOCK_REALTIME : CLOCK_MONOTONIC;
  Wait wait = {.condition = condition, .lock = lock};
  begin(&wait, clock, nanoseconds(asked));
  Time moment = real_moment(clock, asked);
  int result = finish(&wait, REAL(pthread_cond_timedwait)(condition, lock, &moment));
  return wait.was_rung ? ETIMEDOUT : result;
}

int sem_timedwait(sem_t *semaphore, const Time *asked) {
  Time moment = real_moment(CLOCK_REALTIME, asked);
  UNSKIPPED(1, REAL(sem_timedwait)(semaphore, &moment));
}

#if __GLIBC_PREREQ(2, 30)
int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *lock, clockid_t clock, const Time *asked) {
  Time moment = real_moment(clock, asked);
  UNSKIPPED(1, REAL(pthread_cond_clockwait)(condition, lock, clock, &moment));
}

int sem_clockwait(sem_t *semaphore, clockid_t clock, const Time *asked) {
  Time moment = real_moment(clock, asked);
  UNSKIPPED(1, REAL(sem_clockwait)(semaphore, clock, &moment));
}
#endif
