## Round and concave shapes on the canvas

canvas-radius = r
canvas-between-pieces = between these two pieces only
canvas-separates-pieces = { $axis }: parts two pieces
canvas-gap-of-pieces = pieces’ gap { $length }
canvas-minkowski-of-pieces = too many pieces: only the lit pair’s region

## Cases

case-ball-off-a-corner = Ball off a corner
case-capsule-on-a-slope = Capsule on a slope
case-box-in-a-notch = Box in the notch of an L
case-peg-in-a-slot = Peg in a slot
