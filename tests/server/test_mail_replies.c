#include "server/mail/reply.h"
#include "support/test.h"

static void assert_blame(Blame blame, const char *const *replies) {
    for (; *replies; replies++)
        if (reply_blame(*replies) != blame) fail_msg("%d for %s", reply_blame(*replies), *replies);
}

#define BLAMED(blame, ...) assert_blame(blame, (const char *const[]){__VA_ARGS__, NULL})

TEST(a_refused_sender_is_known_under_any_code) {
    BLAMED(
        BLAMES_SENDER, "504 5.5.2 <a@b>: Sender address rejected: need fully-qualified address",
        "554 5.7.1 <a@b.example>: Sender address rejected: Access denied",
        "550 5.1.0 <a@b.example>: Sender address rejected: User unknown in local recipient table",
        "553 5.1.8 Domain does not exist", "550 Sender verify failed");
}

TEST(other_faults_of_the_setup_are_not_the_mails) {
    BLAMED(BLAMES_SETUP, "554 5.7.1 <c@d.example>: Relay access denied", "550 relay not permitted",
           "504 5.5.2 <box>: Helo command rejected: need fully-qualified hostname",
           "554 5.7.1 <localhost[127.0.0.1]>: Client host rejected: Access denied",
           "550 5.7.1 Policy", "554 Transaction failed", "503 Bad sequence");
}

TEST(a_refused_recipient_or_message_is_final) {
    BLAMED(BLAMES_MAIL, "550 No such user", "552 5.2.2 Over quota", "554 Spam",
           "550 5.1.1 <sender@d.example>: Recipient address rejected: User unknown in relay table",
           "550 No sender@d.example here",
           "554 5.7.1 <c@d.example>: Recipient address rejected: Access denied");
}

TEST(anything_else_blames_nobody) {
    BLAMED(BLAMES_NOBODY, "", "5", "55", "250 OK", "450 4.1.8 Sender address rejected");
}

RUN_TESTS(CASE(a_refused_sender_is_known_under_any_code),
          CASE(other_faults_of_the_setup_are_not_the_mails),
          CASE(a_refused_recipient_or_message_is_final), CASE(anything_else_blames_nobody))
