### Model-written translation of ../en/lessons.ftl.

lesson-try = 试一试：{ $task }
lesson-done = ✓ 已完成：{ $task }
lesson-solved = ✓ { $moral }
lesson-next = 下一课
lesson-again = 重来
lesson-shown = 重来并自己完成，才能得到对勾。
lesson-upside-down = 这个任务要求 y 轴向上。
lesson-part-test = 第一部分：测试
lesson-part-using = 第二部分：应用
lesson-part-beyond = 第三部分：矩形之外
lesson-copy = 复制
lesson-step-scrub = 步骤序号
lesson-step-end = 结尾
lesson-mtv = MTV 是 { $by }。
lesson-no-push = 不需要推离。
canvas-origin = 原点
canvas-program-sees = 程序实际测试的
working-edge = e = { $end } − { $start } = { $edge }，长 { $length }。
working-normal = { $axis } = { $sum } ≈ { $direction }
working-push = m n = { $m } × { $direction } ≈ { $by }：B { $way }移动。
step-moves =
    A.max − B.min ≈ { $forwards }
    A.min − B.max ≈ { $backwards }
step-move-kept = m = { $m } 是目前最短的：记下它。
step-move-dropped = m = { $m } 不比之前的短。

command-predict = 测验
command-guess-none = 没有
quiz-score = 得分：{ $right } / { $asked }
quiz-reset = 得分清零
quiz-axis = 哪条轴能把它们分开？还是一条也没有，因为它们相交？
quiz-push = 最短推离把 B 推向哪个方向？
quiz-mistake = 某程序得到的是 A 和 B，实际测试的却是虚线框。它犯了哪种错误？
quiz-arrow = 箭头 { $number }
quiz-right = ✓ “{ $guess }”，答对了。
quiz-wrong = ✗ “{ $guess }”不对。答案是“{ $answer }”。
quiz-another = 下一题

lesson-term-axis = 轴, 分离轴
lesson-term-band = 空带
lesson-term-box-of-b = 它的包围盒, 正放的包围盒
lesson-term-contact = 接触点
lesson-term-crossings = 菱形, 边的交点
lesson-term-dashed-copy = 虚线轮廓
lesson-term-dashed-line = 虚线
lesson-term-dashed-outline = 虚线轮廓, 虚线
lesson-term-difference = 闵可夫斯基差, 紫色轮廓
lesson-term-edge = 一条边
lesson-term-false-alarm = 误报
lesson-term-first-contact = 首次接触
lesson-term-gap = 间隙
lesson-term-green-line = 绿线
lesson-term-hits = 顶点在内, 顶点命中, 命中的顶点
lesson-term-hull = 凸包
lesson-term-impulse = 冲量
lesson-term-origin = 原点
lesson-term-parallelogram = 平行四边形
lesson-term-push = 推离
lesson-term-resting-corners = 一个顶点, 这两个顶点
lesson-term-seam = 接缝
lesson-term-separating-line = 分离线
lesson-term-shaded-angle = 涂色的角
lesson-term-shadow = 影子
lesson-term-shadow-of-a = A 的影子
lesson-term-small-arrows = 小箭头
lesson-term-spin = 转速
lesson-term-support-point = 支撑点
lesson-term-thin-lines = 细线
lesson-term-true-push = 真正的推离
lesson-term-two-edges = 两条边

lesson-goal-title = 目标
lesson-goal-text =
    学完这一部分，你会写出一个函数，回答关于两个旋转矩形 A 和 B 的两个问题。
    | 它们相交吗？
    分离轴定理（SAT）只用点乘就能判定。
    | 如果相交，B 怎样脱离？
    同样的数还能给出让 B 脱离的最短推离，即最小平移向量（MTV）。
lesson-goal-live = 现在的答案：“{ $truth }”。{ $mtv }
lesson-goal-task = 把 B 拖进 A。
lesson-goal-hint = 按住橙色矩形，把它移到蓝色矩形上。
lesson-goal-moral = 箭头就是 MTV，虚线轮廓是 B 被推开后的位置。

