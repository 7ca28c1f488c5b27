
## The verdict, and variations

inspector-tab = { $name }页
inspector-cancelled = 搜索已取消。按{ $key }重新开始。
inspector-memory = 搜索时内存不足。
inspector-paused = { $time }后已暂停。按{ $key }继续，按Esc到此结束。
inspector-one-solution = 只有一个解。
inspector-one-shortest = 这么短的解只有一个。
inspector-solutions = 这个步数的解有{ $count }个。
inspector-solutions-within = { $most }步以内的解有{ $count }个。
inspector-no-goal-replay = 无过关条件。按{ $key }从当前帧接着玩。
inspector-no-goal-pairs = 无过关条件。按{ $key }可放置噗哟。
inspector-no-goal = 无过关条件：盘面自行连锁。
inspector-goal-limit = 过关条件：{ $goal }（{ $limit }）
inspector-goal = 过关条件：{ $goal }
inspector-best = 最佳为{ $amount }。
inspector-best-found = 已找到的最佳为{ $amount }。
inspector-variations = 变着
inspector-variation = 变着
inspector-name = 名称
inspector-comment = 评注

## Causes and comparisons

chain-empty = 请在初始盘面上绘制。同色{ -piece }达到{ $matching }及以上即消除。
chain-also = 其他问题
chain-follow-tip = 在任一盘面上Ctrl+单击{ -piece }即可追踪。
chain-followed = 追踪的{ -piece }
chain-not-in-run = 它不在本次运行中。
chain-stop-following = 停止追踪
chain-pinned = 与之前的运行对比
chain-no-difference = 暂无差异。请编辑关卡，或显示另一种走法。
chain-go-there = 跳到该处
chain-forget = 停止对比
chain-goal-met = 已达成过关条件
chain-clears = 盘面自行全消
chain-why-stops = 中断的原因
chain-why-would-stop = 发火后为何会中断
chain-likely = 可能的失误：
chain-seeking-more = 正在查找其他失误…
chain-what-if = 假如
chain-what-if-back = 回到原来的连锁
chain-parting = 两种进程的分岔处
chain-parting-now = 现在：{ $count }连锁
chain-parting-mended = 修正后：{ $count }连锁
chain-why-no-win = 无解的原因
chain-seeking = 正在查找原因…
chain-show-failing = 显示失败的已存解
chain-show-where = 显示位置
chain-near-misses = 差一点的地方（{ $count }）
chain-settle = 让{ -piece }落定

## Links and scores

links-title = 连锁与得分
links-move = 第{ $number }步：{ $about }
links-rows = 共{ $count }行，显示{ $shown }行；列表跟随播放位置。
links-pieces = { $colour }{ $count }个
links-garbage = 干扰{ $count }个
links-falls = { $count }个下落
links-depends = 依赖第{ $links }连锁
links-link = 第{ $number }连锁：{ $pieces }
links-score = 得分
links-garbage-sent = 送出的干扰噗哟
links-points = { $points }分，送出{ $garbage }个
links-chain-bonus = 连锁+{ $bonus }
links-colour-bonus = 色数+{ $bonus }
links-group-bonus = 连块+{ $bonus }
links-bonuses = { $base }×加成{ $multiplier }：{ $earned }

## Free play

free-title = 自由练习
free-sequence = 配牌序列{ $sequence }
free-replay-sequence = 先是回放的{ $count }组，然后是序列{ $sequence }
free-solved = 已过关
free-try = 先试着解一解
free-reveal = 显示解并编辑
free-query-hint = 24858、RRGB或AABC
free-query = 要发的序列
free-deal = 换配牌
free-deal-tip = 重新开始；留空则随机选序列
free-best = 可见{ $count }组的最佳走法
free-no-pop = 它们无法消除任何噗哟。
free-play-best = 照此放置
free-fired = 打出了{ $count }连锁
free-moves-before = 取最后
free-moves-after = 步：
free-moves = 谜题的步数
free-make-puzzle = 做成谜题
free-branch = 在时间轴上后退再继续，即可分支。
free-line = 走法{ $number }
free-fork = 在第{ $moves }步后分支

