// Preloaded into a process so that the real lgpio, spidev, smbus2 and evdev find a Raspberry Pi's device nodes.
// GPIO is answered here, because lgpio's own threads use it. The other ioctls go to parts.py.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/gpio.h>
#include <netinet/in.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define LINES 54
#define REAL(name) ({ static __typeof__(name) *found; found ? found : (found = dlsym(RTLD_NEXT, #name)); })
#define MOVED(path) moved(path, (char[PATH_MAX]){0})

static const char *PLACES[] = {"/dev/gpiochip", "/dev/spidev", "/dev/i2c-", "/dev/input", "/dev/serial",
    "/proc/device-tree", "/proc/asound", "/sys/bus/i2c", "/sys/class/rfkill", "/boot/firmware", "/etc/os-release",
    "/run/gift-companion", "/run/NetworkManager", "/etc/NetworkManager", NULL};

static const char *moved(const char *path, char *buffer) {
    int is_ours = path && !strcmp(path, "/dev");
    for (const char **place = PLACES; path && *place; place++) is_ours |= !strncmp(path, *place, strlen(*place));
    if (!is_ours) return path;
    snprintf(buffer, PATH_MAX, "%s%s", getenv("FAKE_PI_ROOT"), path);
    return buffer;
}

#define OPEN(name) int name(const char *path, int flags, ...) { \
    va_list rest; va_start(rest, flags); int mode = va_arg(rest, int); va_end(rest); \
    return REAL(name)(MOVED(path), flags, mode); }
OPEN(open)
OPEN(open64)
DIR *opendir(const char *path) { return REAL(opendir)(MOVED(path)); }
int stat64(const char *path, struct stat64 *about) { return REAL(stat64)(MOVED(path), about); }
int lstat64(const char *path, struct stat64 *about) { return REAL(lstat64)(MOVED(path), about); }

// The pages stay on this computer.
int bind(int fd, __CONST_SOCKADDR_ARG address, socklen_t length) {
    if (address.__sockaddr__->sa_family != AF_INET) return REAL(bind)(fd, address, length);
    struct sockaddr_in local = *address.__sockaddr_in__;
    local.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return REAL(bind)(fd, (struct sockaddr *)&local, sizeof local);
}

// A claimed line is one end of a socket pair. Its edges go in at the other, which also shows when it has been freed.
static struct { int is_claimed, fd, far_end, grounded, output, writes; __u64 flags; } lines[LINES];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
int (*on_bus)(int fd, unsigned long request, void *argument);

static int is_claimed(int line) {
    char byte;
    if (lines[line].is_claimed && recv(lines[line].far_end, &byte, 1, MSG_DONTWAIT) == 0) {
        close(lines[line].far_end);
        lines[line].is_claimed = 0;
    }
    return lines[line].is_claimed;
}

int line_level(int line) {
    if (lines[line].flags & GPIO_V2_LINE_FLAG_OUTPUT) return lines[line].output;
    return !lines[line].grounded && lines[line].flags & GPIO_V2_LINE_FLAG_BIAS_PULL_UP;
}

int line_writes(int line) { return lines[line].writes; }

void ground_line(int line, int grounded, __u64 nanoseconds) {
    pthread_mutex_lock(&lock);
    int before = line_level(line);
    lines[line].grounded = grounded;
    __u64 wanted = before ? GPIO_V2_LINE_FLAG_EDGE_FALLING : GPIO_V2_LINE_FLAG_EDGE_RISING;
    if (line_level(line) != before && is_claimed(line) && lines[line].flags & wanted) {
        struct gpio_v2_line_event edge = {.timestamp_ns = nanoseconds, .offset = line,
            .id = before ? GPIO_V2_LINE_EVENT_FALLING_EDGE : GPIO_V2_LINE_EVENT_RISING_EDGE};
        send(lines[line].far_end, &edge, sizeof edge, MSG_NOSIGNAL);
    }
    pthread_mutex_unlock(&lock);
}

static int claim(struct gpio_v2_line_request *request) {
    int line = request->offsets[0], ends[2];
    if (request->num_lines != 1 || line >= LINES) return -EINVAL;
    if (is_claimed(line)) return -EBUSY;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)) return -errno;
    lines[line].is_claimed = 1;
    lines[line].fd = request->fd = ends[0];
    lines[line].far_end = ends[1];
    lines[line].flags = request->config.flags;
    lines[line].output = request->config.num_attrs && request->config.attrs[0].attr.values & 1;
    return 0;
}

static int on_gpio(int fd, unsigned long request, void *argument) {
    if (request == GPIO_GET_CHIPINFO_IOCTL) {
        *(struct gpiochip_info *)argument = (struct gpiochip_info){"gpiochip0", "pinctrl-bcm2835", LINES};
        return 0;
    }
    if (request == GPIO_V2_GET_LINE_IOCTL) return claim(argument);
    if (request == GPIO_V2_GET_LINEINFO_IOCTL) {
        struct gpio_v2_line_info *info = argument;
        int line = info->offset;
        info->flags = is_claimed(line) ? lines[line].flags | GPIO_V2_LINE_FLAG_USED : GPIO_V2_LINE_FLAG_INPUT;
        return 0;
    }
    struct gpio_v2_line_values *values = argument;
    for (int line = 0; line < LINES; line++) {
        if (lines[line].fd != fd || !is_claimed(line)) continue;
        if (request == GPIO_V2_LINE_GET_VALUES_IOCTL) {
            values->bits = line_level(line);
            return 0;
        }
        if (request != GPIO_V2_LINE_SET_VALUES_IOCTL) return -EINVAL;
        if (!(lines[line].flags & GPIO_V2_LINE_FLAG_OUTPUT)) return -EPERM;
        lines[line].output = values->bits & 1;
        lines[line].writes++;
        return 0;
    }
    return -EBADF;
}

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    int kind = _IOC_TYPE(request), result;
    if (kind == _IOC_TYPE(GPIO_GET_CHIPINFO_IOCTL)) {
        pthread_mutex_lock(&lock);
        result = on_gpio(fd, (unsigned)request, argument);
        pthread_mutex_unlock(&lock);
    } else if (on_bus && (kind == 'k' || kind == 0x07 || kind == 'E')) {  // SPI, I2C and input devices
        result = on_bus(fd, (unsigned)request, argument);
    } else {
        return REAL(ioctl)(fd, request, argument);
    }
    if (result >= 0) return result;
    errno = -result;
    return -1;
}