lesson-corners-title = 四个顶点
lesson-corners-text =
    矩形有中心 c（从原点 (0, 0) 量起）、宽 w、高 h 和一个角度（从 +x 起逆时针）。代码里的 sin 和 cos 用的是弧度：
    | t = 度数 × π / 180
    两个长度为 1 的向量（单位向量）分别沿着宽和高：
    | u = (cos t, sin t)
    | v = (−sin t, cos t)
    | 顶点 = c ± (w/2) u ± (h/2) v
    符号依次取 (− −)、(+ −)、(+ +)、(− +)，就得到 B 的顶点 b0 到 b3，按逆时针排列。
lesson-corners-live =
    t = { $b_degrees }° ≈ { $b_radians } 弧度
    b2 = { $b_center } + { $b_half_width } × { $b_u } + { $b_half_height } × { $b_v } ≈ { $b2 }
lesson-corners-task = 旋转 B，直到 b0 成为它最高的顶点。
lesson-corners-hint = 拖动圆形手柄。大约要转半圈。
lesson-corners-moral = 矩形旋转时，顶点的顺序不变。

lesson-projection-title = 投影与影子
lesson-projection-text =
    轴只是一个方向：单位向量 n。点 p 在这个方向上的位置叫作 p 的投影，用点乘算出：
    | p · n = p.x n.x + p.y n.y
    原点的投影是 0。我们把轴画在一旁，这不改变任何数值。
    把每个顶点都投影，取最小值和最大值。区间 [min, max] 就是图形的影子。
lesson-projection-live = a0 · n = { $a0 } · { $free_direction } ≈ { $a0_projected }。A 的影子是 { $a_shadow }，长 { $a_shadow_length }。
lesson-projection-task = 拖动紫色的轴绕圈，直到 A 的影子短于 115。
lesson-projection-hint = 虚线沿着 A 的长边时，影子最短。
lesson-projection-moral = 无论怎么转，一条轴都把整个图形变成两个数。

lesson-one-gap-title = 一个间隙就够
lesson-one-gap-text =
    两个图形的公共点，其投影必同时落在两个影子里。所以只要有一条轴上的影子之间有间隙，就证明两者分离。A 的影子从 A.min 到 A.max，有间隙的条件是
    | A.max < B.min 或 B.max < A.min
    分离量是 B.min − A.max 与 A.min − B.max 中较大的一个；大于零时，它就是间隙的宽度，小于零则影子重叠。
    有间隙的轴叫分离轴。分离线是另一回事：它穿过间隙，与分离轴垂直。
lesson-one-gap-live = A 覆盖 { $a_shadow }，B 覆盖 { $b_shadow }。分离量是 { $free_separation }。
lesson-one-gap-task = 转动轴，直到出现间隙。
lesson-one-gap-hint = 让轴从 A 指向 B。
lesson-one-gap-moral = 影子重叠说明不了什么，一个间隙却足以证明。

lesson-which-axes-title = 该试哪些轴
lesson-which-axes-text =
    方向是试不完的，所以只试法线，即与各边垂直的单位向量。边 e 等于终点减起点。交换它的两个分量，再把其中一个取反：
    | n = (e.y, −e.x) / e 的长度
    方向相反的法线是同一条轴，所以矩形只有两条轴，正是它的 u 和 v。轴 Ax 是 A 的 u，Ay 是它的 v；Bx 和 By 同理。
lesson-which-axes-live = { $finding }
lesson-which-axes-normal =
    e = { $end } − { $start } = { $edge }
    n = { $turned } / { $length } ≈ { $normal }
    这就是 { $axis }。
lesson-which-axes-task = 旋转 B，直到只有 Ay 能把它们分开。
lesson-which-axes-hint = 顺时针拖动圆形手柄，直到 B 最低的顶点刚离开 A。转过头的话，By 也会把它们分开。
lesson-which-axes-moral = 三条轴上都重叠，两者却仍是分离的，所以四条轴缺一不可。

lesson-enough-title = 为什么四条就够
lesson-enough-text =
    没有凹陷的图形叫凸图形。两个分离的凸图形之间总有一条空带。点“播放”，看它转到贴平在某条边上。它总能贴平，所以：
    | 若各边的法线上都没有间隙，两个凸图形就相交。
