### Model-written translation of ../en/window.ftl.

start-problem = { $title }：{ $cause }
start-no-display = 没有显示器（未设置 DISPLAY）。请在桌面环境中运行（Wayland 下需要 XWayland），或使用无需显示器的 `satscope check` 和 `satscope render`。
start-display-refused = 无法打开显示器“{ $display }”。请检查 DISPLAY，或使用无需显示器的 `satscope check` 和 `satscope render`。
start-no-library = 窗口需要系统库 { $library }。在 Debian 或 Ubuntu 上：sudo apt install { $package }
start-no-opengl = 此显示器无法创建 OpenGL 窗口。请安装图形驱动；在 Debian 或 Ubuntu 上：sudo apt install libgl1-mesa-dri libglx-mesa0

figure-title = 两个图形及其分离轴测试
export-failed = 无法生成图片：{ $cause }
render-bad-size = 应为宽和高，如 1280x800，各在 1 到上限 { $limit } 之间
render-bad-format = 文件名须以 .svg 或 .png 结尾
render-one-shape = 其中只有一个图形，而图片需要两个
render-which-pair = 请用 --pair 选择第 1 到 { $count } 对中的一对

menu-file = 文件
menu-edit = 编辑
menu-cases = 案例
menu-more = 更多…
menu-reshape = 把 { $shape } 变成
menu-earlier-work = 以前的工作
menu-unnamed = 未命名场景
menu-minutes-ago = { $count } 分钟前
menu-hours-ago = { $count } 小时前
menu-days-ago = { $count } 天前
tab-explore = 探索
tab-learn = 学习
tab-compare = 比较
command-open = 打开…
command-save = 保存
command-save-as = 另存为…
command-export = 导出为 { $format }…
command-type-paths = 手动输入路径
command-quit = 退出
command-copy-scene = 复制场景
command-copy-wkt = 复制为 WKT
command-copy-opencv = 复制为 OpenCV 元组
command-copy-rust = 复制为 Rust 测试
command-paste = 粘贴
command-read-again = 按其他约定重读…
command-cancel = 取消
command-close = 关闭
command-undo = 撤销
command-redo = 重做
command-reset = 重置
command-select = 选择 { $shape }
command-rectangle = 矩形
command-polygon = 同顶点的多边形
command-regular = { $sides ->
        [3] 三角形
        [4] 正方形
       *[other] 正 { $sides } 边形
    }
command-circle = 圆
command-capsule = 胶囊形
command-rounded-box = 圆角矩形
command-l = L 形
command-star = 星形
command-add-corner = 添加顶点
command-remove-corner = 删除顶点
command-remove-motion = 移除
command-swap = 交换
command-push-out = 推开
command-slide = 滑至接触
command-round = 舍入到 f32
command-to-origin = 移到原点
command-negate-angles = 角度取反
command-flip-y = 翻转 y 轴
command-find-failure = 找一个出错的位置
command-fit = 适应窗口
command-zoom-to-contact = 放大到接触处
command-step-axes = 单步执行：分离轴
command-step-crosses = 单步执行：叉乘
command-rewind = 开头
command-step-back = 后退
command-step-forward = 单步
command-play = 播放
command-pause = 暂停
command-previous = 上一个
command-next = 下一个
command-next-mismatch = 下一个不一致
command-hint = 提示
command-show-me = 演示
command-predict = 先预测，再揭晓
command-guess-none = 没有
command-present = 演示模式
command-leave-presentation = 退出
command-theme = 主题
command-language = English
command-help = 帮助
overlay-axes = 轴
overlay-intervals = 区间
overlay-vertex-hits = 顶点命中
overlay-overlap = 重叠区
overlay-push = 推离
overlay-minkowski = 闵可夫斯基差
overlay-free-axis = 自由轴
overlay-motion = 运动
overlay-projection-fix = 修正
overlay-map = 出错区域
case-corner-inside = 顶点在内
case-apart-on-one-axis = 只在一条轴上分离
case-plus-sign = 十字形
case-t = T 字形
case-contained = 包含
case-identical = 完全相同
case-shared-edge = 共边
case-corner-to-corner = 角对角
case-diagonal-gap = 对角间隙
case-flush-at-30-degrees = 30 度贴合
case-hairline = 极细矩形
case-zero-size = 尺寸为零
case-far-from-the-origin = 远离原点
case-polygons = 三角形与六边形
case-tunnelling = 隧穿

