/*
 * What the driver and the generated callers share. It comes before a student's file, so it includes nothing, and every
 * name has a prefix. src/languages/c/calls/callers.ts writes the callers.
 */
#ifndef LIFECHECK_CALLS
#define LIFECHECK_CALLS
#ifdef __cplusplus
extern "C" {
#endif

enum lifecheck_kind {
  LIFECHECK_OTHER,
  LIFECHECK_NOTHING,
  LIFECHECK_INTEGER,
  LIFECHECK_ENUMERATION,
  LIFECHECK_REAL,
  LIFECHECK_FLAG,
  LIFECHECK_CHARACTER,
  LIFECHECK_OBJECT,
  LIFECHECK_POINTER,
  LIFECHECK_ARRAY,
  LIFECHECK_LIST
};

/* What the compiler knows of a type. Only C++ fills in the functions. */
struct lifecheck_type {
  int kind;
  int is_const;
  /* False for an array whose length is another parameter. */
  int is_fixed;
  unsigned long size;
  /* Of an array, or of a list that cannot grow. 0 if the declaration does not say. */
  unsigned long length;
  const struct lifecheck_type *item;
  void *(*make)(unsigned long count);
  void (*destroy)(void *made);
  void (*resize)(void *list, unsigned long count);
  unsigned long (*count)(void *list);
  /* An item of a list. Those of a vector<bool> have no address, so `set_flag` writes them. */
  void *(*at)(void *list, unsigned long index);
  void (*set_flag)(void *list, unsigned long index, int flag);
};

/* The callers, by their numbers. */
extern void (*const lifecheck_callers[])(void);
extern const int lifecheck_caller_count;
void lifecheck_flush(void);

/* A caller asks for each argument, calls the student's code if `lifecheck_begin` says so, and hands over the result. */
void *lifecheck_argument(int index, const struct lifecheck_type *type);
long lifecheck_number(int index);
void *lifecheck_object(void);
int lifecheck_begin(const struct lifecheck_type *result);
/* `destroy` is given for a result that was made with `new`, and is the driver's to delete. */
void lifecheck_end(void *result, void (*destroy)(void *));

#ifdef __cplusplus
}
#else

/* A type that depends on a parameter is worked out when the code runs, so its sample must have an address. */
extern void *lifecheck_sample[];
#define LIFECHECK_A(T) (*(T *)lifecheck_sample)
#define LIFECHECK_IS(T, U) __builtin_types_compatible_p(T, U)
#define LIFECHECK_CLASS(T) __builtin_classify_type(LIFECHECK_A(T))
#define LIFECHECK_POINTS(T) (LIFECHECK_CLASS(T) == __builtin_classify_type((char *)0))
#define LIFECHECK_IS_ARRAY(T) (LIFECHECK_POINTS(T) && !LIFECHECK_IS(T, __typeof__(((void)0, LIFECHECK_A(T)))))
#define LIFECHECK_ITEM(T) __typeof__(*__builtin_choose_expr(LIFECHECK_POINTS(T), LIFECHECK_A(T), (char *)0))

/* An enum cannot be told from the unsigned int that it stands for. */
#define LIFECHECK_KIND(T) \
  (LIFECHECK_IS_ARRAY(T) ? LIFECHECK_ARRAY \
   : LIFECHECK_POINTS(T) ? LIFECHECK_POINTER \
   : LIFECHECK_IS(T, _Bool) ? LIFECHECK_FLAG \
   : LIFECHECK_IS(T, unsigned) ? LIFECHECK_ENUMERATION \
   : LIFECHECK_IS(T, float) || LIFECHECK_IS(T, double) ? LIFECHECK_REAL \
   : LIFECHECK_CLASS(T) != __builtin_classify_type(0) ? LIFECHECK_OTHER \
   : sizeof(T) == 1 ? LIFECHECK_CHARACTER \
                    : LIFECHECK_INTEGER)

#define LIFECHECK_LEVEL(T, Item, described) \
  {LIFECHECK_KIND(T), LIFECHECK_IS(T *, const T *), __builtin_constant_p(sizeof(T)), sizeof(T), \
   LIFECHECK_IS_ARRAY(T) && sizeof(Item) ? sizeof(T) / (sizeof(Item) + !sizeof(Item)) : 0, described, 0, 0, 0, 0, 0, 0}

/* Declares `T##_type`. A pointer to a grid has four levels, and nothing deeper is of use. */
#define LIFECHECK_DESCRIBE(T) \
  typedef LIFECHECK_ITEM(T) T##_1; \
  typedef LIFECHECK_ITEM(T##_1) T##_2; \
  typedef LIFECHECK_ITEM(T##_2) T##_3; \
  struct lifecheck_type T##_type[4] = { \
      LIFECHECK_LEVEL(T, T##_1, T##_type + 1), LIFECHECK_LEVEL(T##_1, T##_2, T##_type + 2), \
      LIFECHECK_LEVEL(T##_2, T##_3, T##_type + 3), LIFECHECK_LEVEL(T##_3, T##_3, 0)};

#define LIFECHECK_PARAMETER(index, ...) \
  typedef __typeof__(__VA_ARGS__) lifecheck_##index; \
  LIFECHECK_DESCRIBE(lifecheck_##index) \
  lifecheck_##index *lifecheck_given_##index = lifecheck_argument(index, lifecheck_##index##_type);

#define LIFECHECK_ARGUMENT(index) (*lifecheck_given_##index)
#define LIFECHECK_IS_VOID(call) LIFECHECK_IS(__typeof__(call), void)
#define LIFECHECK_VALUE(call) __builtin_choose_expr(LIFECHECK_IS_VOID(call), (call, 0), call)

#define LIFECHECK_CALL(call) \
  typedef __typeof__(LIFECHECK_VALUE(call)) lifecheck_result; \
  LIFECHECK_DESCRIBE(lifecheck_result) \
  if (LIFECHECK_IS_VOID(call)) lifecheck_result_type->kind = LIFECHECK_NOTHING; \
  if (lifecheck_begin(lifecheck_result_type)) { \
    lifecheck_result lifecheck_value = LIFECHECK_VALUE(call); \
    lifecheck_end((void *)&lifecheck_value, 0); \
  }

#endif
#endif