## Potential

potential-by-move = 每步的潜在连锁
potential-title = 可发火的连锁
potential-none = 加一两个噗哟无法引发连锁。
potential-puyo = { $cell }放{ $colour }
potential-both = { $first }、{ $second }
potential-chain = { $puyos }，可得{ $count }连锁
potential-after = 第{ $moves }步后：{ $count }连锁
potential-fires = 第{ $moves }步打出{ $count }连锁
potential-buries = 第{ $number }步后，{ $links }连锁的发火点被埋住了
potential-fires-part = 第{ $number }步只引发了{ $links }连锁的一部分
potential-wastes = 第{ $number }步破坏了{ $links }连锁
potential-best-fires = 这一组的最佳放法是{ $played }，可引发{ $count }连锁。
potential-best-leaves = 这一组的最佳放法是{ $played }，留下{ $count }连锁。
potential-no-better = 这一组没有更好的放法。
potential-play-instead = 改走这一步
potential-buried = 从{ $cell }处的{ $colour }起{ $links }连锁（已被埋住）
potential-what-if-tip = Shift+单击任一连块，看看它消除后会怎样。
held-fires = 引发{ $count }连锁
held-leaves = 留下{ $count }连锁
held-buries = 埋住{ $links }连锁
held-fires-part = { $links }连锁中只引发{ $fires }
held-wastes = 破坏{ $links }连锁

## The queue

queue-title = 配牌
queue-none = 没有配牌时，盘面只是自行连锁。
queue-steps = 逐项编辑
queue-remove = 删除第{ $number }组
queue-delay = 后移第{ $number }组
queue-advance = 前移第{ $number }组
queue-add-pair = 添加一组
queue-add-garbage = 添加干扰
queue-axis = 第{ $number }组，轴噗哟
queue-child = 第{ $number }组，子噗哟
queue-hard = 硬噗哟
queue-garbage-column = 第{ $number }组，第{ $x }列的干扰噗哟
queue-hint = YG RR，或用YG R?搜索
queue-text = 配牌文本
queue-invalid = 还不是有效的配牌：{ $cause }。
queue-fill = 填充通配符
queue-search = 尝试其他配牌
queue-search-tip = 尝试其他顺序，或更改一个噗哟
queue-found = 配牌{ $queue }：{ $standing }
queue-best = { $count }个中最好的{ $shown }个。
queue-none-found = 尝试过的配牌都不行。

## Lines, moves and the engine's counters

solver-lines = 走法
solver-replay = 回放
solver-from-lane = 来自搜索
solver-shortcut = 捷径
solver-stored = 已存解
solver-play-tip = 请在盘面上走棋。在时间轴上后退再继续，即开始一个变着。
playing-your-move = 请走第{ $number }步
playing-lost = 从这里已无解
solver-search = 搜索详情
solver-winnable = 仍可过关
solver-fatal = 败着
solver-lost = 无法过关
solver-engine = 引擎
solver-depth = 深度
solver-boards = 盘面数
solver-rate = 每秒盘面数
solver-time = 时间
solver-shortest = 已证明最短
solver-yes = 是
solver-no = 否
solver-best = 目前最佳
solver-cuts = 各规则剪去的盘面

## Stepping through a search

tree-last-solved = 这是最后一步：{ $count }步可解。
tree-last-lost = 这是最后一步：无解。
tree-memory = 搜索到这里内存不足。
tree-title = 搜索树
tree-into = 步入
tree-over = 步过
tree-out = 步出
tree-to-win = 到解
tree-to-cut = 到剪枝
tree-earlier-passes = 之前{ $count }轮，{ $boards }
tree-earlier-layers = 之前{ $count }层，{ $boards }
tree-earlier-moves = 之前{ $count }种走法，{ $boards }
tree-layer = 第{ $number }层
tree-too-far = 此步骤太早，无法返回
tree-wins = 过关
tree-open = 未定：目前{ $boards }
tree-no-win = { $boards }，无解
tree-some-wins = { $boards }，{ $count }个解

## All solutions

