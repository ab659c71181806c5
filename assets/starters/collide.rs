//! Do two rotated rectangles collide?
//!
//! Build it: `rustc --edition 2021 collide.rs`
//! Test it:  `satscope test -- ./collide`

type Vector = [f64; 2];

struct Rectangle {
    center: Vector,
    /// The full width and height.
    size: Vector,
    /// In degrees, from +x towards +y.
    angle: f64,
}

// solution {
fn dot(u: Vector, v: Vector) -> f64 {
    u[0] * v[0] + u[1] * v[1]
}

impl Rectangle {
    /// The unit vectors along its width and height.
    fn axes(&self) -> [Vector; 2] {
        let (sin, cos) = self.angle.to_radians().sin_cos();
        [[cos, sin], [-sin, cos]]
    }

    /// The ends of its shadow on an axis.
    fn project(&self, axis: Vector) -> (f64, f64) {
        let [across, up] = self.axes();
        let middle = dot(self.center, axis);
        let reach = dot(self.size, [dot(across, axis).abs(), dot(up, axis).abs()]) / 2.0;
        (middle - reach, middle + reach)
    }
}

// } solution
/// The shortest push that moves `b` out of `a`, or `None` if they are apart.
fn collide(a: &Rectangle, b: &Rectangle) -> Option<Vector> {
    // unsolved: // Your code goes here. Get the verdict right first, and then the push.
    // unsolved: None
    // solution {
    let (mut least, mut push) = (f64::INFINITY, [0.0; 2]);
    for axis in a.axes().into_iter().chain(b.axes()) {
        let (min_a, max_a) = a.project(axis);
        let (min_b, max_b) = b.project(axis);
        if max_a < min_b || max_b < min_a {
            return None; // One gap is enough.
        }
        // `b` can leave along the axis, or against it.
        for step in [max_a - min_b, min_a - max_b] {
            if step.abs() < least {
                (least, push) = (step.abs(), [axis[0] * step, axis[1] * step]);
            }
        }
    }
    Some(push)
    // } solution
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rectangle = |n: &[f64]| Rectangle { center: [n[0], n[1]], size: [n[2], n[3]], angle: n[4] };
    for line in std::io::stdin().lines() {
        let numbers: Vec<f64> = line?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        match collide(&rectangle(&numbers[..5]), &rectangle(&numbers[5..])) {
            Some([dx, dy]) => println!("1 {dx} {dy}"),
            None => println!("0"),
        }
    }
    Ok(())
}
