/*
 * Fuzzes the TrueType reader. Any font that it accepts must yield a subset with a valid checksum.
 */
#include "exercise.h"

#include "src/codec/checksum.h"
#include "src/font/font.h"

static void cut_down(const struct truetype *font)
{
    struct error err = {0};
    struct sink file = memory_sink(&err);
    uint32_t characters[0x100 + 0x20000 / 251];
    for (uint32_t i = 0; i < COUNT_OF(characters); i++)
        characters[i] = i < 0x100 ? i : (i - 0xff) * 251;
    truetype_put_subset(&file, font, characters, COUNT_OF(characters));
    uint32_t sum = 0;
    for (size_t i = 0; i < file.bytes.count; i += 4)
        sum += big_endian((const uint8_t *)file.bytes.items + i, 4);
    REQUIRE(!err.failed && sum == 0xb1b0afba);

    sink_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error err = {0};
    struct truetype font = {0};
    struct lines file = open_bytes(data, size, &err);
    bool is_read = truetype_read(&font, &file);
    lines_free(&file);
    if (is_read) {
        REQUIRE(font_width(&font, PLAIN, "Caf\xc3\xa9") >= 0 && font.name[0]);
        REQUIRE(font_check(&font, "Caf\xc3\xa9", "text", &err) != err.failed);
        cut_down(&font);
    }
    truetype_free(&font);
    return 0;
}
