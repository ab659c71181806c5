//! The projection test as books give it, rounding at every step in one float type.

macro_rules! textbook_test {
    ($module:ident, $float:ty, $vector:ty, $sincos:path) => {
        pub mod $module {
            use crate::Shape;

            fn narrow(point: glam::DVec2) -> $vector {
                <$vector>::new(point.x as $float, point.y as $float)
            }

            /// The corners and the axes, from the pose where there is one.
            pub fn corners_and_axes(shape: &Shape) -> (Vec<$vector>, Vec<$vector>) {
                let Some(pose) = shape.as_rectangle() else {
                    let corners: Vec<$vector> = shape.corners().iter().copied().map(narrow).collect();
                    let ends = corners.iter().cycle().skip(1);
                    let normals =
                        corners.iter().zip(ends).map(|(start, end)| (*end - *start).perp().normalize_or_zero());
                    let normals = normals.collect();
                    return (corners, normals);
                };
                let (sin, cos) = $sincos((pose.angle as $float).to_radians());
                let (center, half, x_axis) = (narrow(pose.center), narrow(pose.size) / 2.0, <$vector>::new(cos, sin));
                let signs = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
                let corners = signs.map(|(x, y)| center + x_axis.rotate(half * <$vector>::new(x, y)));
                (corners.to_vec(), vec![x_axis, x_axis.perp()])
            }

            /// The largest separation on any axis. The test says "apart" where it is above zero.
            pub fn widest_gap(a: &Shape, b: &Shape) -> $float {
                let ((a, a_axes), (b, b_axes)) = (corners_and_axes(a), corners_and_axes(b));
                let shadow = |corners: &[$vector], axis: $vector| {
                    let dots = corners.iter().map(|corner| corner.dot(axis));
                    dots.fold((<$float>::INFINITY, <$float>::NEG_INFINITY), |(min, max), dot| {
                        (min.min(dot), max.max(dot))
                    })
                };
                let separations = a_axes.iter().chain(&b_axes).map(|&axis| {
                    let ((a_min, a_max), (b_min, b_max)) = (shadow(&a, axis), shadow(&b, axis));
                    (b_min - a_max).max(a_min - b_max)
                });
                separations.fold(<$float>::NEG_INFINITY, <$float>::max)
            }
        }
    };
}

textbook_test!(in_f32, f32, glam::Vec2, libm::sincosf);
textbook_test!(in_f64, f64, glam::DVec2, libm::sincos);
