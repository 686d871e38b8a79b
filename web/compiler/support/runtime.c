// Linked into every program: what prelude.h promises, and what the checks in its code call.

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FROM_RUNNER(name) __attribute__((import_module("runner"), import_name(#name)))

// Each of these may end the run. They are in run.js.
FROM_RUNNER(checkTime) void cornice_check_time(void);
FROM_RUNNER(outOfBounds) void cornice_out_of_bounds(int line, int index, int size);
FROM_RUNNER(outOfMemory) void cornice_out_of_memory(void);

// Called on each turn of a loop. Reading the clock every time would be slow.
void cornice_tick(void) {
  static unsigned turns;
  if (++turns % 4096 == 0) cornice_check_time();
}

// How Clang describes a type, and a check of an index.
struct Type {
  uint16_t kind, widthAndSign;
  char name[];
};
struct Check {
  const char* file;
  int line, column;
  const struct Type *array, *index;
};

void cornice_array_overrun(const struct Check* check, int index, int size) {
  cornice_out_of_bounds(check->line, index, size);
}

// Reached only where index and size are both constants. The size is in a name such as 'int[5][3]',
// and an index of more than 32 bits comes by its address.
void __ubsan_handle_out_of_bounds(const struct Check* check, intptr_t index) {
  const int isWide = check->index->widthAndSign >> 1 > 5;
  const char* bracket = strchr(check->array->name, '[');
  cornice_array_overrun(check, isWide ? *(int*)index : index, bracket ? atoi(bracket + 1) : 0);
}

// A std::vector begins with these.
struct Elements {
  const char *begin, *end;
};

void cornice_check_vector(const struct Elements* vector, unsigned index, int bytesEach, int line) {
  const unsigned size = (vector->end - vector->begin) / bytesEach;
  if (index >= size) cornice_out_of_bounds(line, index, size);
}

// The linker sends the allocator's calls of sbrk here.
void* __real_sbrk(intptr_t bytes);
void* __wrap_sbrk(intptr_t bytes) {
  void* start = __real_sbrk(bytes);
  if (start == (void*)-1) cornice_out_of_memory();
  return start;
}

__attribute__((weak)) int system(const char* command) { return 0; }

FILE* cornice_freopen(FILE* stream) { return stream; }

__attribute__((weak)) char* gets(char* line) {
  int next = getchar();
  if (next == EOF) return NULL;
  char* end = line;
  for (; next != EOF && next != '\n'; next = getchar()) *end++ = next;
  *end = '\0';
  return line;
}

char* cornice_itoa(int value, char* text, int base) {
  char* start = text;
  unsigned rest = value;
  if (value < 0 && base == 10) {
    *start++ = '-';
    rest = -rest;
  }
  char* end = start + 1;
  for (unsigned high = rest / base; high > 0; high /= base) ++end;
  *end = '\0';
  for (; end > start; rest /= base) *--end = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
  return text;
}

// As scanf, but a size may follow the address for %s, %c and %[. Programs often leave it out. The
// stack lies lowest in memory and fills from its top, so no address is as small as a size.
int cornice_scanf_s(const char* format, ...) {
  enum { most = 12, lowestAddress = 1 << 22 };
  void* to[most] = {0};
  int wanted = 0;
  for (const char* at = format; (at = strchr(at, '%')); at += at[1] ? 2 : 1) {
    wanted += at[1] != '%' && at[1] != '*';
  }
  va_list arguments;
  va_start(arguments, format);
  for (int count = 0; count < wanted && count < most; ++count) {
    to[count] = va_arg(arguments, void*);
    if (count > 0 && (uintptr_t)to[count] < lowestAddress) to[count] = va_arg(arguments, void*);
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10],
               to[11]);
}
