/* Decides whether this process is recorded, and writes its records and the marks on its stderr. */
#include "preload/preload.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

enum { PAGES_DROPPED_BYTES = 1 << 16 };

/* These wrap the same functions, and would show this library in their reports. */
static const char *const sanitizer_symbols[] = {"__asan_init", "__tsan_init", "__msan_init",
                                                "__lsan_init"};

/* The threads and locks of Python, Java, Go, Node, Ruby and Perl are not the student's. */
static const char *const runtime_symbols[] = {"Py_Initialize",        "JLI_Launch", "crosscall2",
                                              "node_module_register", "ruby_init",  "perl_run"};

RecordsFile *recording;

static RecordsFile *_Atomic offered; /* the file, until this process tries to claim it */
static uintptr_t program_bias, program_end;
static pthread_key_t exit_key;
static ino_t marked_pipe; /* 0 if stderr is not marked */

static _Thread_local uint32_t number_plus_one;
static _Thread_local bool is_blocked;

void *find_real(const char *name)
{
#ifdef __GLIBC__
    /* Before glibc 2.36, dlsym finds an older kind of condition variable. */
    void *newer = strstr(name, "_cond_") ? dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2") : NULL;
    if (newer)
        return newer;
#endif
    return dlsym(RTLD_NEXT, name);
}

static bool has_any_symbol(const char *const *names, size_t count)
{
    bool found = false;
    for (size_t i = 0; i < count; i++)
        found |= dlsym(RTLD_DEFAULT, names[i]) != NULL;
    dlerror();
    return found;
}

/* A sanitizer that is linked into the program may export only the functions that it wraps. */
static bool has_other_wrappers(void)
{
    const char *preloads = getenv("LD_PRELOAD");
    Dl_info first;
    Dl_info ours;
    return has_any_symbol(sanitizer_symbols, COUNT_OF(sanitizer_symbols)) ||
           (preloads && strstr(preloads, "vgpreload")) ||
           (dladdr(dlsym(RTLD_DEFAULT, "pthread_join"), &first) && dladdr(&recording, &ours) &&
            first.dli_fbase != ours.dli_fbase);
}

/* The first object is the program itself. */
static int measure_program(struct dl_phdr_info *object, size_t size, void *context)
{
    (void)size, (void)context;
    program_bias = object->dlpi_addr;
    for (size_t i = 0; i < object->dlpi_phnum; i++)
        if (object->dlpi_phdr[i].p_type == PT_LOAD)
            program_end = object->dlpi_phdr[i].p_vaddr + object->dlpi_phdr[i].p_memsz;
    return 1;
}

uint32_t address_in_program(const void *return_address)
{
    const uintptr_t call = (uintptr_t)return_address - 1 - program_bias;
    return call < program_end ? (uint32_t)call : 0;
}

