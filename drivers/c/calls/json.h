/* Reads the JSON that lifecheck wrote, where it lies: a value is a pointer to its first character. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef const char *json;

static json json_end(json value) {
  int depth = 0;
  for (; *value && (depth > 0 || !strchr(",:]}", *value)); value++) {
    if (*value == '"') {
      for (value++; *value != '"'; value++) value += *value == '\\';
    }
    depth += (*value == '[' || *value == '{') - (*value == ']' || *value == '}');
  }
  return value;
}

static json json_first(json list) { return list && list[1] != ']' ? list + 1 : NULL; }

static json json_next(json item) {
  json end = json_end(item);
  return *end == ',' ? end + 1 : NULL;
}

static int json_is(json value, const char *word) {
  size_t length = strlen(word);
  return value && *value == '"' && strncmp(value + 1, word, length) == 0 && value[length + 1] == '"';
}

static json json_member(json object, const char *name) {
  for (json key = *object == '{' ? object + 1 : NULL; key; key = json_next(json_end(key) + 1)) {
    if (json_is(key, name)) return json_end(key) + 1;
  }
  return NULL;
}

static double json_number(json value) { return value ? strtod(value, NULL) : 0; }

struct text {
  char *bytes;
  size_t length, room;
};

/* So large a block lies outside the heap, which the student's code then finds the same for every question. */
enum { LEAST_ROOM = 1 << 18 };

static void add_byte(struct text *text, int byte) {
  if (text->length + 2 > text->room) {
    text->room = text->room ? 2 * text->room : LEAST_ROOM;
    text->bytes = realloc(text->bytes, text->room);
    if (!text->bytes) abort();
  }
  text->bytes[text->length++] = (char)byte;
  text->bytes[text->length] = '\0';
}

__attribute__((format(printf, 2, 3))) static void add(struct text *text, const char *format, ...) {
  char piece[128];
  va_list values;
  va_start(values, format);
  vsnprintf(piece, sizeof piece, format, values);
  va_end(values);
  for (const char *byte = piece; *byte; byte++) add_byte(text, *byte);
}

static void add_escaped(struct text *text, int byte) {
  if ((unsigned char)byte < ' ' || byte == '"' || byte == '\\') add(text, "\\u%04x", byte);
  else add_byte(text, byte);
}

/* Of the escapes, it knows those that a file's name or a setting can hold. */
static const char *json_text(json value) {
  static struct text text;
  text.length = 0;
  for (value++; *value != '"'; value++) {
    int is_escaped = *value == '\\';
    value += is_escaped;
    add_byte(&text, is_escaped && *value == 'n' ? '\n' : is_escaped && *value == 't' ? '\t' : *value);
  }
  return text.length ? text.bytes : "";
}
