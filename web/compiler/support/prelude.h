// What an old g++ or Visual C++ gave a program without being asked. Every program gets it first.

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef __cplusplus
#include "library.h"
#else
static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
#endif

#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define _int64 long long
#define __cdecl
#define __fastcall
#define __stdcall
#define __forceinline inline
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define _countof(array) (sizeof(array) / sizeof *(array))
#define _tmain main
#define _TCHAR char

#ifdef __cplusplus
extern "C" {
#endif
// These are in runtime.c. A program may use the plain names for its own things.
int cornice_scanf_s(const char* format, ...);
char* cornice_itoa(int value, char* text, int base);
// The compiler's warning about this function tells the page where it is called.
__attribute__((deprecated)) FILE* cornice_freopen(FILE* stream);
#ifdef __cplusplus
}
namespace std {
using ::cornice_freopen;
using ::gets;
}
#endif

#define freopen(path, mode, stream) cornice_freopen(stream)
#define freopen_s(result, path, mode, stream) (*(result) = cornice_freopen(stream), 0)
#define gets_s(line, ...) gets(line)
#define scanf_s cornice_scanf_s
#define printf_s printf
#define memcpy_s(to, room, from, size) memcpy(to, from, size)
#define CORNICE_LAST(a, b, last, ...) last
#define strcpy_s(to, ...) strcpy(to, CORNICE_LAST(0, __VA_ARGS__, __VA_ARGS__))

static inline char* itoa(int value, char* text, int base) {
  return cornice_itoa(value, text, base);
}
// There is no keyboard to wait for.
static inline int getch(void) { return '\r'; }
static inline int _getch(void) { return '\r'; }
