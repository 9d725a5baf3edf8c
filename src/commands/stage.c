/* Shows frames on the terminal and reads keys between them. */
#include "stage.h"

bool stage_begin(struct stage *stage)
{
    struct terminal *terminal = &stage->terminal;
    if (terminal->out.err->failed || !terminal_take(terminal))
        return false;
    struct window window = terminal_window(terminal);
    stage->screen.has_color = terminal->has_color;
    stage->screen.is_known &= !terminal_was_cleared();
    return screen_begin(&stage->screen, window.width, window.height, terminal->out.err);
}

int stage_show(struct stage *stage, int milliseconds)
{
    screen_show(&stage->screen, &stage->terminal.out);
    return sink_flush(&stage->terminal.out) ? terminal_key(&stage->terminal, milliseconds)
                                            : KEYS_ENDED;
}

void stage_free(struct stage *stage)
{
    terminal_close(&stage->terminal);
    free(stage->screen.glyphs.items);
}
