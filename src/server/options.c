#include "server/options.h"

enum {
    OPTION_CLAIM_AFTER = FIRST_OPTION,
    OPTION_DATA,
    OPTION_EXPIRE_AFTER,
    OPTION_IDLE_TIMEOUT,
    OPTION_LISTEN,
    OPTION_MAIL_FROM,
    OPTION_MAX_CONNECTIONS,
    OPTION_MAX_PER_ADDRESS,
    OPTION_OPEN,
    OPTION_PORT,
    OPTION_PUBLIC_URL,
    OPTION_REMIND_AFTER,
    OPTION_SHOW_INVITATION,
    OPTION_SMTP,
    OPTION_TRUSTED_PROXY,
};

enum {
    DAY = 24 * 60 * 60,
    USUAL_CLAIM_AFTER = 3 * DAY,
    USUAL_EXPIRE_AFTER = 7 * DAY,
    LONGEST_WAIT = 3650 * DAY,
    MOST_CONNECTIONS = 1000000,
    PUBLIC_MOST_PER_ADDRESS = 500,
};

static const struct option OPTIONS[] = {
    {"claim-after", required_argument, NULL, OPTION_CLAIM_AFTER},
    {"data", required_argument, NULL, OPTION_DATA},
    {"expire-after", required_argument, NULL, OPTION_EXPIRE_AFTER},
    {"idle-timeout", required_argument, NULL, OPTION_IDLE_TIMEOUT},
    {"listen", required_argument, NULL, OPTION_LISTEN},
    {"mail-from", required_argument, NULL, OPTION_MAIL_FROM},
    {"max-connections", required_argument, NULL, OPTION_MAX_CONNECTIONS},
    {"max-per-address", required_argument, NULL, OPTION_MAX_PER_ADDRESS},
    {"open", no_argument, NULL, OPTION_OPEN},
    {"port", required_argument, NULL, OPTION_PORT},
    {"public-url", required_argument, NULL, OPTION_PUBLIC_URL},
    {"remind-after", required_argument, NULL, OPTION_REMIND_AFTER},
    {"show-invitation", no_argument, NULL, OPTION_SHOW_INVITATION},
    {"smtp", required_argument, NULL, OPTION_SMTP},
    {"trusted-proxy", required_argument, NULL, OPTION_TRUSTED_PROXY},
    COMMON_OPTIONS,
};

const char *options_help(void) {
    return "Usage: tictactoe-server [OPTION]...\n"
           "   or: tictactoe-server backup FILE [--data DIR]\n"
           "Serve noughts and crosses as a web page and an API, or copy its store to a new FILE.\n"
           "\n"
           "  --port N                 8080 unless given; 0 takes any free port\n"
           "  --listen ADDRESS         127.0.0.1 unless given; beyond loopback the server is "
           "public\n"
           "  --public-url URL         be public, and reached at http[s]://HOST[:PORT]\n"
           "  --trusted-proxy ADDRESS  believe X-Forwarded-For from this address\n"
           "  --open                   let new users of a public server go without a password\n"
           "  --show-invitation        lead the front page to the newest open invitation\n"
           "  --data DIR               keep the store in DIR\n"
           "  --max-connections N      10000 unless given\n"
           "  --max-per-address N      connections from one address; 500 on a public server\n"
           "  --idle-timeout SECONDS   30 unless given\n"
           "  --claim-after SECONDS    when a game may be claimed from someone who left; 3 days\n"
           "  --expire-after SECONDS   when unused invitations and guests are removed; 7 days\n"
           "  --smtp URL               send mail through smtp://HOST[:PORT] or "
           "smtps://HOST[:PORT]\n"
           "  --mail-from ADDRESS      tictactoe@localhost unless given\n"
           "  --remind-after SECONDS   how long a turn may wait; a day unless given\n"
           "  --help                   show this help\n"
           "  --version                show the version\n"
           "\n"
           "Mail reads TTT_SMTP_USER, TTT_SMTP_PASSWORD and TTT_SMTP_CA_FILE from the "
           "environment.\n";
}

