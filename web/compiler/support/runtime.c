// Linked into every program: what prelude.h promises.

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
