#include "core/base/files/input.h"
#include "support/testing.h"

#include <sys/socket.h>
#include <unistd.h>

/* A datagram socket keeps the pieces apart, so that each read gets exactly one. */
static Buffer stream_in_pieces(Text raw, size_t piece)
{
    int ends[2];
    REQUIRE(socketpair(AF_UNIX, SOCK_DGRAM, 0, ends) == 0);
    for (size_t sent = 0; sent < raw.length; sent += piece)
        REQUIRE(write(ends[1], raw.data + sent, MIN(piece, raw.length - sent)) > 0);
    REQUIRE(send(ends[1], "", 0, 0) == 0);
    InputStream stream = {.descriptor = ends[0]};
    Buffer all = {0};
    while (!stream.ended) {
        Text lines;
        Diagnostic error;
        REQUIRE(input_stream_next(&stream, &lines, &error));
        assert_true(stream.ended || lines.length == 0 || lines.data[lines.length - 1] == '\n');
        buffer_add(&all, lines);
    }
    input_stream_free(&stream);
    close(ends[0]);
    close(ends[1]);
    return all;
}

static void any_read_size_gives_the_same_lines(void **state)
{
    (void)state;
    const struct {
        Text raw;
        const char *normalised;
    } cases[] = {
        {TEXT(""), ""},
        {TEXT("a b\n\nc"), "a b\n\nc"},
        {TEXT("a\r\n\r\nb\r\rc \r\n"), "a\n\nb\n\nc\n"},
        {TEXT("\uFEFF a\u00A0b\n\uFEFFc\n"), "a b\n\uFEFFc\n"},
        {TEXT("\xFF\xFEx\0\r\0\n\0\n\x01y\0\n\0z\0"), "x\n\u010Ay\nz"},
        {TEXT("\xFE\xFF\0x\0\r\0\n\x01\n\0y\0\n\0z"), "x\n\u010Ay\nz"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t piece = 1; piece <= cases[i].raw.length + 1; piece++) {
            Buffer all = stream_in_pieces(cases[i].raw, piece);
            assert_text_equal(buffer_text(&all), cases[i].normalised);
            buffer_free(&all);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_read_size_gives_the_same_lines)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
