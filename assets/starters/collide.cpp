// Do two rotated rectangles collide?
//
// Build it: c++ -std=c++17 collide.cpp -o collide
// Test it:  satscope test -- ./collide

// solution {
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

double dot(Vector u, Vector v) { return u.x * v.x + u.y * v.y; }

// The unit vectors along the box's width and height.
std::array<Vector, 2> axes(const Box& box) {
    constexpr double pi = 3.14159265358979323846;
    const double radians = box.angle * pi / 180;
    const double cos = std::cos(radians);
    const double sin = std::sin(radians);
    return {{{cos, sin}, {-sin, cos}}};
}

// The box's shadow on an axis.
Interval project(const Box& box, Vector axis) {
    const auto [across, up] = axes(box);
    const double middle = dot(box.center, axis);
    const double reach = (box.width * std::abs(dot(across, axis)) + box.height * std::abs(dot(up, axis))) / 2;
    return {middle - reach, middle + reach};
}

// } solution
// The shortest push that moves b out of a, or nothing if they are apart.
std::optional<Vector> collide(const Box& a, const Box& b) {
    // unsolved: // Your code goes here. Get the verdict right first, and then the push.
    // unsolved: return std::nullopt;
    // solution {
    double least = std::numeric_limits<double>::infinity();
    Vector push{};
    for (const Box& owner : {a, b}) {
        for (const Vector axis : axes(owner)) {
            const Interval on_a = project(a, axis);
            const Interval on_b = project(b, axis);
            if (on_a.max < on_b.min || on_b.max < on_a.min) {
                return std::nullopt;  // One gap is enough.
            }
            // b can leave along the axis, or against it.
            for (const double move : {on_a.max - on_b.min, on_a.min - on_b.max}) {
                if (std::abs(move) < least) {
                    least = std::abs(move);
                    push = {axis.x * move, axis.y * move};
                }
            }
        }
    }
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
