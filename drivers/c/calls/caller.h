/* Carries out the calls of one question, in order, until one fails. */

enum { MOST_PARAMETERS = 32, MOST_PRINTED = 100000 };

/* The process that waits can read this after any crash. */
static struct progress {
  enum { PREPARING, CALLING, READING, EXITED, UNFIT, DONE } stage;
} *progress;

static FILE *answers, *nowhere, *printed;
static json call;
static struct text value, in_hand;
static struct board held, given;
static int may_go_on = 1;

static struct {
  type of;
  void *at;
} arguments[MOST_PARAMETERS];
static int argument_count;
static type result_type;

static void *object;
static size_t object_size;

/* What was handed over or given back stays within reach, so that none of it is taken for a leak. */
static struct kept {
  void *pointer;
  void (*destroy)(void *);
  struct kept *earlier;
} *kept;

void *lifecheck_sample[4];

static void keep(void *pointer, void (*destroy)(void *)) {
  struct kept *one = malloc(sizeof *one);
  if (!one) abort();
  *one = (struct kept){pointer, destroy, kept};
  kept = one;
}

static void refuse_size(void) {
  progress->stage = UNFIT;
  _Exit(0);
}

static int is_verb(const char *verb) { return json_is(json_member(call, "verb"), verb); }

static void take_size(const struct board *board) {
  rows_now = board->rows;
  columns_now = board->columns;
}

static json given_at(int index) {
  json one = json_first(json_member(call, "arguments"));
  while (one && index-- > 0) one = json_next(one);
  return one;
}

long lifecheck_number(int index) { return is_verb("members") ? 1 : (long)json_number(given_at(index)); }

void *lifecheck_object(void) { return object; }

void *lifecheck_argument(int index, type of) {
  if (is_verb("members")) {
    add_type(&value, of);
    add_byte(&value, ',');
    return lifecheck_sample;
  }
  if (index >= MOST_PARAMETERS) refuse_size();
  json one = given_at(index);
  /* C declares an array of unknown length as one of none. */
  int is_open = of->kind == LIFECHECK_ARRAY && of->length == 0;
  void *at = is_open ? made(of->item, depth_of(of) == 1 ? rows_now * columns_now + is_text(of) : rows_now) : made(of, 1);
  if (json_is(one, "held")) store_grid(of, at, held.cells.bytes);
  else if (json_is(one, "blank")) store_grid(of, at, NULL);
  else if (*one == '[') store_grid(of, at, read_board(&given, one) ? given.cells.bytes : NULL);
  else if (json_member(one, "path") && is_open) at = strdup(json_text(json_member(one, "path")));
  else if (json_member(one, "path")) store_text(of, at, json_text(json_member(one, "path")));
  else if (has_items(of)) store_for_each_row(of, at, json_number(one));
  else store(of, at, json_number(one));
  arguments[index].of = of;
  arguments[index].at = at;
  argument_count = index + 1;
  return at;
}

static void start_listening(void) {
  lifecheck_flush();
  fflush(stdout);
  printed = tmpfile();
  if (!printed) abort();
  dup2(fileno(printed), STDOUT_FILENO);
}

static void stop_listening(void) {
  lifecheck_flush();
  fflush(stdout);
  dup2(fileno(nowhere), STDOUT_FILENO);
  rewind(printed);
}

int lifecheck_begin(type result) {
  if (is_verb("members")) {
    add_type(&value, result);
    return 0;
  }
  result_type = result;
  if (json_member(call, "printed")) start_listening();
  progress->stage = CALLING;
  return 1;
}

/* A getter may give the object's own array. That one is the destructor's to free. */
static int is_objects_own(void *pointer) {
  for (size_t offset = 0; offset + sizeof pointer <= object_size; offset += sizeof pointer) {
    if (memcmp((char *)object + offset, &pointer, sizeof pointer) == 0) return 1;
  }
  return 0;
}

static void take_in_hand(type of, void *at) {
  in_hand.length = 0;
  add_grid(&in_hand, of, at);
  may_go_on = read_board(&held, in_hand.bytes) || !is_verb("next");
  take_size(&held);
}

static void add_in_hand(void) {
  if (in_hand.length == 0) {
    struct lifecheck_type cell = {.kind = LIFECHECK_FLAG, .size = 1}, flat = {.kind = LIFECHECK_ARRAY, .item = &cell};
    add_grid(&in_hand, &flat, held.cells.bytes);
  }
  for (size_t index = 0; index < in_hand.length; index++) add_byte(&value, in_hand.bytes[index]);
}

