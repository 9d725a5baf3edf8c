/* Draws numbers and capital letters in strokes, because a PNG has no font. */
#include "plotter.h"

/* The size of the grid that a character is drawn on, and the distance from one to the next. */
enum { GLYPH_WIDTH = 4, GLYPH_HEIGHT = 6, GLYPH_PITCH = 6 };

/* The narrowest that characters may be squeezed, as a share of their usual width. */
#define NARROWEST 0.6

/* Each string lists the points of a character as pairs of x and y. A space lifts the pen. */
static const char *const digits[] = {
    "103041453616050110",          "112026 1636", "01103041420646",
    "01103041423323 334445361605", "36300444",    "4000033243453606",
    "3020020516364544331304",      "004016",      "13020110304142331304051636454433",
    "1626444130100102133342"};

/* I and O are left out, because they look like digits. */
static const char *const letters[] = {
    ['A' - 'A'] = "062046 1434",
    ['B' - 'A'] = "33424130000636454433 0333",
    ['C' - 'A'] = "4130100105163645",
    ['D' - 'A'] = "00204244260600",
    ['E' - 'A'] = "40000646 0333",
    ['F' - 'A'] = "400006 0333",
    ['G' - 'A'] = "41301001051636454323",
    ['H' - 'A'] = "0006 4046 0343",
    ['J' - 'A'] = "404536160504",
    ['K' - 'A'] = "0006 400346",
    ['L' - 'A'] = "000646",
    ['M' - 'A'] = "0600244046",
    ['N' - 'A'] = "06004640",
    ['P' - 'A'] = "06003041423303",
    ['Q' - 'A'] = "103041442616050110 2446",
    ['R' - 'A'] = "06003041423303 2346",
    ['S' - 'A'] = "413010010213334445361605",
    ['T' - 'A'] = "0040 2026",
    ['U' - 'A'] = "000516364540",
    ['V' - 'A'] = "002640",
    ['W' - 'A'] = "0016223640",
    ['X' - 'A'] = "0046 4006",
    ['Y' - 'A'] = "002340 2326",
    ['Z' - 'A'] = "00400646",
};

const char *spell_in_letters(uint64_t number, char *end)
{
    static const char alphabet[] = "ABCDEFGHJKLMNPQRSTUVWXYZ";
    const uint64_t base = sizeof alphabet - 1;
    for (; number > 0; number = (number - 1) / base)
        *--end = alphabet[(number - 1) % base];
    return end;
}

static struct point glyph_point(const char *pair, struct point corner, struct point unit)
{
    return (struct point){corner.x + (pair[0] - '0') * unit.x, corner.y + (pair[1] - '0') * unit.y};
}

static void plot_glyph(struct plotter *plotter, char character, struct point corner,
                       struct point unit)
{
    const char *at = character <= '9' ? digits[character - '0'] : letters[character - 'A'];
    for (; at[2]; at += 2) {
        if (at[2] == ' ')
            at += 3;
        plot(plotter,
             line_between(glyph_point(at, corner, unit), glyph_point(at + 2, corner, unit)));
    }
}

void plot_letters(struct plotter *plotter, const char *text, struct bounds box)
{
    /* A stroke is at most one unit wide, so the text takes one unit more than its points span. */
    struct point size = point_from(box.least, box.most);
    struct point span = {(double)(strlen(text) - 1) * GLYPH_PITCH + GLYPH_WIDTH, GLYPH_HEIGHT};
    struct point unit = {size.x / (span.x + 1), size.y / (span.y + 1)};
    unit = (struct point){fmin(unit.x, unit.y), fmin(unit.y, unit.x / NARROWEST)};
    struct point corner = {box.least.x + (size.x - span.x * unit.x) / 2,
                           box.least.y + (size.y - span.y * unit.y) / 2};
    plot_with(plotter, (struct pen){INK_SIGN, unit.x, ROUND_CAP});
    for (; *text; text++) {
        plot_glyph(plotter, *text, corner, unit);
        corner.x += GLYPH_PITCH * unit.x;
    }
}
