/*
 * Expands a zlib stream. Each take_ function consumes input, and those that return a bool return
 * false if the stream is damaged.
 */
#include "checksum.h"
#include "deflate.h"
#include "huffman.h"

enum { FIXED_SYMBOLS = 288, DISTANCE_SYMBOLS = 30, BAD_SYMBOL = FIXED_SYMBOLS };

struct inflater {
    const uint8_t *packed;
    uint64_t position, end; /* in bits; a read past the end gives zeros, and fails later */
    uint8_t *bytes;
    size_t count, size;
};

/* A canonical Huffman code: how many codes have each length, and the symbols in order of code. */
struct decoder {
    uint16_t counts[MAX_CODE + 1];
    uint16_t symbols[FIXED_SYMBOLS];
};

static inline unsigned take_bit(struct inflater *in)
{
    uint64_t position = in->position++;
    return position < in->end ? in->packed[position / 8] >> position % 8 & 1 : 0;
}

static unsigned take_bits(struct inflater *in, unsigned count)
{
    unsigned value = 0;
    for (unsigned i = 0; i < count; i++)
        value |= take_bit(in) << i;
    return value;
}

/* False if there are more codes than their lengths have room for. */
static bool decoder_build(struct decoder *decoder, const uint8_t *lengths, unsigned count)
{
    unsigned used = 0;
    int room = 1;
    for (unsigned length = 1; length <= MAX_CODE; length++) {
        unsigned first = used;
        for (unsigned symbol = 0; symbol < count; symbol++)
            if (lengths[symbol] == length)
                decoder->symbols[used++] = (uint16_t)symbol;
        decoder->counts[length] = (uint16_t)(used - first);
        room = 2 * room - decoder->counts[length];
    }
    return room >= 0;
}

/*
 * Reads one symbol, or returns BAD_SYMBOL. `rank` is the value of the bits read so far, less the
 * first code of that length, so they form a whole code if it is below the count for that length.
 */
static inline unsigned take_symbol(struct inflater *in, const struct decoder *decoder)
{
    const uint16_t *symbols = decoder->symbols;
    for (unsigned length = 1, rank = 0; length <= MAX_CODE; length++) {
        rank = 2 * rank + take_bit(in);
        if (rank < decoder->counts[length])
            return symbols[rank];
        rank -= decoder->counts[length];
        symbols += decoder->counts[length];
    }
    return BAD_SYMBOL;
}

/* Reads the extra bits after a symbol, and returns the number. See code_range in deflate.c. */
static unsigned take_range(struct inflater *in, unsigned symbol, unsigned group)
{
    unsigned bits = symbol < 2 * group ? 0 : symbol / group - 1;
    return ((symbol - bits * group) << bits) + take_bits(in, bits);
}

static bool take_match(struct inflater *in, unsigned symbol, const struct decoder *distances)
{
    size_t length =
        symbol == LONGEST_LENGTH ? MAX_MATCH : 3 + take_range(in, symbol - FIRST_LENGTH, 4);
    symbol = take_symbol(in, distances);
    size_t distance = symbol < DISTANCE_SYMBOLS ? 1 + take_range(in, symbol, 2) : SIZE_MAX;
    if (distance > in->count || length > in->size - in->count)
        return false;
    uint8_t *to = in->bytes + in->count;
    const uint8_t *from = to - distance;
    in->count += length;
    /*
     * A match may overlap what it makes. Each copy doubles the stretch that is safe to copy next.
     */
    for (size_t size; length > 0; to += size, length -= size) {
        size = MIN(length, (size_t)(to - from));
        memcpy(to, from, size);
    }
    return true;
}

/*
 * Expands the body of a block. `lengths` holds the code lengths for literals and match lengths, and
 * then those for distances.
 */
static bool take_coded(struct inflater *in, const uint8_t *lengths, unsigned value_count,
                       unsigned distance_count)
{
    struct decoder values;
    struct decoder distances;
    if (!decoder_build(&values, lengths, value_count) ||
        !decoder_build(&distances, lengths + value_count, distance_count))
        return false;
    for (unsigned symbol; (symbol = take_symbol(in, &values)) != END_OF_BLOCK;) {
        if (in->count == in->size || in->position > in->end || symbol > LONGEST_LENGTH)
            return false;
        if (symbol < END_OF_BLOCK)
            in->bytes[in->count++] = (uint8_t)symbol;
        else if (!take_match(in, symbol, &distances))
            return false;
    }
    return true;
}

