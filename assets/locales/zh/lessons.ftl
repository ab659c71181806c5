### Model-written translation of ../en/lessons.ftl.

lesson-try = 试一试：{ $task }
lesson-solved = ✓ { $moral }
lesson-next = 下一课
lesson-again = 重来
lesson-shown = 重来并自己完成，才能得到对勾。
lesson-part-test = 第一部分：测试
lesson-part-using = 第二部分：应用
lesson-part-beyond = 第三部分：矩形之外
lesson-copy = 复制
lesson-copied = 已复制整个程序。请把它保存为 { $file }。
quiz-question = 哪条轴能把它们分开（按 1 到 4）？还是一条也没有（按 0），因为它们相交？
quiz-right = ✓ “{ $guess }”，答对了。
quiz-wrong = ✗ “{ $guess }”不对。
quiz-another = 再来一对

lesson-corners-title = 四个顶点
lesson-corners-text =
    矩形由中心 c、宽 w、高 h 和角度 t 确定。角度给出两个单位向量：
    u = (cos t, sin t)，沿着宽
    v = (−sin t, cos t)，沿着高
    每个顶点都是 c ± w/2 · u ± h/2 · v。
lesson-corners-live = b2 = { $b_center } + { $b_half_width } · { $b_u } + { $b_half_height } · { $b_v } ≈ { $b2 }
lesson-corners-task = 旋转 B，直到 b0 成为它最高的顶点。
lesson-corners-hint = 拖动圆形手柄，或按住 Q。大约要转半圈。
lesson-corners-moral = 矩形旋转时，顶点的顺序不变。从现在起，有顶点就够了。

lesson-projection-title = 投影与影子
lesson-projection-text =
    轴只是一个方向：单位向量 n。点 p 在这个方向上的位置叫作 p 的投影，用点乘算出：
    p · n = p.x n.x + p.y n.y
    把每个顶点都投影，取最小值和最大值。这个区间就是图形的影子。
lesson-projection-live = a0 · n = { $a0 } · { $free_direction } ≈ { $a0_projected }。A 的影子是 { $a_shadow }，长 { $a_shadow_length }。
lesson-projection-task = 拖动紫色的轴绕圈，直到 A 的影子短于 115。
lesson-projection-hint = 虚线沿着 A 的长边时，影子最短。
lesson-projection-moral = 无论怎么转，一条轴都把整个图形变成两个数。

lesson-one-gap-title = 一个间隙就够
lesson-one-gap-text =
    如果两个图形有公共点，它的投影必同时落在两个影子里。所以只要有一条轴上的影子之间有间隙，就证明两者分离。
    这条轴叫分离轴。分离线是另一回事：它穿过间隙，与分离轴垂直。
lesson-one-gap-live = 在轴 Ax 上，A 覆盖 { $a_on_ax }，B 覆盖 { $b_on_ax }。分离量是 B.min − A.max 与 A.min − B.max 中较大的一个，现在为 { $ax_separation }；大于零即有间隙。
lesson-one-gap-task = 拖动 B，直到 Ax 上出现间隙。
lesson-one-gap-hint = 朝 Ax 所指的方向移动 B。
lesson-one-gap-moral = 绿线从两个图形之间穿过。一个间隙就是证明，不必再试别的轴。

lesson-which-axes-title = 该试哪些轴
lesson-which-axes-text =
    只要两个凸图形之间放得下直线，就一定放得下一条沿着某条边的直线。所以只需试法线，即与各边垂直的方向。
    矩形的对边平行，因此只有两条轴：Ax 和 Ay，或 Bx 和 By。
lesson-which-axes-live = { $gap_count ->
        [0] 现在四条轴上都没有间隙，所以其他方向上也不会有。
       *[other] 现在有间隙的轴：{ $gap_axes }。
    }
lesson-which-axes-task = 旋转 B，直到只有 Ay 能把它们分开。
lesson-which-axes-hint = 按住 E，直到 B 最低的顶点刚离开 A。转过头的话，By 也会把它们分开。
lesson-which-axes-moral = 三条轴上都重叠，两者却仍是分离的，所以四条轴缺一不可。