lesson-enough-live = 这条轴上的分离量是 { $free_separation }。{ $gap_count ->
        [0] 各法线上都没有间隙。
       *[other] 有间隙的法线：{ $gap_axes }。
    }
lesson-enough-task = 转动轴，直到空带贴平在一条边上。
lesson-enough-hint = 转到某个涂色的角消失为止。在曲线图上，那是绿色区域里的一个点。
lesson-enough-moral = 这时轴正是那条边的法线，而间隙还在。
rocking-scrub = 动画进度
rocking-rests = 空带两侧各抵着一个顶点，宽 { $width }。现在让它绕这两个顶点转动。
rocking-turns = 转过 { $turn }°，空带宽 { $width }。无论朝哪边，都要转到 90°、沿着虚线时，宽度才会消失。
rocking-flat = 转过 { $turn }°，一个涂色的角消失了：空带贴平在一条边上。这条边的法线 { $axis } 上有 { $width } 的间隙。
rocking-closed = 朝这个方向，空带还没贴到边，宽度就消失了。那就试另一个方向。
rocking-conclusion = 空带有 180° 可转，而同一顶点处两个涂色的角加起来不到 180°。所以总有一个方向，它先被一条边挡住。

lesson-push-title = 最短推离
lesson-push-text =
    没有间隙时，每条轴 n 都给 B 两条出路，分别越过 A 的影子的两端：
    | m = A.max − B.min
    | m = A.min − B.max
    前者为正，让 B 沿 n 移动；后者为负，让 B 逆着 n 移动。在全部八个 m 中取最接近零的。它的绝对值叫深度，而
    | MTV = m n = (m n.x, m n.y)
    每个 n 都必须是单位向量，否则各个 m 无法比较。
lesson-push-live = { $push }
lesson-push-task = 移动 B，使推离逆着 Ay。
lesson-push-hint = 让 B 从 A 下方的长边浅浅地陷进去。
lesson-push-moral = 负的 m 让推离反向。把推离加到 B 的中心上，B 就恰好与 A 接触。

lesson-whole-test-title = 完整的测试
lesson-whole-test-text = 全部内容就是这些。点“单步”，一行一行走一遍。
lesson-whole-test-live = { $gap_count ->
        [0] 这一对图形要试完四条轴。
       *[other] 有间隙的轴是：{ $gap_axes }。
    }
lesson-whole-test-task = 放置 B，使只有 By 上有间隙，然后走到最后一步。
lesson-whole-test-hint = 向上移动 B，让它下方的长边刚好离开 A 最高的顶点。
lesson-whole-test-moral = “分离”可能在任何一条轴上得出，“相交”却要试完全部四条。

lesson-write-it-title = 自己写一遍
lesson-write-it-text =
    一个函数把学过的内容连在一起。它通过测试，本课就完成了。
    | 1. 每个矩形的 u、v 和顶点
    | 2. Ax、Ay、Bx、By 上的两个影子
    | 3. 任一条轴上有间隙：分离
    | 4. 否则取最接近零的 m，返回 m n
    想用别的语言，就在下方选择，点“复制”，按开头几行里的文件名保存。输入和输出已经写好，只需补全一个函数。
    { $platform ->
        [page]
            然后打开“比较”，选择“你的程序”和“批改文件”，下载题目，让你的程序作答。页面会批改答案，给出最简单的出错例子，并尽量指出是哪种错误。
       *[desktop]
            然后在终端里运行文件开头的命令，它的开头是：
            | `satscope test --`
            它会用刁钻的图形检验你的代码，给出最简单的出错例子，并尽量指出是哪种错误。在 `test` 后加上 `--open`，可在窗口中查看出错的图形。
    }
lesson-write-it-live =
    对于这幅图，程序读入两组 x、y、w、h 和度数：
    `{ $input_line }`
    应当输出 0，或者 1 和 MTV：
    `{ $output_line }`