canvas-gap = 间隙 { $length }
canvas-no-gap = 恰好相接
canvas-overlap = 重叠 { $length }
canvas-push = 推离 { $length }
canvas-push-b = B 移动 { $length }
canvas-piece-push = 单块的推移 { $length }
canvas-distance = 距离 { $length }
canvas-contact = 接触
canvas-separating-line = 分离线
canvas-separating-axis = { $axis }：分离轴
canvas-free-axis = { $axis } 的轴
canvas-cross-area = 面积 { $area }
canvas-inner-side = 内侧
canvas-routine-stops = 无顶点落入：停止
canvas-corners-land = { $count } 个顶点落入
canvas-intervals-meet = 区间相交
canvas-intervals-apart = 区间分离
canvas-minkowski = B 的中心在此区域内即碰撞
canvas-first-contact = 首次接触于 { $time }
canvas-drag-motion = 拖出运动箭头
canvas-tunnels = 发生隧穿
canvas-half-width = (w/2) u
canvas-half-height = (h/2) v
canvas-float-grid = { $length } · 网格：{ $axes } 的每个 { $float } 值
status-hint = 拖动可移动 · 圆形手柄或 Q / E 旋转 · 滚轮缩放 · Ctrl+V 粘贴两个框 · 按 ? 查看全部按键
status-hint-short = 拖动可移动 · Q / E 旋转 · 按 ? 查看按键
status-edited = { $name }（已修改）
status-not-kept = 无法为下次启动保留：请手动保存
status-opening = 正在打开 { $name }…
status-reading = 正在读取…
status-saving = 正在保存 { $name }…
status-y-up = y 向上
status-y-down = y 向下
status-convention = 按 { $name } 读取