static void add_step(void *result) {
  json source = json_member(call, "source");
  int index = (int)json_number(source);
  add(&value, "{\"inPlace\":%s,\"grid\":", source && !json_is(given_at(index), "blank") ? "true" : "false");
  take_in_hand(source ? arguments[index].of : result_type, source ? arguments[index].at : result);
  add_in_hand();
  add_byte(&value, '}');
}

static void add_report(void *result) {
  json source = json_member(call, "source");
  int index = (int)json_number(source);
  add(&value, "{\"gave\":");
  if (source) add_grid(&value, arguments[index].of, arguments[index].at);
  else if (result_type->kind == LIFECHECK_NOTHING) add(&value, "null");
  else if (json_member(call, "asText") && !is_null(result_type, result)) add_text(&value, result_type, result);
  else add_grid(&value, result_type, result);
  add(&value, ",\"printed\":\"");
  if (printed) {
    stop_listening();
    for (int byte, count = 0; count < MOST_PRINTED && (byte = fgetc(printed)) != EOF; count++) add_escaped(&value, byte);
    fclose(printed);
    printed = NULL;
  }
  add(&value, "\"}");
  for (index = 0; index < argument_count; index++) {
    if (json_is(given_at(index), "held")) take_in_hand(arguments[index].of, arguments[index].at);
  }
}

static void move_on(void *result) {
  int is_pointer = result_type->kind == LIFECHECK_POINTER && *(void **)result;
  type of = is_pointer ? result_type->item : result_type;
  if (of->kind != LIFECHECK_OBJECT) return;
  object = is_pointer ? *(void **)result : result;
  object_size = of->size;
}

void lifecheck_end(void *result, void (*destroy)(void *)) {
  progress->stage = READING;
  if (is_verb("next")) add_step(result);
  else if (is_verb("report")) add_report(result);
  else if (is_verb("get")) add_grid(&value, result_type, result);
  else move_on(result);

  if (destroy && result_type->kind == LIFECHECK_OBJECT) keep(result, destroy);
  if (result_type->kind == LIFECHECK_POINTER && !is_objects_own(*(void **)result)) keep(*(void **)result, NULL);
  /* Whoever holds a pointer may free it, and an object may hold on to anything. The rest is done with. */
  int is_done_with = is_verb("next") && depth_of(result_type) > 0 && result_type->item->kind != LIFECHECK_POINTER;
  if (destroy && (result_type->kind == LIFECHECK_LIST ? is_done_with : result_type->kind != LIFECHECK_OBJECT)) destroy(result);
  else if (destroy && result_type->kind == LIFECHECK_LIST) keep(result, NULL);
  for (int index = 0; index < argument_count; index++) {
    type of = arguments[index].of;
    int is_inline = depth_of(of) > 0 && of->kind != LIFECHECK_POINTER && of->item->kind != LIFECHECK_POINTER;
    if (is_verb("next") && is_inline && of->destroy) of->destroy(arguments[index].at);
    else keep(arguments[index].at, NULL);
  }
}

static void start_caller(json number) {
  argument_count = 0;
  progress->stage = PREPARING;
  lifecheck_callers[(int)json_number(number)]();
}

/* For each caller, the types of its parameters and then that of its result. */
static void add_callers(void) {
  add_byte(&value, '[');
  for (int index = 0; index < lifecheck_caller_count; index++) {
    add(&value, index > 0 ? ",[" : "[");
    if (lifecheck_callers[index]) lifecheck_callers[index]();
    add_byte(&value, ']');
  }
  add_byte(&value, ']');
}

static void carry_out(json asked) {
  static double made_by = -1;
  json maker = json_member(asked, "maker");
  if (maker && json_number(maker) != made_by) {
    made_by = json_number(maker);
    call = "{\"verb\":\"new\"}";
    start_caller(maker);
  }
  call = asked;
  value.length = 0;
  for (json one = given_at(0); one; one = json_next(one)) {
    struct board *board = is_verb("hold") ? &held : &given;
    if (*one == '[' && read_board(board, one)) take_size(board);
  }
  if (is_verb("hold")) in_hand.length = 0;
  else if (is_verb("look")) add_in_hand();
  else if (is_verb("members")) add_callers();
  else if (json_member(call, "caller")) start_caller(json_member(call, "caller"));
  fprintf(answers, "%s,", value.length ? value.bytes : "null");
  fflush(answers);
}

static void destroy_objects(void) {
  progress->stage = CALLING;
  for (struct kept *one = kept; one; one = one->earlier) {
    if (one->destroy) one->destroy(one->pointer);
  }
}