lesson-shortcut-title = 诱人的捷径
lesson-shortcut-text =
    何必求区间？把对方的顶点投影到一条边上，看有没有顶点落在边内。对每个矩形的两条边都这样做，一旦没有顶点落入就说“分离”。
    看起来是同一个测试，其实不是。
lesson-shortcut-live = 现在捷径的结论是“{ $shortcut }”，实际是“{ $truth }”。
lesson-shortcut-task = 让两者重叠，而捷径却说“分离”。
lesson-shortcut-hint = 把 B 横放在 A 上，让它从两侧都伸出来。
lesson-shortcut-moral = 区间可以跨过整条边，而两端都不在边内。要比较区间，而不是顶点。

lesson-cross-product-title = 叉乘
lesson-cross-product-text =
    取一条边 e（粗箭头），以及从它的起点指向某点的向量 d（细箭头）：
    | e × d = e.x d.y − e.y d.x
    其大小是两者张成的平行四边形的面积，符号表示从 e 到 d 的转向：正为逆时针，负为顺时针，零为平行。
    所以只有顶点按逆时针排列（这里正是如此），正号才表示内侧。若像多数屏幕那样 y 轴向下，数值不变，两个词互换。
lesson-cross-product-live = 对于边 a1→a2 和点 b0，叉乘为 { $b0_cross }：{ $b0_turn }。
lesson-cross-product-task = 移动 B，直到叉乘为正。
lesson-cross-product-hint = 让 b0 越过虚线，进入有底色的一侧。
lesson-cross-product-moral = 符号说明点在边所在直线的哪一侧。正号即内侧。

lesson-corner-inside-title = 顶点在内
lesson-corner-inside-text =
    一个点在四条边的内侧，即四个叉乘都为正，它就在矩形内；只要有一个为负，就在外面。
    影子只能说明两者是否相交，符号却能说明是哪些顶点命中。指向某个符号可查看它的叉乘。
lesson-corner-inside-live = B 在 A 内部或边界上的顶点：{ $b_hits } 个。
lesson-corner-inside-task = 让 B 恰好有两个顶点在 A 内。
lesson-corner-inside-hint = 向左拖动 B，直到它有两行是 + + + +。
lesson-corner-inside-moral = 接触点在推离起作用的地方，不一定就是命中的顶点。{ $contacts }
lesson-contact-names =
    { $count ->
        [0] { "" }
        [1] 这里只有一个：{ $first }。
       *[other] 这里是 { $first } 和 { $second }。
    }

lesson-plus-sign-title = 十字形
lesson-plus-sign-text =
    有顶点在内，就证明两者相交。反过来也成立吗？
    菱形标出了边的交点。每条边的两端都分别在另一条边的两侧时，两边相交：用的还是叉乘。
lesson-plus-sign-live = 命中的顶点 { $hits } 个，边的交点 { $crossings } 个。实际是“{ $truth }”。
lesson-plus-sign-task = 让两者重叠，却没有任何顶点在内。
lesson-plus-sign-hint = 把 B 向下穿过 A，从另一侧伸出。
lesson-plus-sign-moral = 所有顶点都在外面，两者却是重叠的。检查顶点的同时，还必须检查边是否相交。

lesson-touching-title = 接触与舍入
lesson-touching-text =
    最大的分离量恰好为零时，两者接触。但计算机会舍入每个顶点，所以推离之后，两者仍会差一丝或重叠一丝。
    办法是留出余量（skin）：一个远大于舍入误差、又小到看不见的长度，如 0.01 像素。不要判断是否为零，而是用
    | 算作接触：分离量 < 余量
    | 把 B 推开：深度 + 余量 / 2
    这样 B 既离开了 A，又仍算作接触。
lesson-touching-live = 最大的分离量是 { $best_separation }。在这里，小于 { $rounding } 的都属于舍入误差。
lesson-touching-task = 让两者重叠，但不超过舍入误差。
lesson-touching-hint = 用下方的按钮：先点“滑至接触”，再点“放大到接触处”，然后点标有“←”的按钮，直到结论改变。
lesson-touching-moral = 末位差一两步，结论就会改变；“分离量 < 余量”却始终成立。