section-projections = 投影
section-projections-note = 分离量
projections-for-newcomers = 每个色条是图形在轴上的影子，详见“学习”。
section-signs-note = 在对方各边的哪一侧
section-working = 计算过程
section-working-note = 针对当前行
section-shapes = 图形
section-result = 结果
section-steps = 第 { $step } 步，共 { $of } 步
section-methods = 各种方法
section-methods-note = 各自的结论
section-closely = 细看
section-log = 第 { $index } 对，共 { $count } 对
section-angle = 轴的角度
section-every-angle = 所有角度
field-x = x
field-y = y
field-width = 宽
field-height = 高
field-angle = 角度
field-radius = 半径
field-corners = 顶点数
field-bad-count = 多边形的顶点数必须是 3 到 { $limit } 之间的整数
within-rounding-meaning = 结论是精确的。但间隙或深度极小，舍入方式不同的程序可能给出另一种结论。
shapes-polygon-hint = 拖动顶点，或拖动 + 添加顶点。点击顶点可输入坐标或删除。
shapes-radius-hint = 半径加在宽和高的四周。
signs-counted = { $plus } 正，{ $zero } 零，{ $minus } 负
signs-not-for-round = 叉乘需要顶点和直边，而曲线两者都没有。
signs-not-for-concave = 叉乘的符号只能判断凸形的内部。
section-pieces = 凸块
pieces-relation = 这一对：{ $relation }
pieces-in-focus = { $shape }：第 { $index } 块，共 { $count } 块，{ $dents } 处凹角
pieces-closest = 轴取自最接近的一对。点击一块即可选中。
pieces-picked = 轴取自选中的一对。按 Esc 取消。
closely-nudge = { $shape } 移动一个 { $float } 步长
log-mismatches = { $count } 个不一致
log-bad-lines = 有 { $count } 行无法读取…
motion-none = 从 B 拖出箭头，给它一个运动。
motion-scrub = 运动中的时刻
minkowski-meaning = B 的中心落在此轮廓内，两者就相交。它的边正是 A 和 B 的边，推离就是离开它的最短路径。
plot-title = 各角度上的分离量
plot-meaning = 圆点是各边的法线。只要曲线在某处高于零，它就一定在某个圆点处高于零。
checks-right = { $method }的结论是“{ $answer }”，这次是对的。
checks-right-verdict = { $method }的结论“{ $answer }”是对的。
checks-wrong = ✗ { $method }的结论是“{ $answer }”。
checks-not-applicable = { $method }不适用于这类形状。
routine-stops = 无顶点落入：停止
routine-goes-on = 继续
routine-not-reached = 未执行到
routine-working = d = { $distances }。0 < d ≤ { $length } 即为落入。
routine-fix = 要看的是区间，而不是单个顶点：把“某个 d 在 (0, 边长] 内”换成“max d ≥ 0 且 min d ≤ 边长”。这就是分离轴测试。
method-sat-how = 用精确的符号在每条边的法线上找间隙。结论即由此得出。
method-vertex_projection-how = 在每个矩形的两条边上，对方都要有顶点投影落在边内。
method-vertex_inside-how = 叉乘表明有顶点在对方内部或边界上。
method-vertex_and_edge-how = 有顶点在对方内部或边界上，或有两条边相交。
method-bounding_box-how = 两个图形的轴对齐包围盒相交。
method-sat_f32-how = 常见的投影测试，从位姿起全程用 f32。虚线轮廓是它算出的顶点。
method-sat_f64-how = 常见的投影测试，从位姿起全程用 f64。
method-no_corner_axis-how = 尝试各边的法线，却不尝试圆弧形状指向最近顶点的那条轴。
method-as_if_convex-how = 对整个轮廓做通常的投影测试。凹处没有自己的投影，所以它最多只能看到虚线所示的凸包。
method-deepest_piece-how = 逐对测试凸块，再把 B 推出重叠最深的那一对。
piece-push-snags = ✗ 按它的推移 { $by }，B 仍陷入另一块 { $depth }。角色卡在接缝处就是这个原因。
piece-push-clears = 它的推移 { $by } 这次能脱离所有凸块。
methods-all-agree = 对这一对图形，所有方法都与精确结论一致。
methods-why = ✗ { $method }：{ $why }
failure-miss = 漏报
failure-false-alarm = 误报
map-meaning = 阴影表示 B 的中心（十字）位于何处时，这种方法会出错。
map-progress = 正在查找出错的位置：{ $percent }%
map-blank = 在当前缩放下未发现出错的位置。
map-too-thin = 它在这里出错，但会使它出错的 B 的中心位置太窄而无法着色，或不在视野内。

turn-counter-clockwise = 逆时针
turn-clockwise = 顺时针
turn-parallel = 平行
working-axis = { $axis } = { $direction }
working-intervals = A 覆盖 { $a }，B 覆盖 { $b }。
working-corner-axis = { $axis } 从 { $from } 指向 { $to }：它不来自任何一条边。
working-circle = { $shape } 的圆心 ± 半径：{ $center } ± { $radius }。
working-grown = { $shape } 的内核覆盖 { $core }，两端各加 { $radius }。
working-separation = { $sum } ≈ { $result }，{ $meaning }
working-separation-rounded = { $sum } 得 { $plain }，但端点经过了舍入。由边本身算得 { $result }，{ $meaning }
working-gap = 大于零：有间隙。
working-ends-meet = 两端恰好相接。
working-no-gap = 小于零：没有间隙。
working-cross = ({ $end } − { $start }) × ({ $vertex } − { $start })
working-cross-vectors = = { $edge } × { $vector }
working-cross-sum = = { $sum } ≈ { $result }
working-cross-sum-rounded = = { $sum }，f64 舍入后得 { $plain }，不舍入则是 { $result }。
working-inner-side = 为正，{ $turn }：{ $vertex } 在 { $start }→{ $end } 的内侧。
working-outer-side = 为负，{ $turn }：{ $vertex } 在 { $start }→{ $end } 的外侧。
working-on-edge = 为零，{ $turn }：{ $vertex } 恰在直线 { $start }→{ $end } 上。
working-in-line = 为零，{ $turn }：{ $vertex } 与 { $start }→{ $end } 共线，但在端点之外。
working-no-edge = 为零：{ $start } 与 { $end } 重合，这条边说明不了什么。
pseudocode-axes =
    对 A 和 B 的每条边 e：
    | n = 它的法线，±(e.y, −e.x) / 长度
    | 对每个顶点，d = 顶点 · n
    | 影子 = 各自的 [min d, max d]
    | 若 A.max < B.min 或 B.max < A.min：分离
    | m = A.max − B.min 或 A.min − B.max
    相交：取最接近零的 m，推离 = m n
