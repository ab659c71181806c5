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
impl Rectangle {
    /// u and v, which are also the normals of its edges.
    fn axes(&self) -> [Vector; 2] {
        let (sin, cos) = self.angle.to_radians().sin_cos();
        // step: normal
        [[cos, sin], [-sin, cos]]
    }

    fn corners(&self) -> [Vector; 4] {
        let ([x, y], [u, v]) = (self.center, self.axes());
        let [w, h] = self.size.map(|side| side / 2.0);
        let at = |i: f64, j: f64| [x + i * u[0] + j * v[0], y + i * u[1] + j * v[1]];
        [at(-w, -h), at(w, -h), at(w, h), at(-w, h)]
    }

    fn shadow(&self, n: Vector) -> (f64, f64) {
        // step: project
        let [p, q, r, s] = self.corners().map(|[x, y]| x * n[0] + y * n[1]);
        // step: shadow
        (p.min(q).min(r).min(s), p.max(q).max(r).max(s))
    }
}

// } solution
/// The shortest push that moves `b` out of `a`, or `None` if they are apart.
fn collide(a: &Rectangle, b: &Rectangle) -> Option<Vector> {
    // unsolved: // Your code goes here. Get the verdict right first, and then the push.
    // unsolved: None
    // solution {
    let (mut least, mut push) = (f64::INFINITY, [0.0; 2]);
    // step: edge
    for n in a.axes().into_iter().chain(b.axes()) {
        let (min_a, max_a) = a.shadow(n);
        let (min_b, max_b) = b.shadow(n);
        // step: gap
        if max_a < min_b || max_b < min_a {
            // step: gap
            return None; // One gap is enough.
        }
        // `b` can leave along `n`, or against it.
        // step: move
        for m in [max_a - min_b, min_a - max_b] {
            // step: move
            if m.abs() < least {
                // step: move
                (least, push) = (m.abs(), [m * n[0], m * n[1]]);
            }
        }
    }
    // step: push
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
