// A learner's collision code for two rectangles in f32, with two edges of each as axes and with
// mistakes on demand.
//
// Usage: mistaken rectangles [MISTAKE...]. It shares no code with satscope's catalogue.

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    float x, y;
} Point;

static char** words;

static int on(const char* mistake) {
    for (char** word = words; *word; word++) {
        if (strcmp(*word, mistake) == 0) return 1;
    }
    return 0;
}

static void corners(const float* n, Point* out) {
    const float per_degree = 3.14159265F / 180;
    float t = on("degrees_as_radians") ? n[4] : n[4] * per_degree;
    if (on("radians_as_degrees")) t *= per_degree;
    if (on("angle_ignored")) t = 0;
    if (on("cos_for_sin")) t = 90 * per_degree - t;
    const float c = cosf(t), s = on("angle_reversed") ? -sinf(t) : sinf(t);
    const float k = on("size_doubled") ? 2 : on("size_halved") ? 0.5F : 1;
    const float from = on("position_is_corner") ? 0 : -0.5F;
    const float us[] = {0, 0, 1, 1}, vs[] = {0, 1, 1, 0};  // clockwise
    for (int i = 0; i < 4; i++) {
        float u = (us[i] + from) * k * n[2], v = (vs[i] + from) * k * n[3];
        if (on("turns_about_origin") || on("position_twice")) u += n[0], v += n[1];
        Point p = {u * c - v * s, 0};
        p.y = (on("x_overwritten") ? p.x : u) * s + v * c;
        if (!on("turns_about_origin")) p.x += n[0], p.y += n[1];
        out[i] = on("truncated") ? (Point){truncf(p.x), truncf(p.y)} : p;
    }
}

static void project(const Point* shape, Point axis, float* min, float* max) {
    *min = FLT_MAX;
    *max = on("interval_starts_at_zero") ? FLT_MIN : -FLT_MAX;
    for (int i = 0; i < 4; i++) {
        const float along = shape[i].x * axis.x + shape[i].y * axis.y;
        if (along < *min) {
            *min = along;
            if (on("else_if")) continue;
        }
        if (along > *max) *max = along;
    }
}

static int collide(const Point* a, const Point* b, Point* push) {
    float least = FLT_MAX;
    for (int i = 0; i < (on("one_shapes_axes") ? 2 : 4); i++) {
        const Point* edge = (i < 2 ? a : b) + i % 2;
        Point axis = {edge[1].x - edge[0].x, edge[1].y - edge[0].y};
        if (on("bounding_box")) axis = i % 2 ? (Point){0, 1} : (Point){1, 0};
        const float length = on("push_unnormalised") ? 1 : hypotf(axis.x, axis.y);
        axis = (Point){axis.x / length, axis.y / length};
        float min_a = 0, max_a = 0, min_b = 0, max_b = 0;
        project(a, axis, &min_a, &max_a);
        project(b, axis, &min_b, &max_b);
        if (max_a < min_b || (max_b < min_a && !on("interval_one_sided"))) return 0;
        if (on("touching_is_apart") && (max_a <= min_b || max_b <= min_a)) return 0;
        if (on("interval_ends_only") && min_b < min_a && max_a < max_b) return 0;
        float depth = fminf(max_a - min_b, max_b - min_a);
        if (on("push_shared_length")) depth = fminf(max_a, max_b) - fmaxf(min_a, min_b);
        if (depth < least) {
            least = depth;
            if (!on("push_unoriented") && max_b - min_a < max_a - min_b) depth = -depth;
            if (on("push_reversed")) depth = -depth;
            *push = (Point){axis.x * depth, axis.y * depth};
        }
    }
    return 1;
}

int main(int count, char** arguments) {
    words = arguments + (count > 0);
    float n[10];
    for (int read = 0; scanf("%f", &n[read % 10]) == 1;) {
        if (++read % 10 != 0) continue;
        Point a[4], b[4], push = {0, 0};
        corners(n, a);
        corners(n + 5, b);
        const int meet = collide(a, b, &push);
        printf(on("no_push") ? "%d\n" : "%d %f %f\n", meet, push.x, push.y);
    }
    return 0;
}
