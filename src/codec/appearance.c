/*
 * Sorts characters by how they look, with tables that follow Unicode 14. It does not use wcwidth,
 * since no result may depend on the locale.
 */
#include "appearance.h"

#include "format/base/array.h"
#include "format/base/characters.h"

#include <string.h>

struct range {
    uint32_t first, last;
};

/* The spaces, the blank of braille and the Hangul fillers. */
static const struct range blanks[] = {{0x20, 0x20},     {0xa0, 0xa0},     {0x2000, 0x200a},
                                      {0x202f, 0x202f}, {0x205f, 0x205f}, {0x2800, 0x2800},
                                      {0xffa0, 0xffa0}};
static const struct range wide_blanks[] = {{0x115f, 0x115f}, {0x3000, 0x3000}, {0x3164, 0x3164}};

/* Characters of no width, variation selectors and tags: most of Default_Ignorable_Code_Point. */
static const struct range ignorables[] = {{0x34f, 0x34f},   {0x1160, 0x1160},  {0x200b, 0x200c},
                                          {0x2060, 0x2065}, {0x206a, 0x206f},  {0xfe00, 0xfe0f},
                                          {0xfeff, 0xfeff}, {0xe0000, 0xe0fff}};

/*
 * A script that runs from right to left, or stacks its signs, does not show as one character in
 * each place. Whole blocks of such scripts are listed, so that no table of their marks is needed.
 */
static const struct range uncertain[] = {
    {0xad, 0xad},       /* the soft hyphen */
    {0x590, 0x109f},    /* Hebrew, Arabic, and the scripts of South and Southeast Asia */
    {0x1680, 0x1680},   /* the space of Ogham, which some fonts draw as a line */
    {0x1700, 0x1cff},   /* Khmer, Mongolian, Balinese and others */
    {0x200d, 0x200d},   /* the joiner, which may make one emoji of two */
    {0xa800, 0xabff},   /* Javanese, Cham and others */
    {0xfb1d, 0xfdff},   /* more forms of Hebrew and Arabic letters */
    {0xfe70, 0xfefe},   /* more forms of Arabic letters */
    {0xfff0, 0xfffc},   /* marks for annotations and embedded objects */
    {0x10000, 0x1d2ff}, /* ancient and rare scripts, and musical notation */
    {0x1d800, 0x1efff}, /* sign language, and more rare scripts */
    {0x1f1e6, 0x1f1ff}, /* letters that may pair up as a flag */
    {0x1f3fb, 0x1f3ff}, /* skin tones, which may merge with an emoji */
};

/* The accents of all other scripts, and the later parts of a Hangul syllable. */
static const struct range combining_marks[] = {
    {0x300, 0x36f},   {0x483, 0x489},   {0x1161, 0x11ff}, {0x135d, 0x135f}, {0x1dc0, 0x1dff},
    {0x20d0, 0x20f0}, {0x2cef, 0x2cf1}, {0x2d7f, 0x2d7f}, {0x2de0, 0x2dff}, {0x302a, 0x302d},
    {0x3099, 0x309a}, {0xa66f, 0xa672}, {0xa674, 0xa67d}, {0xa69e, 0xa69f}, {0xa6f0, 0xa6f1},
    {0xd7b0, 0xd7ff}, {0xfe20, 0xfe2f}};

/* The ranges are in rising order. */
static bool is_in(uint32_t character, const struct range *ranges, size_t count)
{
    for (size_t i = 0; i < count && ranges[i].first <= character; i++)
        if (character <= ranges[i].last)
            return true;
    return false;
}

#define IS_IN(character, ranges) is_in(character, ranges, COUNT_OF(ranges))

enum appearance appearance_of(uint32_t character)
{
    enum { FIRST_BOX_PART = 0x2500, LAST_SYMBOL = 0x27ff };
    /* Nearly every picture is made of these characters, so they skip the search of the tables. */
    if ((character > ' ' && character <= '~') ||
        (character >= FIRST_BOX_PART && character <= LAST_SYMBOL))
        return APPEARS_INKED;
    if (IS_IN(character, blanks))
        return APPEARS_BLANK;
    if (IS_IN(character, wide_blanks))
        return APPEARS_WIDE_BLANK;
    if (disturbs_text(character) || IS_IN(character, uncertain))
        return APPEARS_UNCERTAIN;
    if (IS_IN(character, ignorables))
        return APPEARS_NOWHERE;
    if (IS_IN(character, combining_marks))
        return APPEARS_ON_LAST;
    return APPEARS_INKED;
}

/* Reads one parameter of a code, with any parts after colons. An empty parameter means 0. */
static uint64_t next_parameter(const char **text)
{
    uint64_t value = 0;
    scan_number(text, &value);
    *text += strspn(*text, "0123456789:");
    *text += **text == ';';
    return value;
}

/* Takes the parameters of "ESC [ ... m", which ECMA-48 calls Select Graphic Rendition. */
static bool changes_what_shows(const char *text)
{
    enum { REVERSED = 7, HIDDEN = 8, LETTER_COLOR = 38, UNDERLINE_COLOR = 58, AS_RGB = 2 };
    while (*text != 'm') {
        const char *first = text;
        uint64_t code = next_parameter(&text);
        bool is_background = (code >= 40 && code <= 48) || (code >= 100 && code <= 107);
        if (is_background || code == REVERSED || code == HIDDEN)
            return true;
        /* Unless colons join it on, the color follows as "5;INDEX" or "2;RED;GREEN;BLUE". */
        if ((code == LETTER_COLOR || code == UNDERLINE_COLOR) &&
            !memchr(first, ':', (size_t)(text - first)))
            for (int left = next_parameter(&text) == AS_RGB ? 3 : 1; left > 0; left--)
                next_parameter(&text);
    }
    return false;
}

bool skip_style_code(const char **text)
{
    const char *code = *text;
    if (*code != '\033')
        return false;
    /* grep and tput write these two beside their color codes, and neither draws anything. */
    if (strncmp(code, "\033[K", 3) == 0 || strncmp(code, "\033(B", 3) == 0) {
        *text += 3;
        return true;
    }
    if (code[1] != '[')
        return false;
    const char *parameters = code + 2;
    const char *end = parameters + strspn(parameters, "0123456789:;");
    if (*end != 'm' || changes_what_shows(parameters))
        return false;
    *text = end + 1;
    return true;
}
