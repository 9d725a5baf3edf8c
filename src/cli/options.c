/* Runs getopt_long over the groups of options, and lays out their lines of --help. */
#include "options.h"

#include "format/base/characters.h"
#include "src/base/names.h"

#include <assert.h>
#include <ctype.h>
#include <getopt.h>
#include <stdio.h>

enum { MAX_OPTIONS = 80, FIRST_LONG_CODE = 256, OPERAND_CODE = 1, HELP_COLUMN = 28 };

static const struct setting common_options[] = {
    {"help", NULL, "show this help", .letter = 'h'},
    {"version", NULL, .help = "show the version"},
    {0},
};

/* The options of all groups, in the form that getopt_long needs. */
struct catalogue {
    struct option longs[MAX_OPTIONS + 1];
    char letters[2 * MAX_OPTIONS + 3];
    struct entry {
        const struct option_group *group;
        const struct setting *option;
    } entries[MAX_OPTIONS];
    int count;
};

static void add_group(struct catalogue *catalogue, const struct option_group *group)
{
    for (const struct setting *option = group->table; option->name; option++) {
        if (!option->help)
            continue;
        int n = catalogue->count++;
        assert(n < MAX_OPTIONS);
        catalogue->entries[n] = (struct entry){group, option};
        catalogue->longs[n] =
            (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                            option->letter ? option->letter : FIRST_LONG_CODE + n};
        char *end = strchr(catalogue->letters, '\0');
        end[0] = option->letter;
        end[1] = option->letter && option->value ? ':' : '\0';
    }
}

static int find_code(const struct catalogue *catalogue, int code)
{
    for (int n = 0; n < catalogue->count; n++)
        if (catalogue->longs[n].val == code)
            return n;
    return -1;
}

static void refuse_unknown(const struct catalogue *catalogue, const char *word, struct error *err)
{
    const char *name = word + strspn(word, "-");
    struct suggestion near = suggestion_start(name, strcspn(name, "="), "--");
    for (int n = 0; n < catalogue->count; n++)
        suggestion_offer(&near, catalogue->longs[n].name);
    fail(err, "unknown option '%.40s'%s", word, near.text);
}

static void refuse_option(const struct catalogue *catalogue, int code, const char *word,
                          struct error *err)
{
    int known = find_code(catalogue, optopt);
    if (known >= 0)
        fail(err, "--%s %s", catalogue->longs[known].name,
             code == ':' ? "needs a value" : "takes no value");
    else if (isdigit((unsigned char)word[1]))
        fail(err, "'%.40s' is negative", word);
    else
        refuse_unknown(catalogue, word, err);
}

enum request options_parse(const struct option_group *groups, int argc, char **argv,
                           int *operand_count, struct error *err)
{
    /*
     * With "-", getopt_long returns operands in order, whatever POSIXLY_CORRECT says. With ":", it
     * tells a missing value from an unknown option and prints no message.
     */
    struct catalogue catalogue = {.letters = "-:"};
    const struct option_group common = {.table = common_options};
    for (; groups->table; groups++)
        add_group(&catalogue, groups);
    add_group(&catalogue, &common);

    opterr = 0;
    while (!err->failed && optind < argc) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, catalogue.letters, catalogue.longs, NULL);
        int n = find_code(&catalogue, code);
        if (code == -1)
            break;
        if (code == OPERAND_CODE) {
            argv[++*operand_count] = optarg;
        } else if (n < 0) {
            refuse_option(&catalogue, code, word, err);
        } else {
            struct entry entry = catalogue.entries[n];
            assert(entry.group);
            if (entry.group == &common)
                return entry.option == common_options ? REQUEST_HELP : REQUEST_VERSION;
            if (entry.group->job)
                job_note_setting(entry.group->job, entry.option);
            setting_parse(entry.option, entry.group->values, optarg, err);
        }
    }
    while (optind < argc)
        argv[++*operand_count] = argv[optind++];
    return REQUEST_WORK;
}

/* The bash completion reads this layout: see completion.bash. */
static void describe(struct sink *out, const struct setting *option)
{
    for (; option->name; option++) {
        if (!option->help)
            continue;
        if (option->heading)
            put_format(out, "\n%s:\n", option->heading);
        char spelling[64];
        snprintf(spelling, sizeof spelling, "  %s --%s %s",
                 option->letter ? (char[]){'-', option->letter, ',', '\0'} : "   ", option->name,
                 option->value ? option->value : "");
        put_format(out, "%-*s %s\n", HELP_COLUMN, spelling, option->help);
        const struct named *choice = NULL;
        for (size_t i = 0; option->choices && (choice = option->choices(i)); i++) {
            char summary[128];
            snprintf(summary, sizeof summary, "%s", choice->summary);
            spell_settings(summary, AS_OPTIONS);
            put_format(out, "          %-*s %s\n", HELP_COLUMN - 8, choice->name, summary);
        }
    }
}

void options_describe(struct sink *out, const struct option_group *groups)
{
    /* The common options come first, so that they do not appear under the heading of a group. */
    describe(out, common_options);
    for (; groups->table; groups++)
        describe(out, groups->table);
}
