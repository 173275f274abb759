/* level SCENE OUT.rgba: edits a scene, prints its bodies, and writes its picture from the bottom row up. */

#include <GLFW/glfw3.h>
#include <scenery/scenery_c.h>
#include <stdio.h>
#include <stdlib.h>

enum { width = 320, height = 200 };

static void check(SceneryStatus status) {
    if (status == SCENERY_OK) return;
    (void)fprintf(stderr, "%s\n", scenery_last_error());
    exit(1);
}

static SceneryScene edited_scene(const char* file) {
    SceneryScene scene = 0;
    SceneryItem crate = 0;
    check(scenery_scene_load(file, NULL, &scene));
    check(scenery_add_item(scene, 0, "{\"finish\": \"wood\", \"size\": [50, 50]}", &crate));
    check(scenery_set_position(scene, crate, (SceneryVec2){-50, 20}));
    check(scenery_erase_box(scene, (SceneryBox){60, -100, 20, 200}, NULL));
    return scene;
}

static void print_bodies(SceneryScene scene) {
    const SceneryBody* bodies = NULL;
    size_t count = 0;
    check(scenery_bodies(scene, &(SceneryBodyOptions){.convex = true}, &bodies, &count));
    for (const SceneryBody* body = bodies; body < bodies + count; ++body) {
        const SceneryProperty* sound = scenery_find_property(body->properties, "sound");
        printf("%g %g %g %g %s\n", body->position.x, body->position.y, body->size.x, body->size.y,
               sound ? sound->text : "-");
    }
    check(scenery_free(bodies));
}

static void draw(SceneryScene scene) {
    SceneryRenderer renderer = 0;
    SceneryView view;
    uint64_t builds = 0;
    check(scenery_renderer_create(glfwGetProcAddress, NULL, &renderer));
    check(scenery_scene_view(scene, width, height, &view));
    check(scenery_prepare(renderer, scene, &view, 1, SCENERY_UNTIL_SETTLED));
    check(scenery_draw(renderer, 0));
    check(scenery_renderer_counter(renderer, "builds", &builds));
    printf("builds %d\n", (int)builds);
    check(scenery_renderer_destroy(renderer));
}

int main(int count, char** arguments) {
    static unsigned char pixels[width * height * 4];
    if (count != 3 || !glfwInit()) return 2;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwMakeContextCurrent(glfwCreateWindow(width, height, "level", NULL, NULL));

    const SceneryScene scene = edited_scene(arguments[1]);
    print_bodies(scene);
    draw(scene);
    check(scenery_scene_destroy(scene));

    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glfwTerminate();
    FILE* const out = fopen(arguments[2], "wb");
    if (!out) return 1;
    const size_t written = fwrite(pixels, sizeof pixels, 1, out);
    return fclose(out) != 0 || written != 1;
}