pseudocode-round =
    对每条边，以及最近的两个顶点：
    | n = 它的法线，或两点的连线
    | 对每个顶点或圆心，d = 顶点 · n
    | 影子 = 各自的 [min d − r, max d + r]
    | 若 A.max < B.min 或 B.max < A.min：分离
    | m = A.max − B.min 或 A.min − B.max
    相交：取最接近零的 m，推离 = m n
pseudocode-pieces =
    对每一对凸块的每条边 e：
    | n = 它的法线，±(e.y, −e.x) / 长度
    | 对每个顶点，d = 顶点 · n
    | 影子 = 每块的 [min d, max d]
    | 若两者有间隙：换下一对
    某一对没有间隙：相交
pseudocode-crosses =
    对 A 和 B 的每个顶点 p：
    | 对每条边 s→e，c = (e − s) × (p − s)
    | 若没有 c 小于零，则 p 命中
    找出相交的边
    有命中或交点则返回“相交”
step-pick-edge = 取边 { $start }→{ $end }。与它平行的边给出同一条轴。
step-normal = 轴与它垂直：{ $axis }
step-drop = { $vertex } · { $axis } = { $point } · { $direction } ≈ { $result }
step-exit = { $axis } 把它们分开了，测试到此结束：分离。
step-no-gap = 所有轴上都没有间隙，所以两者相交。结论：{ $relation }。
step-no-edge = 曲线没有边可取。它唯一的轴连接最近的顶点或圆心。
step-pieces-apart = { $axis } 分开了这两块。其余每一对也必须分离才行。
step-pieces-meet = 没有一条轴有间隙，所以这两块相交。结论：{ $relation }。
step-pick-vertex = 用 { $other } 的每条边检验 { $vertex }。
step-located = 所以 { $vertex }：{ $location }。
step-crossings = 边的交点：{ $count } 个。
step-conclusion = 命中的顶点 { $hits } 个，交点 { $crossings } 个。结论：{ $answer }。

notice-read = 已读取 { $count } 对，识别为：{ $form }。
notice-read-shape = 已读取一个图形并替换 { $shape }，识别为：{ $form }。
notice-convention = 文本未另行说明之处按：{ $meaning }。
notice-y-now-down = y 现在向下，与这种格式一致。
notice-y-now-up = y 现在向上。
notice-saved = 已保存 { $path }
notice-copied = 已复制。
notice-clipboard-empty = 剪贴板里没有文本。
notice-clipboard-failed = 无法使用剪贴板：{ $cause }
notice-not-a-number = “{ $text }”不是数字，未作改动。小数请用小数点。
notice-not-changed = 未作改动：{ $cause }
notice-no-room = 这样做会使轮廓自交，或使圆弧形状出现凹角。
notice-cannot-settle = 在数值限制之内，无法让 B 与 A 接触。
notice-no-failure = 在当前尺寸和角度下，没有找到“{ $method }”出错的位置。
notice-verdict = { $relation }，{ $measures }{ $wrong ->
        [0] {""}
       *[other] ，{ $wrong } 种方法出错
    }