solutions-title = 全部解
solutions-more = 还有{ $count }个解
solutions-count = { $count }个解
solutions-fork = 从{ $first }起的{ $count }个解
solutions-fold = 单击折叠
solutions-unfold = 单击展开
solutions-play = 单击播放
solutions-no-move = 无需走步
solutions-moves = 第{ $first }至{ $last }步
solutions-moves-of = 共{ $count }步中的第{ $first }至{ $last }步
solutions-order = 解{ $family }，顺序{ $order }
solutions-name = 解{ $family }

## Fixes and overlays

design-overlays = 在盘面上显示
design-roles = 关键{ -piece }
design-effects = 若绘制
design-moves = 各步结果
design-moves-key = 初始盘面和当前帧的每种走法：数字是含这一步在内的过关步数，叉号表示无法过关。
design-roles-key = 实线圈：必需。虚线圈：用于防止捷径或别解。淡色：迷惑用。
design-effects-solutions = 该格改为{ $piece }后的解数；S表示有捷径，叉号表示无解。
design-effects-chain = 该格改为{ $piece }后的连锁数。
design-difficulty = 难度
design-estimate = 估计值
design-mistakes = 尝试在哪一步出错
    .model = 模型
    .testers = 测试者
design-done = 已达成，无需再改。
design-fixes = 修正方案
design-rivals = 同样说得通：
design-improve = 改进
design-aim = 修正目标
design-choose-aim = 选择目标
design-no-repair = 只改一两格无法做到。
design-apply-and-store = 应用并保存新走法

## Testers' attempts

attempts-title = 测试者的尝试
attempts-summary = { $testers }人中有{ $winners }人过关，共重来{ $restarts }次。
attempts-changed = 关卡在试玩之后已被修改。
attempts-row = 尝试{ $number }：{ $outcome }
attempts-left = 未走一步就离开
attempts-wrong = { $length }步中第{ $number }步走错
attempts-unplayable = 第{ $number }步已无法走
attempts-unsolvable = { $count }步；无解
attempts-won = { $count }步过关
attempts-winnable = { $count }步，仍可过关
attempts-undecided = { $count }步，未定

## The Level page

form-title = 标题
form-about = 作者与备注
form-author = 作者
form-notes = 备注
form-data = ID、标签和属性
form-id = ID
form-same-id = 与关卡{ $number }的ID相同。
form-size = 大小
form-width = 宽度
form-height = 高度
form-edges = 边缘
form-limit = 步数限制
form-any = 不限
form-exactly = 恰好
form-at-most = 至多
form-move-count = 步数
form-idle-tip = 交换两个相同的{ -piece }不改变盘面，但会用掉一步
form-idle = 允许空交换
form-spawn = 补充
    .weight = { $colour }，权重{ $weight }
    .tip = 随机{ -piece }的颜色。点击可提高概率，再点则去掉
form-seed = 种子
    .note = 用于当前对局
form-dispenser = 投放
    .add = 添加投放
    .when = 投放时机
    .every = 每隔步数
    .keep = 盘面保持数量
    .count = 投放数值
simulation-waiting = 机器人正在试玩…
simulation-bot =
    { $rate ->
        [none] { $tip }
       *[other] { $tip }。胜率{ $rate }%
    }
simulation-curve = 各步数限制下的胜率
    .tip = 点击以设置步数限制
simulation-point = { $moves }步：{ $percent }%
line-typical-win = 典型的胜局
line-typical-loss = 典型的败局
simulation-heat-map = 显示最后才消除的目标
    .tip = 每格显示其目标平均保留的步数
simulation-tune = 调整到目标胜率
    .rate = 目标胜率
    .find = 查找改动
form-no-solution = 还没有。
form-keep = 保存当前走法
form-remove = 删除
form-remove-solution = 删除已存解
chain-could-improve = 可以改进之处
playing-moves = 走法
design-keep-ending = 把最后{ $count }步做成新关卡
design-nearer = 小的改动无法得到唯一解。以下改动可以减少解的数量：
design-none-in-time = 搜索停止前没有找到修正方案。
design-scale = 数值越大越难。只能在同一游戏的关卡之间比较。
