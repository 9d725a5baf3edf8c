/* Reads and writes numbers and UTF-8, in the same way under every libc and locale. */
#ifndef BASE_CHARACTERS_H
#define BASE_CHARACTERS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { NOT_UTF8 = 0x110000, NO_BREAK_SPACE = 0xa0, MAX_DIGITS = 20 };

/*
 * Reads a decimal number and moves *text past it. Returns false if there are no digits, or if the
 * number does not fit in 64 bits.
 */
bool scan_number(const char **text, uint64_t *value);

/* Reads X,Y as scan_number reads one number. Characters of `padding` may surround the comma. */
bool scan_pair(const char **text, const char *padding, uint64_t *x, uint64_t *y);

/* Reads a decimal number. Returns false unless the number is the whole word. */
bool parse_number(const char *word, uint64_t *value);

/*
 * Writes a number so that it ends just before `end`, and returns where it begins. It needs room for
 * MAX_DIGITS. Unlike printf, it is safe in a signal handler, and it is fast enough for the header
 * of every small maze in a batch.
 */
static inline char *spell_number(uint64_t number, char *end)
{
    do {
        *--end = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    return end;
}

/* Returns the value of a hexadecimal digit, or -1 for any other character. */
int hex_value(int character);

/* Used only by utf8_next, for a character that is not ASCII. */
uint32_t utf8_next_long(const char **text);

/* Returns the character at *text and moves past it; a bad byte gives NOT_UTF8. */
static inline uint32_t utf8_next(const char **text)
{
    return (unsigned char)**text < 0x80 ? (uint32_t) * (*text)++ : utf8_next_long(text);
}

/*
 * Writes the 1 to 4 bytes of a character, and returns a pointer just past them. For NOT_UTF8 it
 * writes one invalid byte.
 */
char *utf8_spell(char *text, uint32_t character);

bool utf8_valid(const char *text);

static inline bool is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

/*
 * Whether a character acts on the text round it: a control, a separator of lines or paragraphs, or
 * one of Unicode's Bidi_Control set, which can make a line read in another order.
 */
static inline bool disturbs_text(uint32_t character)
{
    return is_control(character) || character == 0x61c || character == 0x200e ||
           character == 0x200f || (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

/* In a search through names, most differ in their first letter, and those cost no call. */
static inline bool same_text(const char *a, const char *b)
{
    return *a == *b && strcmp(a, b) == 0;
}

/* Copies a text with its NUL, and returns the place of that NUL. */
static inline char *append_text(char *to, const char *text)
{
    size_t size = strlen(text);
    return (char *)memcpy(to, text, size + 1) + size;
}

/* Unlike those of <ctype.h>, the next functions know only ASCII, whatever the locale. */
static inline bool is_digit(int character)
{
    return character >= '0' && character <= '9';
}

static inline int to_small(int character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static inline bool is_letter(int character)
{
    return to_small(character) >= 'a' && to_small(character) <= 'z';
}

static inline bool is_space(int character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline bool is_blank(int character)
{
    return character == ' ' || character == '\t';
}

#endif
