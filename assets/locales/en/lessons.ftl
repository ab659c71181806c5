### The Learn tab. src/lessons/numbers.rs lists the variables of the live texts.

## Learn

lesson-try = Try it: { $task }
lesson-solved = ✓ { $moral }
lesson-next = Next lesson
lesson-again = Start again
lesson-shown = To earn the tick, start again and do it yourself.
lesson-part-test = Part 1: The test
lesson-part-using = Part 2: Using it
lesson-part-beyond = Part 3: Beyond rectangles
lesson-copy = Copy
lesson-copied = Copied the whole program. Save it as { $file }.
quiz-question = Which axis separates them (keys 1 to 4)? Or does none (key 0), because they meet?
quiz-right = ✓ “{ $guess }” is right.
quiz-wrong = ✗ “{ $guess }” is wrong.
quiz-another = Another pair

## 1

lesson-corners-title = Four corners
lesson-corners-text =
    A rectangle is a centre c, a width w, a height h and an angle t. The angle gives two unit vectors:
    u = (cos t, sin t), along the width
    v = (−sin t, cos t), along the height
    Each corner is c ± w/2 · u ± h/2 · v.
lesson-corners-live = b2 = { $b_center } + { $b_half_width } · { $b_u } + { $b_half_height } · { $b_v } ≈ { $b2 }
lesson-corners-task = turn B until b0 is its highest corner.
lesson-corners-hint = Drag the round handle, or hold Q. It takes about half a turn.
lesson-corners-moral = The corners keep their order as the rectangle turns. From here on, corners are all we need.

## 2

lesson-projection-title = Shadows
lesson-projection-text =
    An axis is just a direction: a unit vector n. How far along it a point p lies is p’s projection, and that is a dot product:
    p · n = p.x n.x + p.y n.y
    Project every corner, and keep the least and the greatest. That interval is the shape’s shadow.
lesson-projection-live = a0 · n = { $a0 } · { $free_direction } ≈ { $a0_projected }. A’s shadow is { $a_shadow }, of length { $a_shadow_length }.
lesson-projection-task = drag the purple axis round until A’s shadow is shorter than 115.
lesson-projection-hint = The shadow is shortest when the dashed lines run along A’s long edges.
lesson-projection-moral = However it is turned, an axis makes a whole shape into two numbers.

## 3

lesson-one-gap-title = One gap is enough
lesson-one-gap-text =
    If the shapes share a point, its projection lies in both shadows. So a gap between the shadows, on any one axis, proves them apart.
    That axis is a separating axis. The separating line is another thing: it runs through the gap, at right angles to the axis.
lesson-one-gap-live = On Ax, A covers { $a_on_ax } and B covers { $b_on_ax }. The separation, the greater of B.min − A.max and A.min − B.max, is { $ax_separation }. Above zero is a gap.
lesson-one-gap-task = drag B until a gap opens on Ax.
lesson-one-gap-hint = Move B the way that Ax points.
lesson-one-gap-moral = The green line passes between the shapes. One gap is proof, and no other axis need be tried.

## 4

lesson-which-axes-title = Which axes to try
lesson-which-axes-text =
    If any line fits between two convex shapes, one fits along an edge. So try only the normals: the directions at right angles to the edges.
    Opposite edges are parallel, so a rectangle has just two: Ax and Ay, or Bx and By.
lesson-which-axes-live = { $gap_count ->
        [0] None of the four shows a gap now, and so no other direction does.
       *[other] A gap shows now on: { $gap_axes }.
    }
lesson-which-axes-task = turn B until only Ay separates them.
lesson-which-axes-hint = Hold E until B’s lowest corner just leaves A. Turn too far and By separates them too.
lesson-which-axes-moral = Three axes overlap and still they are apart, so none of the four can be left out.

## 5

lesson-whole-test-title = The whole test
lesson-whole-test-text =
    That is all of it: try each axis, and stop at the first gap. If none has a gap, the shapes meet.
    Press Step to follow the code.
lesson-whole-test-live = { $gap_count ->
        [0] For this pair the test will try all four axes, and find no gap.
       *[other] For this pair a gap is waiting on: { $gap_axes }.
    }
lesson-whole-test-task = place B so that only the last axis, By, has a gap. Then step or play to the end.
lesson-whole-test-hint = Lift B until its long lower edge just clears A’s top corner.
lesson-whole-test-moral = “Apart” can come at any axis, but “they meet” takes all four.

