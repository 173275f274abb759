// Preloaded into the program, between it and GLFW, for what Xvfb and xdotool cannot do.
//
// In the folder that PROBE_FOLDER names, it adds a byte to the file `frames` after each frame, and then obeys
// and deletes the file `order`: "memory 0", "lost WINDOWS_TO_REFUSE", "drop PATH", "scroll X Y TIMES" or
// "scale FACTOR". With PROBE_RETINA set, a window's unit is two pixels. With PROBE_ALT_GR set, the right Alt
// key is reported as Windows reports AltGr: as Ctrl and Alt.
//
// F12 marks a place in the input. The program sees only a request to draw, and after that frame the file
// `marks` has a byte for each mark so far.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { gl_out_of_memory = 0x0505, gl_unknown_context_reset = 0x8255 };
enum { glfw_key_f12 = 301, glfw_key_right_alt = 346, glfw_press = 1, glfw_mods_ctrl_alt = 6 };

#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

typedef void (*Function)(void);
typedef void (*CursorCallback)(void* window, double x, double y);
typedef void (*DropCallback)(void* window, int count, const char** paths);
typedef void (*KeyCallback)(void* window, int key, int scancode, int action, int mods);
typedef void (*RefreshCallback)(void* window);

static KeyCallback on_key;
static RefreshCallback on_refresh;
static int marks_to_report;
static CursorCallback on_cursor;
static DropCallback on_drop;
static CursorCallback on_scroll;
static float screen_scale = 1;
static int right_alt_down;
static int lost;
static int out_of_memory;
static int windows_to_refuse;

static const char* in_folder(const char* name) {
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("PROBE_FOLDER"), name);
    return path;
}

static void count_in(const char* name) {
    FILE* file = fopen(in_folder(name), "a");
    fputc('.', file);
    fclose(file);
}

static Function real_gl(const char* name) {
    return ((Function(*)(const char*))dlsym(RTLD_NEXT, "glfwGetProcAddress"))(name);
}

static unsigned get_error(void) {
    if (!out_of_memory) return ((unsigned (*)(void))real_gl("glGetError"))();
    out_of_memory = 0;
    return gl_out_of_memory;
}

static unsigned get_reset_status(void) {
    return lost ? gl_unknown_context_reset : 0;
}

/// After either fault, what the context held is undefined.
static void break_context(int for_good) {
    lost = for_good;
    out_of_memory = !for_good;
    for (unsigned name = 1; name < 1000; ++name)
        ((void (*)(int, const unsigned*))real_gl("glDeleteTextures"))(1, &name);
}

static void obey_order(void* window) {
    char verb[16] = "";
    char object[4096] = "";
    FILE* file = fopen(in_folder("order"), "r");
    if (!file) return;
    if (fscanf(file, "%15s %4095[^\n]", verb, object) != 2) abort();
    fclose(file);
    remove(in_folder("order"));
    if (strcmp(verb, "drop") == 0) {
        on_drop(window, 1, (const char*[]){object});
    } else if (strcmp(verb, "scroll") == 0) {
        double x, y;
        int times;
        if (sscanf(object, "%lf %lf %d", &x, &y, &times) != 3) abort();
        while (times-- > 0) on_scroll(window, x, y);
    } else if (strcmp(verb, "scale") == 0) {
        screen_scale = strtof(object, NULL);
        on_refresh(window);
    } else {
        windows_to_refuse = atoi(object);
        break_context(strcmp(verb, "lost") == 0);
    }
}

static int pixels_per_unit(void) {
    return getenv("PROBE_RETINA") ? 2 : 1;
}

static void report_cursor_in_units(void* window, double x, double y) {
    on_cursor(window, x / pixels_per_unit(), y / pixels_per_unit());
}

void glfwSetCursorPosCallback(void* window, CursorCallback callback) {
    on_cursor = callback;
    REAL(glfwSetCursorPosCallback)(window, report_cursor_in_units);
}

static void take_marks(void* window, int key, int scancode, int action, int mods) {
    if (key == glfw_key_right_alt) right_alt_down = action != 0;
    if (right_alt_down && getenv("PROBE_ALT_GR")) mods |= glfw_mods_ctrl_alt;
    if (key != glfw_key_f12) {
        on_key(window, key, scancode, action, mods);
    } else if (action == glfw_press) {
        ++marks_to_report;
        on_refresh(window);
    }
}

void glfwSetKeyCallback(void* window, KeyCallback callback) {
    on_key = callback;
    REAL(glfwSetKeyCallback)(window, take_marks);
}

void glfwSetWindowRefreshCallback(void* window, RefreshCallback callback) {
    on_refresh = callback;
    REAL(glfwSetWindowRefreshCallback)(window, callback);
}

void glfwSetDropCallback(void* window, DropCallback callback) {
    on_drop = callback;
    REAL(glfwSetDropCallback)(window, callback);
}

void glfwSetScrollCallback(void* window, CursorCallback callback) {
    on_scroll = callback;
    REAL(glfwSetScrollCallback)(window, callback);
}

void glfwGetWindowSize(void* window, int* width, int* height) {
    REAL(glfwGetWindowSize)(window, width, height);
    *width /= pixels_per_unit();
    *height /= pixels_per_unit();
}

void glfwSetWindowSize(void* window, int width, int height) {
    REAL(glfwSetWindowSize)(window, width * pixels_per_unit(), height * pixels_per_unit());
}

void glfwGetWindowContentScale(void* window, float* x, float* y) {
    REAL(glfwGetWindowContentScale)(window, x, y);
    *x *= screen_scale * (float)pixels_per_unit();
}

Function glfwGetProcAddress(const char* name) {
    if (strcmp(name, "glGetError") == 0) return (Function)get_error;
    if (strcmp(name, "glGetGraphicsResetStatus") == 0) return (Function)get_reset_status;
    return real_gl(name);
}

void* glfwCreateWindow(int width, int height, const char* title, void* monitor, void* share) {
    if (windows_to_refuse > 0) {
        --windows_to_refuse;
        return NULL;
    }
    lost = 0;
    return REAL(glfwCreateWindow)(width, height, title, monitor, share);
}

void glfwSwapBuffers(void* window) {
    if (lost) return;
    REAL(glfwSwapBuffers)(window);
    count_in("frames");
    for (; marks_to_report > 0; --marks_to_report) count_in("marks");
    obey_order(window);
}
