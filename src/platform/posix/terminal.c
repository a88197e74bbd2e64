#include "platform/terminal.h"

#include "platform/compiler.h"
#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* The other screen, without a cursor and without wrapping. */
static const char entering[] = "\033[?1049h\033[?25l\033[?7l";

/* A picture may have been cut off halfway, so its string and its update are ended first. */
static const char ending_picture[] = "\033\\\033[?2026l";
static const char leaving[] = "\033[0m\033[?7h\033[?25h\033[?1049l";

static struct {
    int keys; /* standard input may be a pipe */
    struct termios before;
    const char *volatile farewell;
    volatile sig_atomic_t taken, writing, asked_to_stop, continued;
} tty;

bool kn_tty_write(const char *bytes, size_t size)
{
    tty.writing = 1;
    while (size) {
        ssize_t written = write(STDOUT_FILENO, bytes, size);
        if (written < 0 && errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, 100);
        if (written < 0 && ((errno != EINTR && errno != EAGAIN) || kn_interrupted()))
            return false;
        bytes += KN_MAX(written, 0);
        size -= (size_t)KN_MAX(written, 0);
    }
    tty.writing = 0;
    return true;
}

static void take(void)
{
    struct termios raw = tty.before;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tty.taken = 1;
    tcsetattr(tty.keys, TCSANOW, &raw);
    kn_tty_write(entering, sizeof entering - 1);
}

/* Safe in a signal handler. */
static void give_back(void)
{
    if (!tty.taken)
        return;
    tcflush(tty.keys, TCIFLUSH);
    tcsetattr(tty.keys, TCSANOW, &tty.before);
    if (tty.writing)
        kn_tty_write(ending_picture, sizeof ending_picture - 1);
    if (tty.farewell)
        kn_tty_write(tty.farewell, strlen(tty.farewell));
    kn_tty_write(leaving, sizeof leaving - 1);
    tty.taken = 0;
}

static void die(int number)
{
    give_back();
    signal(number, SIG_DFL);
    raise(number);
}

static void note(int number)
{
    tty.asked_to_stop |= number == SIGTSTP;
    tty.continued |= number == SIGCONT;
}

bool kn_tty_open(void)
{
    static const int fatal[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    const char *name = ttyname(STDOUT_FILENO);
    if (!isatty(STDOUT_FILENO))
        return false;
    tty.keys = name ? open(name, O_RDONLY | O_NOCTTY | O_CLOEXEC) : -1;
    if (tty.keys < 0)
        tty.keys = dup(STDOUT_FILENO);
    tcgetattr(tty.keys, &tty.before);
    for (size_t i = 0; i < KN_COUNT(fatal); i++)
        kn_on_signal(fatal[i], die);
    kn_on_signal(SIGTSTP, note);
    kn_on_signal(SIGCONT, note);
    kn_on_signal(SIGWINCH, note);
    take();
    return true;
}

void kn_tty_close(void)
{
    if (!tty.taken)
        return;
    give_back();
    close(tty.keys);
}

kn_tty_size kn_tty_measure(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_col || !size.ws_row)
        return (kn_tty_size){.columns = 80, .rows = 24};
    return (kn_tty_size){KN_MIN(size.ws_col, 1000), KN_MIN(size.ws_row, 500),
                         size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row};
}

void kn_tty_write_on_leaving(const char *text)
{
    tty.farewell = text;
}

int kn_tty_read(char *bytes, size_t size, double seconds)
{
    struct pollfd input = {.fd = tty.keys, .events = POLLIN};
    if (poll(&input, 1, (int)ceil(fmax(seconds, 0) * 1000)) <= 0)
        return 0;
    ssize_t count = read(tty.keys, bytes, size);
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return 0;
    return count > 0 ? (int)count : -1;
}

bool kn_tty_sit_out_stop(void)
{
    if (!tty.asked_to_stop && !tty.continued)
        return false;
    if (tty.asked_to_stop) {
        give_back();
        signal(SIGTSTP, SIG_DFL);
        raise(SIGTSTP);
        kn_on_signal(SIGTSTP, note);
    }
    tty.asked_to_stop = tty.continued = 0;
    take();
    return true;
}