static void read_command(Arguments *arguments, Options *options) {
    const char *command = arguments_operand(arguments);
    if (!command) return;
    if (!ttt_is_word(command, "backup"))
        arguments_refuse(arguments, "unknown command '%s'", command);
    options->backup_file = arguments_operand(arguments);
    if (!options->backup_file) arguments_refuse(arguments, "backup needs the name of a new file");
}

static void read_address(Arguments *arguments, const char *text, Address *address) {
    if (!address_parse(text, address))
        arguments_refuse(arguments, "'%s' is not an IP address", text);
}

static void read_public_url(Arguments *arguments, Origin *origin) {
    if (!origin_parse(arguments->value, origin))
        arguments_refuse(arguments,
                         "--public-url takes http[s]://HOST[:PORT], in ASCII and without a path");
}

static void decide_if_public(Arguments *arguments, Options *options, bool open) {
    HttpOptions *http = &options->http;
    bool public = http->public_origin.url[0] || !address_is_loopback(&http->address);
    http->policy.public_server = public;
    http->policy.password_required = public && !open;
    options->mail.confirmed_only = public;
    if (!http->most_per_address)
        http->most_per_address = public ? PUBLIC_MOST_PER_ADDRESS : MOST_CONNECTIONS;
    /* Or the proxy would bring strangers to a server that takes itself for private. */
    if (http->proxy.any.sa_family != AF_UNSPEC && !public)
        arguments_refuse(arguments, "--trusted-proxy needs --public-url");
}

Request options_parse(Arguments *arguments, Options *options) {
    *options = (Options){.http = {.port = 8080, .most_connections = 10000, .idle_seconds = 30}};
    options->mail = MAIL_DEFAULTS;
    options->claim_after = USUAL_CLAIM_AFTER;
    HttpOptions *http = &options->http;
    http->expire_after = INT64_C(1000) * USUAL_EXPIRE_AFTER;
    const char *listen = "127.0.0.1";
    bool open = false;
    for (int option; (option = arguments_next(arguments, OPTIONS));) {
        switch (option) {
        case OPTION_CLAIM_AFTER:
            options->claim_after = (int64_t)arguments_number(arguments, 0, LONGEST_WAIT);
            break;
        case OPTION_DATA: options->data_folder = arguments->value; break;
        case OPTION_EXPIRE_AFTER:
            http->expire_after = 1000 * (int64_t)arguments_number(arguments, 1, LONGEST_WAIT);
            break;
        case OPTION_IDLE_TIMEOUT:
            http->idle_seconds = (int)arguments_number(arguments, 1, 3600);
            break;
        case OPTION_LISTEN: listen = arguments->value; break;
        case OPTION_MAIL_FROM: options->mail.from = arguments->value; break;
        case OPTION_MAX_CONNECTIONS:
            http->most_connections = (int)arguments_number(arguments, 1, MOST_CONNECTIONS);
            break;
        case OPTION_MAX_PER_ADDRESS:
            http->most_per_address = (int)arguments_number(arguments, 1, MOST_CONNECTIONS);
            break;
        case OPTION_OPEN: open = true; break;
        case OPTION_PORT: http->port = (int)arguments_number(arguments, 0, UINT16_MAX); break;
        case OPTION_PUBLIC_URL: read_public_url(arguments, &http->public_origin); break;
        case OPTION_REMIND_AFTER:
            options->mail.remind_after =
                (int64_t)arguments_number(arguments, 0, LONGEST_REMIND_AFTER);
            break;
        case OPTION_SHOW_INVITATION: http->policy.shows_invitation = true; break;
        case OPTION_SMTP: options->mail.relay.url = arguments->value; break;
        case OPTION_TRUSTED_PROXY: read_address(arguments, arguments->value, &http->proxy); break;
        }
    }
    read_address(arguments, listen, &http->address);
    decide_if_public(arguments, options, open);
    mail_options_finish(arguments, &options->mail);
    read_command(arguments, options);
    return arguments_finish(arguments);
}
