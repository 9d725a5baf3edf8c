/*
 * islands RADIUS < PICTURE.ppm: thickens the blue walls by RADIUS pixels, as a pencil of that
 * radius would feel them. Prints how many separate walls are left, and how many separate pieces of
 * red floor. A wall that has come to touch another, or a gap that is too narrow, changes the
 * counts.
 */
#include "plain_picture.h"

/* Two walls that meet at a sharp angle can enclose a few pixels. */
enum { LEAST_PIXELS = 12 };
enum kind { IGNORED, FLOOR, WALL, KINDS };

static unsigned char *kinds;
static int *stack;

static void thicken(int x, int y, int radius)
{
    for (int down = y - radius; down <= y + radius; down++)
        for (int across = x - radius; across <= x + radius; across++)
            if (across >= 0 && across < picture.width && down >= 0 && down < picture.height &&
                (across - x) * (across - x) + (down - y) * (down - y) <= radius * radius)
                kinds[down * picture.width + across] = WALL;
}

/* Wipes out the island that holds a pixel, and returns its size. */
static int flood(int first)
{
    int kind = kinds[first];
    int size = 1;
    stack[0] = first;
    kinds[first] = IGNORED;
    for (int i = 0; i < size; i++) {
        for (int near = 0; near < 9; near++) {
            int x = stack[i] % picture.width + near % 3 - 1;
            int y = stack[i] / picture.width + near / 3 - 1;
            if (x >= 0 && x < picture.width && y >= 0 && y < picture.height &&
                kinds[y * picture.width + x] == kind) {
                stack[size++] = y * picture.width + x;
                kinds[y * picture.width + x] = IGNORED;
            }
        }
    }
    return size;
}

int main(int argc, char **argv)
{
    insist(argc == 2, "give a radius");
    read_picture(stdin);
    int pixels = picture.width * picture.height;
    int radius = number_at(argv[1]);
    kinds = calloc((size_t)pixels, 1);
    stack = calloc((size_t)pixels, sizeof *stack);
    insist(kinds && stack, "out of memory");
    for (int i = 0; i < pixels; i++)
        kinds[i] = is_inked(i % picture.width, i / picture.width, RED) ? FLOOR : IGNORED;
    for (int i = 0; i < pixels; i++)
        if (is_inked(i % picture.width, i / picture.width, BLUE))
            thicken(i % picture.width, i / picture.width, radius);
    int counts[KINDS] = {0};
    for (int i = 0; i < pixels; i++) {
        int kind = kinds[i];
        if (kind != IGNORED)
            counts[kind] += flood(i) >= LEAST_PIXELS;
    }
    printf("%d %d\n", counts[WALL], counts[FLOOR]);
    free(kinds);
    free(stack);
    free(picture.pixels);
    return 0;
}
