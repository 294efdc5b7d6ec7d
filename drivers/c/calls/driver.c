/*
 * Calls a student's C or C++ and reports what it gave. src/languages/library.ts defines the protocol. Names and types
 * are gone from a built program, so each call comes with the number of its caller, and with a value for each parameter.
 */
#define _DEFAULT_SOURCE
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lifecheck-calls.h"
#include "json.h"
#include "values.h"
#include "caller.h"

enum { ERRORS_KEPT = 1 << 14 };

static FILE *questions;

/* Before any of the student's code runs. That code reads nothing, and prints to nowhere. */
__attribute__((constructor(101))) static void take_standard_streams(void) {
  questions = fdopen(dup(STDIN_FILENO), "r");
  answers = fdopen(dup(STDOUT_FILENO), "w");
  nowhere = fopen("/dev/null", "r+");
  if (!questions || !answers || !nowhere) abort();
  dup2(fileno(nowhere), STDIN_FILENO);
  dup2(fileno(nowhere), STDOUT_FILENO);
}

/* The signal has the calls in progress printed, as for a crash. */
static void note_exit(void) {
  if (progress->stage != CALLING) return;
  progress->stage = EXITED;
  raise(SIGPROF);
}

/* Each question starts from the code as it was loaded, and takes its changes with it when it ends. */
static void answer_in_child(json question) {
  json edit = json_member(question, "edit");
  int is_watched = json_member(question, "watched") != NULL;
  double seconds = json_number(json_member(question, "cpuSeconds"));
  struct itimerval limit = {{0, 0}, {(time_t)seconds, (suseconds_t)((seconds - (double)(time_t)seconds) * 1e6)}};
  struct sigaction on_crash;
  if (edit) setenv("LIFECHECK_EDIT", json_text(edit), 1);
  if (!is_watched && sigaction(SIGSEGV, NULL, &on_crash) == 0) sigaction(SIGPROF, &on_crash, NULL);
  setitimer(ITIMER_PROF, &limit, NULL);
  atexit(note_exit);
  symbols[0] = (int)json_number(json_member(question, "dead"));
  symbols[1] = (int)json_number(json_member(question, "alive"));
  rows_now = (size_t)json_number(json_member(question, "rows"));
  columns_now = (size_t)json_number(json_member(question, "columns"));
  for (json one = json_first(json_member(question, "calls")); one && may_go_on; one = json_next(one)) carry_out(one);
  if (is_watched) destroy_objects();
  progress->stage = DONE;
  /* The sanitizer looks for leaks on the way out. */
  if (json_member(question, "leaks")) exit(0);
  _Exit(0);
}

/* The end of what the child prints on standard error says how it crashed. */
static void add_errors(struct text *out, int descriptor) {
  static char last[ERRORS_KEPT];
  size_t count = 0;
  FILE *errors = fdopen(descriptor, "r");
  if (!errors) abort();
  setvbuf(errors, NULL, _IONBF, 0);
  for (size_t more; (more = fread(last + count % ERRORS_KEPT, 1, ERRORS_KEPT - count % ERRORS_KEPT, errors)) > 0;) {
    count += more;
  }
  fclose(errors);
  for (size_t index = count > ERRORS_KEPT ? count - ERRORS_KEPT : 0; index < count; index++) {
    add_escaped(out, last[index % ERRORS_KEPT]);
  }
}

static void answer(json question) {
  static struct text ending;
  int errors[2], status;
  fprintf(answers, "\n@lifecheck {\"id\":%.0f,\"values\":[", json_number(json_member(question, "id")));
  fflush(answers);
  progress->stage = PREPARING;
  /* A student may well have something of their own called `pipe`, `read` or `close`, so none of those is used. */
  pid_t child = socketpair(AF_UNIX, SOCK_STREAM, 0, errors) == 0 ? fork() : -1;
  if (child < 0) abort();
  if (child == 0) {
    dup2(errors[1], STDERR_FILENO);
    answer_in_child(question);
  }
  fclose(fdopen(errors[1], "w"));
  ending.length = 0;
  add(&ending, "null],\"errors\":\"");
  add_errors(&ending, errors[0]);
  waitpid(child, &status, 0);
  add(&ending, "\",\"stage\":%d,\"signal\":%d}", (int)progress->stage, WIFSIGNALED(status) ? WTERMSIG(status) : 0);
  fprintf(answers, "%s\n", ending.bytes);
  fflush(answers);
}

int main(void) {
  static struct text question;
  progress = mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (progress == MAP_FAILED) abort();
  for (int byte; (byte = fgetc(questions)) != EOF;) {
    add_byte(&question, byte);
    if (byte != '\n') continue;
    answer(question.bytes);
    question.length = 0;
  }
  _Exit(0);
}