## 6

lesson-shortcut-title = A tempting shortcut
lesson-shortcut-text =
    Why build intervals? Project the other rectangle’s corners on an edge, and ask whether one lands within it. Do that for two edges of each, and say “apart” as soon as none lands.
    It looks like the same test, but it is not.
lesson-shortcut-live = Now the shortcut says “{ $shortcut }”, and the truth is “{ $truth }”.
lesson-shortcut-task = make them overlap so that the shortcut says “apart”.
lesson-shortcut-hint = Lay B across A, so that B sticks out on both sides.
lesson-shortcut-moral = An interval can span an edge with neither end inside it. Compare intervals, not corners.

## 7

lesson-cross-product-title = The cross product
lesson-cross-product-text =
    Take an edge e (the thick arrow) and the vector d from its start to a point (the thin one):
    e × d = e.x d.y − e.y d.x
    Its size is the area of their parallelogram. Its sign is the turn from e to d: positive counter-clockwise, negative clockwise, zero parallel. With y down, as on most screens, the numbers stay and those two words swap.
lesson-cross-product-live = For the edge a1→a2 and the point b0 it is { $b0_cross }: { $b0_turn }.
lesson-cross-product-task = move B until the product is positive.
lesson-cross-product-hint = Take b0 across the dashed line, into the tinted side.
lesson-cross-product-moral = The sign says which side of the edge’s line a point is on. Positive is the inner side.

## 8

lesson-corner-inside-title = A corner inside
lesson-corner-inside-text =
    A point is inside a rectangle when it is on the inner side of all four edges: four positive cross products. One negative puts it outside.
    Shadows say only whether shapes meet; the signs say which corners hit. Point at a sign to see its product.
lesson-corner-inside-live = Corners of B in or on A: { $b_hits }.
lesson-corner-inside-task = put exactly two of B’s corners inside A.
lesson-corner-inside-hint = Drag B to the left until two of its rows read + + + +.
lesson-corner-inside-moral = Those two corners are where a game would put its contact points.

## 9

lesson-plus-sign-title = The plus sign
lesson-plus-sign-text =
    A corner inside proves that the shapes meet. Does it work the other way round?
    The diamonds mark where edges cross. Two edges cross when each has the other’s ends on opposite sides: cross products again.
lesson-plus-sign-live = Corners that hit: { $hits }. Edge crossings: { $crossings }. The truth is “{ $truth }”.
lesson-plus-sign-task = make them overlap with no corner inside.
lesson-plus-sign-hint = Push B down through A and out of the other side.
lesson-plus-sign-moral = Every corner is outside, yet they overlap. A test of corners must test edge crossings too.

## 10

lesson-push-title = The shortest push
lesson-push-text =
    When no axis has a gap, each still says how far B must move along it to open one.
    The least of those four is the depth, and that move is the shortest push. The dashed ghost shows where B would end.
lesson-push-live = { $resolution }
lesson-push-task = move B so that the shortest push runs along Ay.
lesson-push-hint = Sink B a little way into one of A’s long edges.
lesson-push-moral = The push follows the axis that is closest to a gap. A game moves B by it to end the collision.

## 11

lesson-touching-title = Touching
lesson-touching-text =
    Shapes touch when the best separation is exactly zero.
    But a computer rounds every corner to the nearest number that it can store (an f64). So two turned boxes placed flush nearly always miss or overlap by a hair.
lesson-touching-live = The best separation is { $best_separation }. Anything under { $rounding } is rounding here.
lesson-touching-task = make them overlap by no more than rounding.
lesson-touching-hint = Press “Slide to contact”, then “Zoom to contact”, then nudge B with ← until the verdict changes.
lesson-touching-moral = A step or two in the last digit changes the verdict. Never rely on an exact touch.

## 12

lesson-beyond-title = Beyond rectangles
lesson-beyond-text =
    The test works for any convex polygons, those with no dent: try every edge’s normal (the small arrows).
    But it sees one instant only. A fast shape can be apart before a frame and after it, yet hit in between.
lesson-beyond-live = These two shapes give { $axis_count } axes to try. { $motion }
lesson-beyond-task = drag the tip of B’s arrow so that B jumps clean through A.
lesson-beyond-hint = Put the tip well to the left of A, so that the dashed copy of B is clear of it.
lesson-beyond-moral = That is tunnelling. The cure is to test the whole swept region, which is convex too.
