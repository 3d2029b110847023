/* The real thread and libcurl, against sockets on loopback that the test answers itself. This is
 * also run under ThreadSanitizer. */
#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/format.h"
#include "remote/remote.h"
#include "remote/remote_game.h"
#include "support/test.h"

/* Only a failing test waits this long. */
enum { PATIENCE_MS = 20000, HEAD_SIZE = 1024 };

static Remote *remote;
static int listener, port, bell[2];

static void ring(void) {
    assert_int_equal(write(bell[1], "", 1), 1);
}

static void start(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(listener, 64), 0);
    assert_int_equal(
        getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}), 0);
    port = ntohs(address.sin_port);
    assert_int_equal(pipe(bell), 0);
    remote = remote_start(ring);
    assert_non_null(remote);
}

static void stop(void) {
    remote_stop(remote);
    close(listener);
    close(bell[0]);
    close(bell[1]);
}

static void await_input(int descriptor) {
    assert_int_equal(poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, PATIENCE_MS), 1);
}

static int next_byte(int descriptor) {
    unsigned char byte;
    await_input(descriptor);
    return read(descriptor, &byte, 1) == 1 ? byte : -1;
}

static const RemoteNews *next_news(void) {
    next_byte(bell[0]);
    const RemoteNews *news = remote_take(remote);
    assert_non_null(news);
    return news;
}

static void ask(Manner manner, int serial) {
    RemoteRequest request = {manner, .serial = (uint32_t)serial, .method = "GET",
                             .token = "secret"};
    ttt_format(request.url, sizeof request.url, "http://127.0.0.1:%d/%d", port, serial);
    remote_send(remote, &request);
}

/* Returns the connection, and reads the request's head. */
static int take_request(char head[HEAD_SIZE]) {
    await_input(listener);
    int client = accept(listener, NULL, NULL);
    memset(head, 0, HEAD_SIZE);
    for (size_t at = 0; !strstr(head, "\r\n\r\n"); at++) {
        int byte = next_byte(client);
        assert_true(byte > 0 && at < HEAD_SIZE - 1);
        head[at] = (char)byte;
    }
    assert_non_null(strstr(head, "Authorization: Bearer secret\r\n"));
    return client;
}

static void say(int client, const char *text) {
    assert_int_equal(write(client, text, strlen(text)), strlen(text));
}

/* Answers the next request with the number in its path. */
static void answer_with(int status) {
    char head[HEAD_SIZE], reply[HEAD_SIZE];
    int client = take_request(head);
    const char *number = head + strlen("GET /");
    say(client, ttt_format(reply, sizeof reply, "HTTP/1.0 %d X\r\n\r\n{\"n\":%.*s}", status,
                           (int)strcspn(number, " "), number));
    close(client);
}

static int open_stream(void) {
    char head[HEAD_SIZE];
    int stream = take_request(head);
    say(stream, "HTTP/1.0 200 OK\r\n\r\n");
    return stream;
}

TEST(answers_and_events_each_reach_the_request_that_they_are_for) {
    enum { REQUESTS = 30, STREAM = REQUESTS };
    int heard[REQUESTS + 1] = {0};
    start();
    ask(WATCH, STREAM);
    int stream = open_stream();
    for (int i = 0; i < REQUESTS; i++) ask(SEND_ONCE, i);
    for (int i = 0; i < REQUESTS; i++) {
        say(stream, "data: {\"n\":30}\n\n");
        answer_with(200);
    }
    for (int i = 0; i < 2 * REQUESTS; i++) {
        const RemoteNews *news = next_news();
        assert_int_equal(remote_integer(news->body, "n"), news->serial);
        heard[news->serial]++;
    }
    for (int i = 0; i <= REQUESTS; i++) assert_int_equal(heard[i], i == STREAM ? REQUESTS : 1);
    stop();
    close(stream);
}

TEST(only_a_patient_request_is_repeated) {
    start();
    ask(SEND_ONCE, 1);
    answer_with(503);
    assert_int_equal(next_news()->status, 503);
    ask(SEND_PATIENTLY, 2);
    answer_with(503);
    answer_with(200);
    assert_int_equal(next_news()->status, 200);
    stop();
}

TEST(a_broken_stream_is_reported_and_opened_again_until_it_is_ended) {
    start();
    ask(WATCH, 1);
    close(open_stream());
    assert_int_equal(next_news()->status, 0);
    int stream = open_stream();
    remote_send(remote, &(RemoteRequest){.manner = WATCH});
    assert_int_equal(next_byte(stream), -1);
    close(stream);
    stop();
}

TEST(stopping_hangs_up_on_what_is_unanswered) {
    char head[HEAD_SIZE];
    start();
    ask(SEND_PATIENTLY, 1);
    int client = take_request(head);
    stop();
    assert_int_equal(next_byte(client), -1);
    close(client);
}

RUN_TESTS(CASE(answers_and_events_each_reach_the_request_that_they_are_for),
          CASE(only_a_patient_request_is_repeated),
          CASE(a_broken_stream_is_reported_and_opened_again_until_it_is_ended),
          CASE(stopping_hangs_up_on_what_is_unanswered))
