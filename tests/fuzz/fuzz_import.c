/*
 * Fuzzes the importer. The environment variable FUZZ_KIND names the kind to read. If it is unset or
 * "any", the importer tells the kind by the content. If it is "legend", the first line of the input
 * is a legend for the rest.
 */
#include "exercise.h"

#include "src/base/names.h"
#include "src/import/import.h"

/* Parses the first line as a legend, and returns the size of that line. */
static size_t take_legend(struct legend *legend, const uint8_t *data, size_t size,
                          struct error *err)
{
    char line[128] = {0};
    memcpy(line, data, MIN(size, sizeof line - 1));
    line[strcspn(line, "\n")] = '\0';
    legend_parse(legend, line, err);
    return strlen(line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *kind = getenv("FUZZ_KIND");
    struct error err = {0};
    struct import_settings settings = {.tiles = size % 16 == 1, .invert = size % 16 == 2};
    size_t skipped = 0;
    if (kind && strcmp(kind, "legend") == 0)
        skipped = take_legend(&settings.legend, data, size, &err);
    else if (kind && strcmp(kind, "any") != 0)
        REQUIRE(settings.kind = names_find(import_table, "kind", kind, &err));
    struct sink records = memory_sink(&err);
    struct import_input input = {open_bytes(data + skipped, size - skipped, &err), .name = "fuzz"};
    import_file(&settings, &input, &records);
    exercise(&records);
    sink_free(&records);
    return 0;
}
