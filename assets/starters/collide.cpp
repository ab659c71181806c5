// Do two rotated rectangles collide?
//
// Build it: c++ -std=c++17 collide.cpp -o collide
// Test it:  satscope test -- ./collide

// solution {
#include <algorithm>
#include <array>
#include <cmath>
// } solution
#include <iostream>
// solution {
#include <limits>
// } solution
#include <optional>

struct Vector {
    double x, y;
};

struct Box {
    Vector center;
    double width, height;  // the full size
    double angle;          // in degrees, from +x towards +y
};

// solution {
struct Interval {
    double min, max;
};

// u and v, which are also the normals of the box's edges.
std::array<Vector, 2> axes(const Box& box) {
    constexpr double pi = 3.14159265358979323846;
    const double t = box.angle * pi / 180;
    const double cos = std::cos(t);
    const double sin = std::sin(t);
    // step: normal
    return {{{cos, sin}, {-sin, cos}}};
}

std::array<Vector, 4> corners(const Box& box) {
    const Vector u = axes(box)[0];
    const Vector v = axes(box)[1];
    const double w = box.width / 2;
    const double h = box.height / 2;
    const auto at = [&](double i, double j) {
        return Vector{box.center.x + i * u.x + j * v.x, box.center.y + i * u.y + j * v.y};
    };
    return {at(-w, -h), at(w, -h), at(w, h), at(-w, h)};
}

Interval shadow(const Box& box, Vector n) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    Interval span{infinity, -infinity};
    for (const Vector p : corners(box)) {
        // step: project
        const double d = p.x * n.x + p.y * n.y;
        // step: shadow
        span = {std::min(span.min, d), std::max(span.max, d)};
    }
    return span;
}

// } solution
// The shortest push that moves b out of a, or nothing if they are apart.
std::optional<Vector> collide(const Box& a, const Box& b) {
    // unsolved: // Your code goes here. Get the verdict right first, and then the push.
    // unsolved: return std::nullopt;
    // solution {
    double least = std::numeric_limits<double>::infinity();
    Vector push{};
    // step: edge
    for (const Vector n : {axes(a)[0], axes(a)[1], axes(b)[0], axes(b)[1]}) {
        const Interval on_a = shadow(a, n);
        const Interval on_b = shadow(b, n);
        // step: gap
        if (on_a.max < on_b.min || on_b.max < on_a.min) {
            // step: gap
            return std::nullopt;  // One gap is enough.
        }
        // b can leave along n, or against it.
        // step: move
        for (const double m : {on_a.max - on_b.min, on_a.min - on_b.max}) {
            // step: move
            if (std::abs(m) < least) {
                // step: move
                least = std::abs(m);
                // step: move
                push = {m * n.x, m * n.y};
            }
        }
    }
    // step: push
    return push;
    // } solution
}

std::istream& operator>>(std::istream& input, Box& box) {
    return input >> box.center.x >> box.center.y >> box.width >> box.height >> box.angle;
}

int main() {
    std::cout.precision(17);
    Box a{};
    Box b{};
    while (std::cin >> a >> b) {
        if (const auto push = collide(a, b)) {
            std::cout << "1 " << push->x << ' ' << push->y << '\n';
        } else {
            std::cout << "0\n";
        }
    }
}
