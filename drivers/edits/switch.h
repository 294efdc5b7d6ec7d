/* Chooses among the edits that are built into a copy of a student's file. See src/languages/editing.ts. */
#ifndef LIFECHECK_SWITCH
#define LIFECHECK_SWITCH

/* Declared under other names, because <stdlib.h> would take names that a student may have used. */
#define LIFECHECK_TEXT(name) #name
#define LIFECHECK_SYMBOL(prefix, name) __asm__(LIFECHECK_TEXT(prefix) name)
extern char *lifecheck_getenv(const char *) LIFECHECK_SYMBOL(__USER_LABEL_PREFIX__, "getenv");
extern long lifecheck_strtol(const char *, char **, int) LIFECHECK_SYMBOL(__USER_LABEL_PREFIX__, "strtol");
extern void lifecheck_exit(int) LIFECHECK_SYMBOL(__USER_LABEL_PREFIX__, "_exit");

static long lifecheck_edit = -1, lifecheck_allowed, lifecheck_turns;

static __inline__ long lifecheck_chosen(void) {
  if (lifecheck_edit < 0) {
    char *given = lifecheck_getenv("LIFECHECK_EDIT");
    lifecheck_edit = given ? lifecheck_strtol(given, &given, 10) : 0;
    lifecheck_allowed = given ? lifecheck_strtol(given, &given, 10) : 0;
  }
  return lifecheck_edit;
}

static __inline__ int lifecheck_turn(void) {
  lifecheck_chosen();
  if (lifecheck_allowed > 0 && ++lifecheck_turns > lifecheck_allowed) lifecheck_exit(1);
  return 1;
}

static __inline__ int lifecheck_among(long first, long last) {
  if (lifecheck_chosen() < first || lifecheck_chosen() > last) return 0;
  if (lifecheck_allowed < 0) lifecheck_exit(1);
  return lifecheck_turn();
}

#endif