lesson-whole-test-title = 完整的测试
lesson-whole-test-text =
    全部内容就是这些：逐条试轴，遇到间隙就停。若都没有间隙，两者就相交。
    点“单步”跟着代码走一遍。
lesson-whole-test-live = { $gap_count ->
        [0] 对这一对图形，测试会试完四条轴，找不到间隙。
       *[other] 对这一对图形，有间隙的轴是：{ $gap_axes }。
    }
lesson-whole-test-task = 放置 B，使只有最后一条轴 By 上有间隙，然后单步或播放到结束。
lesson-whole-test-hint = 向上移动 B，让它下方的长边刚好离开 A 最高的顶点。
lesson-whole-test-moral = “分离”可能在任何一条轴上得出，“相交”却要试完全部四条。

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
    e × d = e.x d.y − e.y d.x
    其大小是两者张成的平行四边形的面积，符号表示从 e 到 d 的转向：正为逆时针，负为顺时针，零为平行。若像多数屏幕那样 y 轴向下，数值不变，两个词互换。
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
lesson-corner-inside-moral = 游戏会把接触点放在这两个顶点上。

lesson-plus-sign-title = 十字形
lesson-plus-sign-text =
    有顶点在内，就证明两者相交。反过来也成立吗？
    菱形标出了边的交点。每条边的两端都分别在另一条边的两侧时，两边相交：用的还是叉乘。
lesson-plus-sign-live = 命中的顶点 { $hits } 个，边的交点 { $crossings } 个。实际是“{ $truth }”。
lesson-plus-sign-task = 让两者重叠，却没有任何顶点在内。
lesson-plus-sign-hint = 把 B 向下穿过 A，从另一侧伸出。
lesson-plus-sign-moral = 所有顶点都在外面，两者却是重叠的。检查顶点的同时，还必须检查边是否相交。

lesson-push-title = 最短推离
lesson-push-text =
    没有轴出现间隙时，每条轴仍能告诉我们 B 沿它要移动多远才会出现间隙。
    四个值中最小的就是深度，这个移动就是最短推离。虚线轮廓是 B 被推开后的位置。
lesson-push-live = { $resolution }
lesson-push-task = 移动 B，使最短推离沿着 Ay。
lesson-push-hint = 让 B 从 A 的一条长边浅浅地陷进去。
lesson-push-moral = 推离沿着最接近出现间隙的那条轴。游戏按它移动 B，就能消除碰撞。

lesson-touching-title = 接触与舍入
lesson-touching-text =
    最大的分离量恰好为零时，两者接触。
    但计算机会把每个顶点舍入到它能存储的最近的数（f64）。所以两个贴合放置的旋转矩形几乎总是差一丝或重叠一丝。
lesson-touching-live = 最大的分离量是 { $best_separation }。在这里，小于 { $rounding } 的都属于舍入误差。
lesson-touching-task = 让两者重叠，但不超过舍入误差。
lesson-touching-hint = 先点“滑至接触”，再点“放大到接触处”，然后用 ← 微移 B，直到结论改变。
lesson-touching-moral = 末位差一两步，结论就会改变。千万不要依赖精确的接触。

lesson-beyond-title = 矩形之外
lesson-beyond-text =
    这个测试适用于任何凸多边形，即没有凹陷的多边形：试遍每条边的法线（小箭头）即可。
    但它只看一个瞬间。快速移动的图形可能在一帧前后都分离，却在途中相撞。
lesson-beyond-live = 这两个图形有 { $axis_count } 条轴要试。{ $motion }
lesson-beyond-task = 拖动 B 的箭头尖端，让 B 整个跳过 A。
lesson-beyond-hint = 把箭头尖端拖到 A 左边较远处，让 B 的虚线轮廓完全离开 A。
lesson-beyond-moral = 这就是隧穿。解决办法是检测整个扫过的区域，它也是凸的。
