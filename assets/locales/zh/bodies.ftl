## Round and concave shapes on the canvas

canvas-radius = r
canvas-between-pieces = 两块之间
canvas-separates-pieces = { $axis }：分开这两块
canvas-gap-of-pieces = 两块的间隙 { $length }
canvas-overlap-of-pieces = 两块的重叠 { $length }
canvas-corner-region = 离 { $corner } 最近
canvas-minkowski-of-pieces = 块数太多：只画出其中一对的区域

## Cases

case-ball-off-a-corner = 角外的球
case-capsule-on-a-slope = 斜坡上的胶囊
case-box-in-a-notch = L 形凹口里的方块
case-peg-in-a-slot = 槽中的插销
