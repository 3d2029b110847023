#include "remote/hosting.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <linux/if.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/format.h"
#include "os/folder.h"
#include "os/i18n.h"
#include "os/locate.h"

/* The same port each time keeps a friend's link good after a restart. If it is taken, any will do.
 */
static const char *const PORTS[] = {"8765", "0"};

static const char ANNOUNCEMENT[] = "Listening on ";

static _Noreturn void become_server(char *const *command, int output, pid_t parent) {
    bool tied = prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && getppid() == parent;
    if (tied && dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0)
        execv(command[0], command);
    _exit(127);
}

/* Reads up to the announcement, which it leaves in `line`; or else to the end, leaving the last. */
static bool await_announcement(int descriptor, char *line, size_t size) {
    FILE *output = fdopen(descriptor, "r");
    if (!output) close(descriptor);
    bool heard = false;
    while (output && !heard && fgets(line, (int)size, output))
        heard = strncmp(line, ANNOUNCEMENT, strlen(ANNOUNCEMENT)) == 0;
    if (output) fclose(output);
    line[strcspn(line, "\n")] = '\0';
    return heard;
}

static bool launch(Hosting *hosting, char *const *command, char *line, size_t size) {
    int ends[2];
    pid_t parent = getpid();
    if (pipe(ends) != 0) return false;
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    pid_t child = fork();
    if (child == 0) become_server(command, ends[1], parent);
    close(ends[1]);
    hosting->process = child > 0 ? child : 0;
    if (await_announcement(ends[0], line, size)) return true;
    hosting_stop(hosting);
    return false;
}

/* Bridges for containers and the like are up too, but no friend is on them. */
static int usefulness(const struct ifaddrs *interface) {
    unsigned flags = interface->ifa_flags;
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET || flags & IFF_LOOPBACK ||
        !(flags & IFF_RUNNING))
        return 0;
    return interface->ifa_name[0] == 'e' || interface->ifa_name[0] == 'w' ? 2 : 1;
}

static void find_own_address(char out[INET_ADDRSTRLEN]) {
    struct ifaddrs *all = NULL;
    ttt_copy(out, INET_ADDRSTRLEN, "127.0.0.1");
    if (getifaddrs(&all) != 0) return;
    int best = 0;
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        if (usefulness(each) <= best) continue;
        best = usefulness(each);
        inet_ntop(AF_INET, &((const struct sockaddr_in *)each->ifa_addr)->sin_addr, out,
                  INET_ADDRSTRLEN);
    }
    freeifaddrs(all);
}

static void note_addresses(Hosting *hosting, const char *url, bool everywhere) {
    ttt_format(hosting->own, SERVER_SIZE, "%.*s", (int)strlen(url) - 1,
               url); /* without its slash */
    ttt_copy(hosting->friends, SERVER_SIZE, hosting->own);
    const char *colon = strrchr(url, ':');
    if (!everywhere || !colon) return;
    char address[INET_ADDRSTRLEN];
    long port = strtol(colon + 1, NULL, 10);
    find_own_address(address);
    ttt_format(hosting->own, SERVER_SIZE, "http://127.0.0.1:%ld", port);
    ttt_format(hosting->friends, SERVER_SIZE, "http://%s:%ld", address, port);
}

const char *hosting_refusal(void) {
    return NULL;
}

bool hosting_start(Hosting *hosting, const char *data_folder, const char *address, char *error,
                   size_t error_size) {
    char program[OS_PATH_SIZE] = "", data[OS_PATH_SIZE], line[1024] = "";
    if (hosting->process && waitpid(hosting->process, NULL, WNOHANG) == 0) return true;
    hosting->process = 0;
    if (os_program_folder(program)) os_path_join(program, program, "tictactoe-server");
    os_path_join(data, data_folder, "hosted");
    if (access(program, X_OK) != 0) {
        ttt_copy(error, error_size, _("tictactoe-server is not installed beside the game"));
        return false;
    }
    for (int i = 0; i < TTT_COUNT(PORTS); i++) {
        char *const command[] = {
            program,  "--listen",          (char *)(address ? address : "0.0.0.0"),
            "--port", (char *)PORTS[i],    "--data",
            data,     "--show-invitation", NULL};
        if (!launch(hosting, command, line, sizeof line)) continue;
        note_addresses(hosting, line + strlen(ANNOUNCEMENT), !address);
        return true;
    }
    ttt_copy(error, error_size, line[0] ? line : strerror(errno));
    return false;
}

void hosting_stop(Hosting *hosting) {
    if (hosting->process > 0 && kill(hosting->process, SIGTERM) == 0)
        waitpid(hosting->process, NULL, 0);
    hosting->process = 0;
}
