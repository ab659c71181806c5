## Round and concave shapes on the canvas

canvas-radius = r
canvas-between-pieces = between the pieces
canvas-separates-pieces = { $axis }: separates the pieces
canvas-gap-of-pieces = pieces’ gap { $length }
canvas-overlap-of-pieces = pieces’ overlap { $length }
canvas-corner-region = nearest to { $corner }
canvas-minkowski-of-pieces = too many pieces: only one pair’s region is drawn

## Cases

case-ball-off-a-corner = Ball off a corner
case-capsule-on-a-slope = Capsule on a slope
case-box-in-a-notch = Box in the notch of an L
case-peg-in-a-slot = Peg in a slot