static RecordsFile *map_file(void)
{
    const char *path = getenv(RECORDS_VARIABLE);
    const int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    if (file < 0)
        return NULL;
    RecordsFile *map = lseek(file, 0, SEEK_END) == sizeof *map
                           ? mmap(NULL, sizeof *map, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                           : MAP_FAILED;
    close(file);
    return map != MAP_FAILED && map->header.version == RECORDS_VERSION ? map : NULL;
}

/* AddressSanitizer would otherwise stop the program before `load` could tell the runner. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
EXPORTED const char *__asan_default_options(void);
const char *__asan_default_options(void)
{
    return "verify_asan_link_order=0";
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

__attribute__((constructor)) static void load(void)
{
    const int saved_errno = errno;
    RecordsFile *file = map_file();
    if (file && has_other_wrappers()) {
        file->header.refused = true;
        syscall(SYS_exit_group, EXIT_FAILURE);
    }
    if (file && !has_any_symbol(runtime_symbols, COUNT_OF(runtime_symbols)) &&
        strcmp(program_invocation_short_name, "gdb") != 0) {
        dl_iterate_phdr(measure_program, NULL);
        offered = file;
    }
    errno = saved_errno;
}

__attribute__((destructor)) static void unload(void)
{
    if (recording)
        record_for(this_thread(), RECORD_QUIT, 0, 0);
}

/* 0 unless the descriptor is a pipe. */
static ino_t pipe_of(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && S_ISFIFO(status.st_mode) ? status.st_ino : 0;
}

static bool marks_stderr(void)
{
    return marked_pipe != 0 && recording && pipe_of(STDERR_FILENO) == marked_pipe;
}

/* A pipe keeps a write of up to PIPE_BUF bytes in one piece. */
static bool write_marked(uint32_t thread, const char *text, size_t length)
{
    struct {
        StderrMark mark;
        char text[PIPE_BUF - sizeof(StderrMark)];
    } piece;
    memcpy(piece.mark.start, STDERR_MARK_START, sizeof piece.mark.start);
    piece.mark.thread = thread;
    size_t done = 0;
    do {
        piece.mark.records = recording->header.count;
        piece.mark.length = (uint32_t)MIN(length - done, sizeof piece.text);
        memcpy(piece.text, text + done, piece.mark.length);
        if (syscall(SYS_write, STDERR_FILENO, &piece, sizeof piece.mark + piece.mark.length) < 0)
            return false;
        done += piece.mark.length;
    } while (done < length);
    return true;
}

EXPORTED ssize_t write(int descriptor, const void *bytes, size_t size)
{
    if (descriptor != STDERR_FILENO || !marks_stderr())
        return REAL(write)(descriptor, bytes, size);
    return write_marked(this_thread(), bytes, size) ? (ssize_t)size : -1;
}

/* The C library's own streams do not call the `write` above, so stderr is replaced. */
#ifdef __GLIBC__
static ssize_t write_stream(void *cookie, const char *bytes, size_t size)
{
    (void)cookie;
    if (!marks_stderr())
        return MAX(write(STDERR_FILENO, bytes, size), 0);
    const bool has_buffer = __fbufsize(stderr) > 1; /* which may hold another thread's text */
    return write_marked(has_buffer ? NONE : this_thread(), bytes, size) ? (ssize_t)size : 0;
}

static void replace_stderr(void)
{
    FILE *stream = fopencookie(NULL, "w", (cookie_io_functions_t){.write = write_stream});
    if (!stream)
        return;
    setvbuf(stream, NULL, _IONBF, 0);
    stream->_fileno = STDERR_FILENO;
    fflush(stderr);
    stderr = stream;
}
#else
static void replace_stderr(void)
{
}
#endif

static void on_thread_exit(void *unused)
{
    (void)unused;
    end_blocking(); /* it may have been cancelled in a wait */
    if (!recording)
        return;
    record_for(this_thread(), RECORD_EXIT, 0, 0);
    recording->header.threads_ended++;
}

static void after_fork_in_child(void)
{
    if (recording)
        recording->header.has_forked = true;
    recording = NULL;
}

bool recording_start(void)
{
    RecordsFile *file = offered ? atomic_exchange(&offered, NULL) : NULL;
    if (!file)
        return recording != NULL;
    const int saved_errno = errno;
    if (pthread_key_create(&exit_key, on_thread_exit) == 0 &&
        pthread_atfork(NULL, NULL, after_fork_in_child) == 0 &&
        atomic_compare_exchange_strong(&file->header.process, &(int32_t){0}, getpid())) {
        if (readlink("/proc/self/exe", file->header.program, sizeof file->header.program - 1) < 0)
            file->header.program[0] = '\0';
        if (file->header.marks_stderr && pipe_of(STDERR_FILENO) != pipe_of(STDOUT_FILENO))
            marked_pipe = pipe_of(STDERR_FILENO);
        if (marked_pipe != 0)
            replace_stderr();
        recording = file;
    }
    errno = saved_errno;
    return recording != NULL;
}

void set_this_thread(uint32_t number)
{
    number_plus_one = number + 1;
    pthread_setspecific(exit_key, &exit_key);
}

uint32_t this_thread(void)
{
    if (number_plus_one == 0)
        set_this_thread(syscall(SYS_gettid) == getpid() ? 0 : ++recording->header.threads_created);
    return number_plus_one - 1;
}

/* Pages that have been written stay in the file, and no longer count as the program's memory. */
static void drop_written_pages(uint32_t index)
{
    const size_t written = index * sizeof(Record);
    if (written > 0 && written % PAGES_DROPPED_BYTES == 0)
        madvise(recording, written, MADV_DONTNEED);
}

Record *record_for(uint32_t thread, RecordKind kind, uint64_t object, uint32_t caller)
{
    RecordsHeader *header = &recording->header;
    const uint32_t index = header->count > RECORDS_CAPACITY ? NONE : header->count++;
    if (index >= RECORDS_CAPACITY)
        return NULL;
    const int saved_errno = errno;
    Record *record = &recording->records[index];
    record->object = object;
    record->caller = caller;
    record->thread = (uint16_t)MIN(thread, UINT16_MAX);
    atomic_store_explicit(&record->kind, (uint16_t)kind, memory_order_release);
    drop_written_pages(index);
    if (marks_stderr())
        write_marked(NONE, "", 0);
    errno = saved_errno;
    return record;
}

void begin_blocking(void)
{
    if (!is_blocked)
        recording->header.blocked++;
    is_blocked = true;
}

void end_blocking(void)
{
    if (is_blocked && recording) {
        recording->header.wakes++;
        recording->header.blocked--;
    }
    is_blocked = false;
}
