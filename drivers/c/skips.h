/*
 * The part of fast-clock.c that the driver of a window steers. It moves the clocks on over time in which the program
 * would only wait, and ends each wait that is then over.
 */

/* A thread's wait, in nanoseconds of the clock that the program sees. It is ended through `condition` or `bell`. */
typedef struct Wait {
  long long end;
  pthread_cond_t *condition;
  pthread_mutex_t *lock;
  int bell;
  long thread;
  int is_listed, is_late, was_rung;
  struct Wait *next;
} Wait;

enum { NO_BELL = -1, FROM_NOW = -1, RETRY_NANOSECONDS = 200000 };

static _Atomic int is_steered;
static Wait *waits;
static pthread_mutex_t list_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_skipped = PTHREAD_COND_INITIALIZER;

/* The wait lasts until `time` on that clock, or for that long if the clock is FROM_NOW. */
static void begin(Wait *wait, clockid_t clock, long long time) {
  if (!is_steered || time <= 0) return;
  wait->thread = syscall(SYS_gettid);
  wait->is_listed = 1;
  pthread_mutex_lock(&list_lock);
  long long length = clock == FROM_NOW ? time : time - shown(clock);
  wait->end = shown(CLOCK_MONOTONIC) + (length < LLONG_MAX / 2 ? length : LLONG_MAX / 2);
  wait->next = waits;
  waits = wait;
  pthread_mutex_unlock(&list_lock);
}

/* Hands on the result of the wait. */
static int finish(Wait *wait, int result) {
  if (!wait->is_listed) return result;
  pthread_mutex_lock(&list_lock);
  Wait **link = &waits;
  while (*link != wait) link = &(*link)->next;
  *link = wait->next;
  pthread_mutex_unlock(&list_lock);
  return result;
}

/* A wait that cannot be ended from outside. No time is skipped while it lasts. */
#define UNSKIPPED(is_timed, call) \
  Wait wait = {.bell = NO_BELL}; \
  begin(&wait, FROM_NOW, is_timed); \
  return finish(&wait, call)

static int can_ring(const Wait *wait) { return wait->condition || wait->bell != NO_BELL; }

static void ring(Wait *wait) {
  if (!wait->condition) {
    wait->was_rung = eventfd_write(wait->bell, 1) == 0;
  } else if (pthread_mutex_trylock(wait->lock) == 0) {
    /* With its lock free, the thread is surely inside the wait, and cannot miss this. */
    wait->was_rung = 1;
    pthread_cond_broadcast(wait->condition);
    pthread_mutex_unlock(wait->lock);
  }
}

/* The system would end a wait too late if a skip came after its start. Gives the time until the next of those. */
static long long ring_late_waits(void) {
  long long now = shown(CLOCK_MONOTONIC), soonest = 3600 * BILLION;
  for (Wait *wait = waits; wait; wait = wait->next) {
    if (!wait->is_late || !can_ring(wait)) continue;
    if (wait->end <= now && !wait->was_rung) ring(wait);
    long long left = wait->end > now ? wait->end - now : RETRY_NANOSECONDS;
    if (!wait->was_rung && left < soonest) soonest = left;
  }
  return soonest;
}

/* The native methods of drivers/java/window/Skips.java. Their first two arguments are of no use here. */
#define NATIVE(name, ...) Java_lifecheck_window_Skips_##name(UNUSED void *java, UNUSED void *type, ##__VA_ARGS__)
#define UNUSED __attribute__((unused))

long long NATIVE(steer) {
  is_steered = 1;
  return syscall(SYS_gettid);
}

long long NATIVE(wakesIn, long long thread) {
  long long left = LLONG_MAX;
  pthread_mutex_lock(&list_lock);
  for (Wait *wait = waits; wait; wait = wait->next) {
    if (wait->thread == thread) left = can_ring(wait) ? wait->end - shown(CLOCK_MONOTONIC) : 0;
  }
  pthread_mutex_unlock(&list_lock);
  return left;
}

void NATIVE(advance, long long length) {
  pthread_mutex_lock(&list_lock);
  skipped += length;
  for (Wait *wait = waits; wait; wait = wait->next) wait->is_late = 1;
  ring_late_waits();
  pthread_cond_signal(&has_skipped);
  pthread_mutex_unlock(&list_lock);
}

void NATIVE(keepRinging) {
  pthread_mutex_lock(&list_lock);
  for (;;) {
    Time now;
    syscall(SYS_clock_gettime, CLOCK_REALTIME, &now);
    Time next = time_of(nanoseconds(&now) + ring_late_waits());
    REAL(pthread_cond_timedwait)(&has_skipped, &list_lock, &next);
  }
}
