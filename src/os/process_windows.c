/* The manifest makes UTF-8 the program's code page, so arguments, the environment and the narrow
 * calls, here and in every library, all speak it. The console has a code page of its own. */
#include "os/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { OUTPUT_BUFFER_SIZE = 1 << 16 };

static const char *process_name;
static UINT usual_code_page;

static void restore_console(void) {
    fflush(stdout);
    SetConsoleOutputCP(usual_code_page);
}

static BOOL WINAPI restore_on_interrupt(DWORD event) {
    (void)event;
    SetConsoleOutputCP(usual_code_page);
    return FALSE;
}

static bool is_connected(FILE *stream) {
    return _fileno(stream) >= 0;
}

/* A program with a window gets no console, even if it was started from one with --help. */
static void borrow_console(void) {
    if (is_connected(stderr) || !AttachConsole(ATTACH_PARENT_PROCESS)) return;
    if (!is_connected(stdout)) freopen("CONOUT$", "w", stdout);
    freopen("CONOUT$", "w", stderr);
}

/* The choice of a catalogue goes by LANG, which Windows does not set. */
static void announce_language(void) {
    char name[LOCALE_NAME_MAX_LENGTH];
    if (!getenv("LANG") &&
        GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, name, sizeof name))
        _putenv_s("LANG", name);
}

const char *os_process_name(void) {
    return process_name;
}

void os_process_start(const char *name) {
    process_name = name;
    SetDllDirectoryA(""); /* no library comes from the folder of a record that was opened */
    announce_language();
    borrow_console();
    FILE *streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < TTT_COUNT(streams); i++)
        if (is_connected(streams[i])) _setmode(_fileno(streams[i]), _O_BINARY);
    usual_code_page = GetConsoleOutputCP();
    if (!usual_code_page || !SetConsoleOutputCP(CP_UTF8)) return;
    /* Unbuffered, a character could reach the console a byte at a time, and be shown as damaged. */
    setvbuf(stdout, NULL, _IOFBF, OUTPUT_BUFFER_SIZE);
    atexit(restore_console);
    SetConsoleCtrlHandler(restore_on_interrupt, TRUE);
}

void os_report_fatal(const char *program, const char *reason) {
    if (is_connected(stderr))
        fprintf(stderr, "%s: %s\n", program, reason);
    else
        MessageBoxA(NULL, reason, program, MB_ICONERROR);
}

void *os_library_open(OsLibrary library) {
    const char *const *files = OS_LIBRARY_FILES[library];
    void *opened = NULL;
    for (int i = 0; !opened && i < OS_LIBRARY_NAMES && files[i]; i++)
        opened = LoadLibraryA(files[i]);
    return opened;
}

bool os_library_find(void *library, const char *name, void *function) {
    FARPROC address = library ? GetProcAddress(library, name) : NULL;
    memcpy(function, &address, sizeof address);
    return address != NULL;
}