static bool take_fixed_block(struct inflater *in)
{
    uint8_t lengths[FIXED_SYMBOLS + DISTANCE_SYMBOLS];
    memset(lengths, 8, FIXED_SYMBOLS);
    memset(lengths + 144, 9, END_OF_BLOCK - 144);
    memset(lengths + END_OF_BLOCK, 7, 280 - END_OF_BLOCK);
    memset(lengths + FIXED_SYMBOLS, 5, DISTANCE_SYMBOLS);
    return take_coded(in, lengths, FIXED_SYMBOLS, DISTANCE_SYMBOLS);
}

static bool take_lengths(struct inflater *in, const struct decoder *header, uint8_t *lengths,
                         unsigned count)
{
    for (unsigned done = 0, run; done < count; done += run) {
        unsigned symbol = take_symbol(in, header);
        if (symbol == BAD_SYMBOL || (symbol == REPEAT_LENGTH && done == 0))
            return false;
        uint8_t length = symbol < REPEAT_LENGTH ? (uint8_t)symbol : 0;
        run = 1;
        if (symbol == REPEAT_LENGTH) {
            length = lengths[done - 1];
            run = 3 + take_bits(in, 2);
        } else if (symbol > REPEAT_LENGTH) {
            run = symbol == FEW_ZEROS ? 3 + take_bits(in, 3) : 11 + take_bits(in, 7);
        }
        if (run > count - done)
            return false;
        memset(lengths + done, length, run);
    }
    return true;
}

static bool take_dynamic_block(struct inflater *in)
{
    unsigned value_count = FIRST_LENGTH + take_bits(in, 5);
    unsigned distance_count = 1 + take_bits(in, 5);
    unsigned header_count = 4 + take_bits(in, 4);
    uint8_t lengths[FIXED_SYMBOLS + 32] = {0};
    for (unsigned i = 0; i < header_count; i++)
        lengths[header_code_order[i]] = (uint8_t)take_bits(in, 3);
    struct decoder header;
    return decoder_build(&header, lengths, COUNT_OF(header_code_order)) &&
           take_lengths(in, &header, lengths, value_count + distance_count) &&
           take_coded(in, lengths, value_count, distance_count);
}

/* Skips to the next whole byte, and takes `count` bytes. Returns null if the stream ends first. */
static const uint8_t *take_bytes(struct inflater *in, size_t count)
{
    uint64_t first = (in->position + 7) / 8;
    in->position = 8 * (first + count);
    return in->position <= in->end ? in->packed + first : NULL;
}

static bool take_stored_block(struct inflater *in)
{
    const uint8_t *sizes = take_bytes(in, 4);
    if (!sizes || (sizes[0] ^ sizes[2]) != 0xff || (sizes[1] ^ sizes[3]) != 0xff)
        return false;
    size_t count = sizes[0] | (size_t)sizes[1] << 8;
    const uint8_t *stored = take_bytes(in, count);
    if (!stored || count > in->size - in->count)
        return false;
    memcpy(in->bytes + in->count, stored, count);
    in->count += count;
    return true;
}

static bool take_block(struct inflater *in)
{
    unsigned kind = take_bits(in, 2);
    if (kind == STORED)
        return take_stored_block(in);
    return kind == FIXED_CODES ? take_fixed_block(in)
                               : kind == DYNAMIC_CODES && take_dynamic_block(in);
}

bool inflate_all(uint8_t *bytes, size_t size, const uint8_t *packed, size_t packed_size)
{
    enum { METHOD_BITS = 0x0f, DEFLATE = 8, HAS_DICTIONARY = 0x20, HEADER_DIVISOR = 31 };
    struct inflater in = {packed, 0, 8 * (uint64_t)packed_size, bytes, 0, size};
    const uint8_t *header = take_bytes(&in, 2);
    if (!header || (header[0] & METHOD_BITS) != DEFLATE || header[1] & HAS_DICTIONARY ||
        big_endian(header, 2) % HEADER_DIVISOR != 0)
        return false;
    for (bool last = false; !last;) {
        last = take_bit(&in);
        if (!take_block(&in))
            return false;
    }
    const uint8_t *sum = take_bytes(&in, 4);
    return sum && in.count == size && big_endian(sum, 4) == adler_add(ADLER_START, bytes, size);
}
