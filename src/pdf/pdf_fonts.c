/* Encodes text for a PDF, and writes the objects that describe Helvetica or an embedded font. */
#include "pdf_file.h"

#include "format/base/characters.h"
#include "src/maze/plane.h"

#include <inttypes.h>
#include <stdio.h>

enum { TAG_LETTERS = 6, NAME_SIZE = 80, CODES_A_BLOCK = 100 };

static void put_helvetica_string(struct sink *out, const char *text)
{
    put_char(out, '(');
    while (*text) {
        unsigned code = helvetica_code(utf8_next(&text));
        if (code == '(' || code == ')' || code == '\\')
            put_char(out, '\\');
        put_char(out, (int)code);
    }
    put_char(out, ')');
}

static unsigned code_for(struct pdf_fonts *fonts, uint32_t character, struct error *err)
{
    if (!fonts->codes && !(fonts->codes = allocate(NOT_UTF8, sizeof *fonts->codes, err)))
        return 0;
    if (fonts->codes[character] == 0 && fonts->characters.count == UINT16_MAX)
        return fail(err, "a book can have at most %d different characters", UINT16_MAX);
    if (fonts->codes[character] == 0 && ARRAY_PUSH(fonts->characters, character, err))
        fonts->codes[character] = (uint16_t)fonts->characters.count;
    return fonts->codes[character];
}

static void put_coded_string(struct pdf_fonts *fonts, struct sink *out, const char *text)
{
    put_char(out, '<');
    while (*text)
        put_format(out, "%04X", code_for(fonts, utf8_next(&text), out->err));
    put_char(out, '>');
}

void pdf_put_text(struct pdf_fonts *fonts, struct sink *out, enum weight weight, double size,
                  const char *text)
{
    /* Statistics and page numbers are made after the other text is checked, so check here too. */
    if (!font_check(fonts->font, text, "a line of the book", out->err))
        return;
    weight = fonts->font ? PLAIN : weight;
    fonts->used[weight] = true;
    put_format(out, "/F%d ", (int)weight);
    put_decimal(out, size, 2);
    put_text(out, " Tf ");
    if (fonts->font)
        put_coded_string(fonts, out, text);
    else
        put_helvetica_string(out, text);
    put_text(out, " Tj ");
}

void put_utf16(struct sink *out, uint32_t character)
{
    if (character > 0xffff) {
        put_format(out, "%04" PRIX32, 0xd800 + ((character - 0x10000) >> 10));
        character = 0xdc00 + character % 0x400;
    }
    put_format(out, "%04" PRIX32, character);
}

/* Writes the map from codes to Unicode, so that text can be searched, copied and read aloud. */
static size_t put_meanings(const struct pdf_fonts *fonts, struct pdf_file *file)
{
    struct sink *out = &file->content;
    put_text(out, "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                  "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
                  "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                  "1 begincodespacerange <0000> <FFFF> endcodespacerange\n");
    for (size_t first = 0; first < fonts->characters.count; first += CODES_A_BLOCK) {
        size_t end = MIN(first + CODES_A_BLOCK, fonts->characters.count);
        put_format(out, "%zu beginbfchar\n", end - first);
        for (size_t i = first; i < end; i++) {
            put_format(out, "<%04zX> <", i + 1);
            put_utf16(out, fonts->characters.items[i]);
            put_text(out, ">\n");
        }
        put_text(out, "endbfchar\n");
    }
    put_text(out, "endcmap CMapName currentdict /CMap defineresource pop end end\n");
    return pdf_put_stream(file, "");
}

/* Different subsets need different names, or PDFs made separately could not be merged. */
static void name_subset(const struct pdf_fonts *fonts, char name[NAME_SIZE])
{
    uint32_t hash = 0;
    for (size_t i = 0; i < fonts->characters.count; i++)
        hash = (hash ^ fonts->characters.items[i]) * 0x9e3779b1U;
    for (int i = 0; i < TAG_LETTERS; i++, hash /= 26)
        name[i] = (char)('A' + hash % 26);
    snprintf(name + TAG_LETTERS, NAME_SIZE - TAG_LETTERS, "+%s", fonts->font->name);
}

/* ItalicAngle, CapHeight and StemV are fixed, since only a viewer that lacks the font uses them. */
static size_t put_descriptor(const struct pdf_fonts *fonts, const char *name, struct pdf_file *file)
{
    const struct truetype *font = fonts->font;
    truetype_put_subset(&file->content, font, fonts->characters.items, fonts->characters.count);
    char entry[32];
    snprintf(entry, sizeof entry, "/Length1 %zu", file->content.bytes.count);
    size_t program = pdf_put_stream(file, entry);
    size_t number = pdf_begin_new_object(file);
    put_format(file->out,
               "<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox[%d %d %d %d]/Ascent %d"
               "/Descent %d/ItalicAngle 0/CapHeight 700/StemV 80/FontFile2 %zu 0 R>>",
               name, font->bounds[0], font->bounds[1], font->bounds[2], font->bounds[3],
               font->ascent, font->descent, program);
    pdf_end_object(file);
    return number;
}

static size_t put_glyphs(const struct pdf_fonts *fonts, const char *name, struct pdf_file *file)
{
    size_t descriptor = put_descriptor(fonts, name, file);
    size_t number = pdf_begin_new_object(file);
    put_format(file->out,
               "<</Type/Font/Subtype/CIDFontType2/BaseFont/%s"
               "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
               "/FontDescriptor %zu 0 R/CIDToGIDMap/Identity/W[1[",
               name, descriptor);
    for (size_t i = 0; i < fonts->characters.count; i++)
        put_format(
            file->out, "%u\n",
            truetype_width(fonts->font, truetype_glyph(fonts->font, fonts->characters.items[i])));
    put_text(file->out, "]]>>");
    pdf_end_object(file);
    return number;
}

static size_t put_embedded(const struct pdf_fonts *fonts, struct pdf_file *file)
{
    char name[NAME_SIZE];
    name_subset(fonts, name);
    size_t glyphs = put_glyphs(fonts, name, file);
    size_t meanings = put_meanings(fonts, file);
    size_t number = pdf_begin_new_object(file);
    put_format(file->out,
               "<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H"
               "/DescendantFonts[%zu 0 R]/ToUnicode %zu 0 R>>",
               name, glyphs, meanings);
    pdf_end_object(file);
    return number;
}

/* The font could be written inside the resources, but Poppler warns unless it is an object. */
static size_t put_helvetica(enum weight weight, struct pdf_file *file)
{
    size_t number = pdf_begin_new_object(file);
    put_format(file->out, "<</Type/Font/Subtype/Type1/BaseFont/%s/Encoding/WinAnsiEncoding>>",
               helvetica_names[weight]);
    pdf_end_object(file);
    return number;
}

size_t pdf_put_fonts(const struct pdf_fonts *fonts, struct pdf_file *file)
{
    size_t objects[WEIGHTS] = {0};
    for (enum weight weight = PLAIN; weight < WEIGHTS; weight++)
        if (fonts->used[weight])
            objects[weight] = fonts->font ? put_embedded(fonts, file) : put_helvetica(weight, file);
    size_t number = pdf_begin_new_object(file);
    put_text(file->out, "<<");
    for (int weight = PLAIN; weight < WEIGHTS; weight++)
        if (fonts->used[weight])
            put_format(file->out, "/F%d %zu 0 R", weight, objects[weight]);
    put_text(file->out, ">>");
    pdf_end_object(file);
    return number;
}

void pdf_fonts_free(struct pdf_fonts *fonts)
{
    free(fonts->codes);
    free(fonts->characters.items);
}
