
## Frames and moves

frame-start = 初始盘面
frame-move-link = 第{ $moves }步，第{ $link }连锁
frame-link = 第{ $link }连锁
frame-move-after-link = 第{ $moves }步，第{ $link }连锁后
frame-after-link = 第{ $link }连锁后
frame-settled = 落定后
frame-after-move = 第{ $moves }步后
frame-garbage = 干扰噗哟
frame-move = 第{ $number }步
frame-left = ({ $x }, { $y })向左
frame-right = ({ $x }, { $y })向右
board-refill = 补充
board-refill-fold = 收起补充
board-refill-unfold = 补充：显示全部{ $count }行
frame-up = ({ $x }, { $y })向上
frame-down = ({ $x }, { $y })向下
frame-tap = 点击({ $x }, { $y })
frame-upright = 第{ $x }列，竖放
frame-upside-down = 第{ $x }列，倒放
frame-turned-left = 第{ $x }列，左转
frame-turned-right = 第{ $x }列，右转
frame-then = { $first }，然后{ $next }
frame-more-moves = 还有{ $count }步

## The boards of a search

lane-boards = { $digits }个盘面
lane-pass-find = 寻找{ $depth }步以内的解
lane-pass-count = 统计{ $depth }步以内的解
lane-pass-list = 列出{ $depth }步以内的解
lane-pass-layers = 逐层搜索，宽度{ $width }
lane-open-layer = 未定，留待下一层继续
lane-open = 未定，还剩{ $count }步
lane-cut = 剪枝：{ $reason }
lane-wins = 此走法过关
lane-steps = 第{ $first }至{ $last }步
lane-stopped = { $time }内尝试{ $boards }个盘面后停止。
lane-ended = { $time }内尝试{ $boards }个盘面后结束。
lane-ruled-out = { $moves }步以内无解；正在搜索{ $depth }步。
lane-ruled-out-share = { $moves }步以内无解；{ $depth }步的搜索约完成{ $percent }%。
lane-step = 步骤{ $number }
lane-tried = { $time }内已尝试{ $boards }个盘面。
lane-name = 搜索的盘面
lane-win = { $moves }步过关
lane-after = { $count }步之后
lane-best-after = { $count }步后{ $best }
lane-stop-stepping = 结束单步
lane-stop = 停止搜索
lane-follow = 跟随最新
lane-back = 回到解

## Over the boards

heading-paint-here = 选一种颜色，在此绘制
heading-cursor = 第{ $column }列，第{ $row }行
heading-potential = 数字为发火后的连锁顺序
heading-by-move = M2在第2步消除
heading-by-link = 数字表示在第几连锁消除
heading-wrong = 问题出在这里
heading-empty = 有{ -piece }落下或消除时，会显示在这里。
heading-solved-clearing =
    { $goal ->
        [yes] 过关：最后消除的{ -piece }
       *[no] 全消：最后消除的{ -piece }
    }
heading-replay-ends = 回放到此结束
heading-no-pairs = 配牌已用完
heading-solved = 过关
heading-all-clear = 全消
heading-no-match = 还没有可消除的
heading-chain-stops = 连锁在此中断
heading-early = 过关，但太早了
heading-dead = 窒息点被堵住
heading-no-moves = 没有剩余步数
heading-line-stops = 走法到此为止
heading-play-drag = 左右拖动{ -piece }

## On the boards

board-start = 初始
board-result = 结果
board-cell = { $pane } { $pos }：{ $piece }
board-cell-empty = { $pane } { $pos }：空
board-cell-by-move = { $pane } { $pos }：{ $piece }，第{ $number }步消除
board-cell-by-link = { $pane } { $pos }：{ $piece }，第{ $number }连锁消除
board-wins-within = { $moves }步以内过关
board-wins = { $moves }步过关
board-loses = 无法过关
board-caption-start = 初始盘面的说明
board-caption-frame = 此帧的说明
board-queue-lower = 配牌{ $number }，下方噗哟
board-queue-upper = 配牌{ $number }，上方噗哟
board-queue-garbage = 配牌{ $number }，干扰噗哟
board-queue-add = 向配牌添加一组
board-queue-tip = 单击上色，右键删除

## The timeline

timeline-name = 时间轴
timeline-moves = 走法
timeline-search = 搜索
timeline-more = 时间轴的更多操作
timeline-dealt = 布局
timeline-end = 结束
timeline-speed = 速度
timeline-place = { $name } · 帧 { $number }/{ $count }
timeline-no-break = 不暂停
timeline-break = 播放暂停位置
timeline-stop-exporting = 停止导出{ $name }

## Over a board with very small cells

heading-too-small = 放大可看到编号