notice-before-after = 之前：{ $before }。之后：{ $after }。
notice-nothing-to-change = 数值本来就是如此。
notice-no-mismatch = 没有哪一对与其“expect”不一致。
notice-first-mismatch = 已回到第一个不一致。
notice-cannot-restore = 已无法读取 { $path }。
notice-earlier-edits = 上次对这个文件的修改没有保存，可以在“文件”菜单的“以前的工作”中找到。
notice-settings-unreadable = 无法读取 { $path } 中的设置（{ $cause }），已改用默认值。该文件会保留。
notice-settings-skipped = { $path } 中有些设置的值是这个版本不认识的：{ $names }。它们仍保留在文件中。
notice-internal-error = satscope 内部出错
notice-autosave-failed = 无法为下次启动保留你的工作（{ $cause }）。请手动保存。
notice-settings-not-kept = 无法为下次启动保留设置（{ $cause }）。
close-up-gap = 两者在这里相距 { $length }。
close-up-corner = 最深的顶点进入另一个图形 { $length }。
close-up-sliver = 两者在此重叠 { $length }。
close-up-touch = 两者恰在此处接触：再怎么放大也没有间隙或重叠。
close-up-steps = 这是此处 f64 步长（{ $step }）的 { $steps } 倍。
close-up-too-fine = 细得画不出来：只有此处 f64 步长（{ $step }）的 { $steps } 倍。结论仍是精确的。
dialog-open = 打开
dialog-export = 导出
dialog-type-path = 请输入文件的路径。
dialog-cannot-open = 无法打开 { $path }
dialog-cannot-paste = 无法读取粘贴的文本
dialog-cannot-save = 无法保存 { $path }
dialog-write-failed = { $cause }。没有改动任何文件。
dialog-other-format = 该文件不是场景 JSON，保存会毁掉其中的内容。请换个文件名。
dialog-replace-title = 替换文件？
dialog-replace = 替换
dialog-quit-title = 不保存就退出吗？
dialog-quit-loses = 你的修改没有存入任何文件，也无法为下次启动保留。可以先取消，再保存到别处，或用 Ctrl+C 复制。
dialog-quit-busy = 还有内容正在写入。现在退出，那个文件将保持原样。
dialog-save-copy = 另存为 { $name }
dialog-exists = { $path } 已存在{ $count ->
        [0] {""}
        [1] ，其中有一个场景
       *[other] ，其中有 { $count } 对形状，替换后将全部丢失
    }。
dialog-changed-on-disk = { $path } 在打开之后被其他程序改动过{ $count ->
        [0] {""}
        [1] {""}
       *[other] ，现有 { $count } 对形状
    }。替换会丢失这些改动。
dialog-still-written = 另一个程序正在写入 { $path }。如果替换这个文件，它此后写入的内容都会丢失。
dialog-may-be-written = 如果另一个程序仍在写入 { $path }，替换这个文件会丢失它此后写入的全部内容。
dialog-stream-too-long = 窗口最多从管道读取 { $limit } MiB。请先写入文件，再打开它。
dialog-take-hull = 取凸包
dialog-bad-lines = 无法读取的行
dialog-conventions = 这五个数是什么意思？
dialog-conventions-why = 各个库的旋转中心、角度单位和角度方向各不相同。文本自己写明的内容（如半宽半高）在每种约定下都有效。你的选择会用于同样形式的文本，并显示在画布下方。
dialog-conventions-again = 这段文本有自己的约定。你选择的约定将取代它，仅此一次。
dialog-convention-outcome = { $relation } · IoU { $iou }

help-title = 鼠标与按键
help-shapes = 图形
help-files = 文件与历史
help-view = 视图
help-getting-around = 切换与操作
help-drag-how = 拖动图形
help-drag = 选择并移动
help-rotate-how = 圆形手柄、右键拖动
help-rotate = 旋转；Shift 吸附到 15°
help-resize-how = 边上的手柄
help-resize = 调整大小或添加顶点
help-select = 选择该图形
help-move = 移动 1 像素；Shift 为 10
help-turn = 旋转 ±1°；Shift 为 15°
help-nudge-f64 = 微移一个 f64 步长
help-nudge-f32 = 微移一个 f32 步长
help-actions = 交换、滑至接触、推开
help-corners = 添加、删除顶点
help-open-save = 打开、保存
help-export = 导出为 SVG、PNG
help-copy-paste = 复制场景、粘贴图形
help-reset = 重置为打开时的场景
help-pan-mouse-how = 拖动空白处
help-pan-mouse = 平移；也可中键或空格拖动
help-pan = 平移
help-zoom = 缩放，同滚轮；Ctrl 更快
help-fit = 适应窗口、放大到接触处
help-pin = 固定某条轴；0 取消
help-next-corner = 固定下一个顶点
help-theme-language = 主题、语言
help-tabs = 探索、学习、比较
help-pages = 上、下一对（或一课）
help-steps = 后退、单步、播放
help-lesson = 提示、演示
help-tab-key-how = Tab、Enter
help-tab-key = 移到并使用任一控件
help-cancel = 取消或关闭
