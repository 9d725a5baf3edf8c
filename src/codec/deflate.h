/* Compresses and expands zlib streams (RFC 1950 and 1951), for PNG and PDF. */
#ifndef CODEC_DEFLATE_H
#define CODEC_DEFLATE_H

#include "format/base/sink.h"

struct deflater;

/*
 * Returns a compressor, or null if memory runs out. It can make one stream after another. The
 * caller releases it with free.
 */
struct deflater *deflater_new(struct error *err);

/*
 * Begin a stream, put any number of bytes into it, and end it. The output goes to `out`, which must
 * last until the end, and which records any failure.
 */
void deflate_begin(struct deflater *deflater, struct sink *out);
void deflate_put(struct deflater *deflater, const void *bytes, size_t size);
void deflate_end(struct deflater *deflater);

/*
 * Ignores matches of fewer than `length` bytes, at least 3, for the rest of this stream. In data
 * that has few different bytes, a short match is pure chance and takes more bits than its bytes do.
 */
void deflate_set_shortest_match(struct deflater *deflater, uint32_t length);

/* The most that a stream can expand, since a match of 258 bytes takes at least two bits. */
enum { MOST_EXPANSION = 1032 };

/* Expands `packed` into `bytes`. False if it is damaged, or does not give exactly `size` bytes. */
bool inflate_all(uint8_t *bytes, size_t size, const uint8_t *packed, size_t packed_size);

#endif
