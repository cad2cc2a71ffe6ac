/* Preloaded, this tells a hook of each call that would change or sync a file under one folder. See disk_calls.py. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static char root[PATH_MAX];
static int (*hook)(const char *kind, const char *path); /* returns an errno, or 0 to let the call through */

void watch_disk_calls(const char *folder, __typeof__(hook) new_hook) {
    snprintf(root, sizeof root, "%s", folder);
    hook = new_hook;
}

static int refused(const char *kind, const char *path) {
    size_t length = strlen(root);
    if (!hook || strncmp(path, root, length) || (path[length] && path[length] != '/')) return 0;
    int error = hook(kind, path);
    if (error) errno = error;
    return error;
}

static int refused_fd(const char *kind, int fd) {
    char link[32], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    return hook && readlink(link, path, sizeof path - 1) > 0 && refused(kind, path);
}

static int refused_write(int fd, off64_t start, size_t size) {
    struct stat64 file;
    if (!hook || fstat64(fd, &file) || !S_ISREG(file.st_mode)) return 0;
    if (start < 0) start = lseek64(fd, 0, SEEK_CUR);
    return refused_fd(start + (off64_t)size > file.st_size ? "grow" : "change", fd);
}

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return flags & (O_WRONLY | O_RDWR) && refused("change", path) ? -1 : REAL(open64)(path, flags, mode);
}

ssize_t write(int fd, const void *data, size_t size) {
    return refused_write(fd, -1, size) ? -1 : REAL(write)(fd, data, size);
}

ssize_t pwrite64(int fd, const void *data, size_t size, off64_t start) {
    return refused_write(fd, start, size) ? -1 : REAL(pwrite64)(fd, data, size, start);
}

int ftruncate64(int fd, off64_t size) { return refused_fd("change", fd) ? -1 : REAL(ftruncate64)(fd, size); }
int mkdir(const char *path, mode_t mode) { return refused("grow", path) ? -1 : REAL(mkdir)(path, mode); }
int link(const char *from, const char *to) { return refused("change", to) ? -1 : REAL(link)(from, to); }
int rename(const char *from, const char *to) { return refused("change", to) ? -1 : REAL(rename)(from, to); }
int unlink(const char *path) { return refused("change", path) ? -1 : REAL(unlink)(path); }
int fsync(int fd) { return refused_fd("sync", fd) ? -1 : REAL(fsync)(fd); }
int fdatasync(int fd) { return refused_fd("sync", fd) ? -1 : REAL(fdatasync)(fd); }
