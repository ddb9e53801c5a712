/* Eight bytes of text handled as one number, so that a short field costs no branch per byte. */
#ifndef VIVARIUM_JIGSAW_WORD_H
#define VIVARIUM_JIGSAW_WORD_H

#include "core/base/text.h"

enum { JIGSAW_WORD_BYTES = 8 };

#define JIGSAW_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The first byte is the lowest, on any processor. */
static inline uint64_t jigsaw_word_load(const char *bytes)
{
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* How many bytes come before the first whose top bit is set. */
static inline size_t jigsaw_word_first(uint64_t flags)
{
    flags &= JIGSAW_EACH_BYTE(0x80);
    return flags ? (size_t)__builtin_ctzll(flags) / 8 : JIGSAW_WORD_BYTES;
}

/* How many bytes come before the first that is below `limit`, which is at most 128. */
static inline size_t jigsaw_word_span(uint64_t word, uint8_t limit)
{
    return jigsaw_word_first((word - JIGSAW_EACH_BYTE(limit)) & ~word);
}

/* How many bytes come before the first that is not a digit. */
static inline size_t jigsaw_word_digits(uint64_t word)
{
    const uint64_t values = word ^ JIGSAW_EACH_BYTE('0');
    return jigsaw_word_first((values + JIGSAW_EACH_BYTE(0x80 - 10)) | values);
}

/* The value of the first 1 to 8 digits: neighbours merge into pairs, then fours, then all eight. */
static inline uint32_t jigsaw_word_value(uint64_t word, size_t digits)
{
    word = (word ^ JIGSAW_EACH_BYTE('0')) << (64 - 8 * digits);
    word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FFU;
    word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFFU;
    return (uint32_t)(word * 10000 + (word >> 32));
}

#endif
