### Logs and decks in the window.

## Logs

log-only-mismatches = 只看不一致
log-only-mismatches-meaning = 只列出与“expect”不一致的图形对。
log-sort-by-error = 按误差排序
log-sort-by-error-meaning = 按答案的偏差排序，偏差以较小图形的大小为基准。判定错误时，偏差就是深度或间隙。
log-follow = 跟踪
log-follow-meaning = 文件每写入新的一对，就加入列表。停在最新一对时会一直显示最新的。
log-follow-file = 跟踪文件的新增内容
log-play = 播放
log-pause = 暂停
log-speed = 每秒 { $count } 对
log-grading = 已检查 { $graded } / { $count }
help-first-last = 第一对、最后一对
follow-other-format = 只能跟踪 JSON Lines 和表格
follow-waiting = 正在等待 { $name } 写入图形对：{ $cause }
follow-failed = 已停止跟踪 { $name }：{ $cause }
follow-replaced = { $name } 已被改写。撤销可找回之前的图形对。
follow-replaced-kept = { $name } 已被改写。这里仍是之前的图形对，保持原样。点“跟踪”可打开新的内容。

## Decks

slide-menu = 幻灯片
slide-add = 将当前画面添加为幻灯片
slide-add-short = 添加
slide-add-to-new-deck = 用当前画面新建一组幻灯片
slide-use-file = 将此文件的图形对用作幻灯片
slide-open-example = 打开示例幻灯片
slide-export-all = 全部导出为 { $format }…
slide-update = 更新
slide-move-up = 上移
slide-move-down = 下移
slide-delete = 删除
slide-section = 第 { $index } 张，共 { $count } 张
slide-title = 标题
slide-caption = 说明文字
slide-hide-answer = 隐藏答案
slide-hide-answer-meaning = 演示时，第一次翻页会先显示答案。
slide-is-question = 提问
slide-present = 演示
slide-show-answer = 显示答案
slide-overlays = 图层
help-move-slide = 上移、下移幻灯片
slide-added = 已添加为第 { $number } 张。
slide-added-incomplete = 幻灯片不保留分步演示、图片，以及“比较”和测验画出的内容。
slide-added-other-unchanged = 第 { $number } 张保持修改前的样子。
slide-example-opened = 点“文件”菜单中的“演示模式”即可开始。
slide-left = 幻灯片在“文件”菜单的“以前的工作”中。可用“文件”菜单的“幻灯片”把当前画面加入其中。
slide-exported = 已保存 { $count } 张图片，第一张是 { $path }。
slide-too-many = { $count } 对太多，无法一次画出：上限是 { $limit }
slide-want-overlays = 由这些名称组成的列表：{ $names }
slide-want-axis = 轴的编号，从 1 开始
slide-want-canvas = 不小于 1 的宽和高
