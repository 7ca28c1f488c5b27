### How a level stands, how a run ends, what is wrong and what would mend it.

# Only this file uses these two.
some = { $count }个{ $colour }{ -piece }
match-takes = 消除需要{ $needed }个

## Verdicts, for lists.

standing-free-play = 自由练习
standing-replay = { $moves }步的回放
standing-unique = 唯一解
standing-several = { $count }个解
standing-shortcut = { $moves }步捷径
standing-unsolvable = 无解
standing-solvable = 有解
standing-unknown = 未知
standing-goal-met = { $standing }，过关
standing-with-chain = { $links }连锁，{ $standing }
standing-in-moves = { $moves }步，{ $standing }
standing-rated = { $standing }，难度{ $score }（{ $change }）
verdict-empty = 空
verdict-would-fire = 发火可得{ $links }连锁
verdict-too-short = { $links }连锁，需{ $asked }连锁
verdict-goal-missed = { $links }连锁，未过关
verdict-solved = { $moves }步可解
verdict-solved-ways =
    { $ways ->
        [1] 唯一解，{ $moves }步
       *[other] { $ways }个解，最短{ $moves }步
    }
verdict-solved-many = 解很多，最短{ $moves }步
verdict-solved-within = { $moves }步以内可解
verdict-undecided = 未确定
verdict-solution-broken = 已存解失效

## The count of solutions. $shortest is yes if only the shortest were counted.

solution-kind =
    { $shortest ->
        [yes] 最短解
       *[no] 解
    }
standing-list-runs = 这个盘面会自行打出{ $links }连锁。
standing-list-replay = 没有过关条件，任何走法都可以。
standing-list-unique =
    { $shortest ->
        [yes] 唯一解：能过关的最短走法只有一种。
       *[no] 唯一解：能过关的走法只有一种。
    }
standing-list-shortcut = 有一条捷径只需{ $moves }步就能过关。
standing-list-one-family = 共{ $count }个{ solution-kind }，仅互不影响的几步顺序不同。
standing-list-families = 共{ $count }个{ solution-kind }，不计互不影响的几步的顺序则为{ $families }个。
standing-list-several = 共{ $count }个{ solution-kind }。
standing-list-unsolvable = 没有能过关的走法。
standing-list-solvable = 有解。计数在{ $count }个时停止。
standing-list-unknown = 搜索在找到解之前停止了。

## The parts of a difficulty.

measure-length = 长度
measure-effort = 工作量
    .value = 约尝试{ $moves }步
measure-pieces = { -piece }
    .value = { $pieces }个
measure-overlap = 走法重叠
    .value = { $times }次回到同一列
measure-delay = 失误显现
    .value = { $delay }步之后
walk-key-move = 关键一步：第{ $number }步（{ $played }）。走到这里的模型玩家有{ $percent }%会走错。
walk-trap = 最佳陷阱：第{ $number }步（{ $played }）。有{ $percent }%的概率被选中，之后{ $alive }步内看似仍有希望。

## Causes. $at is a cause-moment, and $culprit a cause-culprit.

cause-with-fix = { $reason }{ $fix }。
cause-moment =
    { $moves ->
        [0] 第{ $link }连锁
       *[other] 第{ $moves }步的第{ $link }连锁
    }
symptom-pops =
    { $early ->
        [yes] { GAME() ->
            [puyo] { $count ->
                [1] { symptom-drawn-in }
                [2] { symptom-drawn-in }
                [3] { symptom-drawn-in }
               *[other] { some }在{ $at }暴发。
            }
           *[other] { some }在{ $at }被提前消除。
        }
       *[no] 本应留下的{ some }在{ $at }被消除。
    }
# Fewer than four puyos cannot go off by themselves.
symptom-drawn-in = { some }被卷入{ $at }，提前消除。
symptom-burns = { $at }还连带消除了{ some }。
symptom-short = { $at }需要{ $needed }个，却只有{ some }。
symptom-apart = { $colour }{ -piece }没能连在一起，{ $at }没有发生。
symptom-left-behind = { $at }漏掉了{ some }。
symptom-other-trigger = 发火点不对：完整的连锁从{ $colour }开始。
symptom-two-puyos = 发火需要2个噗哟，其实1个就够。
mistake-colour = { $cell }处的{ $piece }应为{ $meant }。
mistake-swapped = { $cell }处的{ $piece }和{ $other_cell }处的{ $other }放反了。
mistake-column = { $from }处的{ $piece }应在相邻列的{ $to }。
mistake-missing = { $cell }处缺了一个{ $piece }。
mistake-extra = { $cell }处的{ $piece }是多余的。
mistake-refill = 第{ $column }列补充的第{ $number }个{ -piece }应为{ $meant }。
mistake-pair = 第{ $number }组应为{ $axis }和{ $child }。
cause-hidden-row = { some }本可消除，但其中{ $hidden }个在隐藏行，不算在内。
cause-too-long = 过关条件是恰好{ $asked }连锁，却一直连到了{ $links }连锁。
cause-too-few =
    { $queued ->
        [yes] 算上配牌也只有{ some }，永远消不掉：{ match-takes }。
       *[no] 只有{ some }，永远消不掉：{ match-takes }。
    }
cause-too-few-since =
    { $queued ->
        [yes] { $at }之后，算上配牌也只剩{ some }；{ match-takes }。
       *[no] { $at }之后只剩{ some }；{ match-takes }。
    }
cause-queue-lacks = 配牌里没有{ $colour }，所以{ some }永远消不掉：{ match-takes }。
cause-walled-in = 墙把{ some }与其余的隔开了，而{ match-takes }。
cause-needs-moves =
    { $fewest ->
        [yes] 过关需要{ $moves }步，但步数限制是{ $most }步。
       *[no] 有一种{ $moves }步的过关走法，但步数限制是{ $most }步。
    }
cause-needs-between = 过关需要{ $least }到{ $most }步，但步数限制是{ $allowed }步。
cause-too-soon = 本关要求{ $limit }，但{ $moves }步就达成了过关条件。
cause-alike =
    { $colour ->
        [none] { $count }个同色{ -piece }
       *[other] { some }
    }
cause-never-together =
    { $moves ->
        [none] 无论怎么走都无法让{ cause-alike }相连。
       *[other] { $moves }步之内无法让{ cause-alike }相连。
    }
cause-never-in-line =
    { $moves ->
        [none] 无论怎么走都无法让{ cause-alike }排成一线。
       *[other] { $moves }步之内无法让{ cause-alike }排成一线。
    }
cause-no-line =
    { $moves ->
        [none] 没有走法
       *[other] 没有{ $moves }步以内的走法
    }
cause-never-cleared = { cause-no-line }能消除所有{ -piece }。
    .colour = { cause-no-line }能消除所有{ $colour }{ -piece }。
    .garbage = { cause-no-line }能消除所有干扰噗哟。
cause-blocked = { $obstacle }。
cause-no-room = 盘面再高一些就能过关，但在这里{ $obstacle }。
cause-death-cell =
    { $moves ->
        [0] 第一步之前窒息点就被堵住了
       *[other] 第{ $moves }步之后窒息点被堵住，游戏失败
    }
cause-unreachable = 一列已满，挡住了第{ $number }组的去路
cause-above-rows = 需要用到可见行之上的{ -piece }
cause-unsolvable = 没有能过关的走法，也没有找到简单的原因。
cause-goal-missed = 这次运行没有过关，也没有找到简单的原因。
cause-undecided = 搜索已停止，尚不知道能否过关。

## How a run ends.

run-replay = { $moves }步，最高{ $links }连锁
run-solved = { $moves }步过关
run-shortcut = { $moves }步捷径
run-lost = { $moves }步后失败
run-pieces-left = 剩余{ $count }个
run-unsolved = { $moves }步后仍未过关
run-no-chain = 没有可消除的{ -piece }，连锁不会开始。
run-empties = 第{ $link }连锁达成全消。
run-no-match = 第{ $link }连锁之后没有可消除的{ -piece }。
run-no-goal = 走法到此结束。没有过关条件。
run-goal-met = 已达成过关条件。
run-too-soon = 过关太早：本关要求{ $limit }。
run-dead = 噗哟出现的那一列已满，游戏失败。
run-out-of-moves = 没有剩余步数来完成“{ $goal }”。
run-unfinished = 走法到此结束，尚未完成“{ $goal }”。
run-parts = { $at }：两次运行在{ $cells }格上出现分歧。
run-same-way = 两次运行过程相同，只有{ $cells }格不同。

## What nearly matches: one sentence for the group, and one for its gap.

near-alone = { some }孤立无援，需要{ $needed }个。
near-touch = { some }相连，需要{ $needed }个。
near-in-line = { some }排成一线，需要{ $needed }个。
near-apart-group = { some }被隔开了，需要{ $needed }个相连。
near-apart-line = { some }被隔开了，需要{ $needed }个排成一线。
near-place =
    { $split ->
        [yes] 中间
       *[no] 旁边
    }
near-gap-empty = { near-place }的格子{ $cell }是空的。
near-gap-painted = { near-place }的{ $piece }最初在{ $cell }。
near-gap-queued = { near-place }的{ $piece }来自配牌第{ $step }项。
near-gap-refilled = { near-place }的{ $piece }来自补充。
near-solved = 过关
near-paint = 改成{ $colour }：{ $outcome }
near-add = 在{ $cell }添加{ $colour }：{ $outcome }

## What happens to one piece.

history-painted = { $piece }，绘制于{ $cell }
history-dropped = { $piece }，由配牌第{ $step }项落在{ $cell }
history-refilled = { $piece }，由补充落在{ $cell }
history-left = { $at }：左移到{ $cell }
history-right = { $at }：右移到{ $cell }
history-falls = { $at }：下落{ $rows }行
history-softens = { $at }：变为干扰噗哟
history-matches = { $at }：作为{ some }之一被消除
history-cleared-by = { $at }：被{ some }带着消除
history-survives = 始终未被消除

## Faults.

goal-but = 过关条件是“{ $goal }”，但
problem-limit = { $error }。
problem-floating = 有{ $count }个{ -piece }悬空。
problem-matches-at-start = 第一步之前就有{ $count }个{ -piece }被消除。
problem-too-few =
    { $queued ->
        [yes] 算上配牌也只有{ some }；{ match-takes }。
       *[no] 只有{ some }；{ match-takes }。
    }
problem-too-few-left =
    { $queued ->
        [yes] 算上配牌也只剩{ some }；{ match-takes }。
       *[no] 只剩{ some }；{ match-takes }。
    }
problem-nothing-to-clear = { goal-but }没有这样的{ -piece }。
problem-goal-of-zero = { goal-but }0等于没有要求。
problem-group-too-small = { goal-but }{ match-takes }。
problem-goal-too-high = { goal-but }本关的{ -piece }最多只能达到{ $most }。
problem-won-at-start = 第一步之前就已达成过关条件。
problem-lost-at-start = 第一步之前游戏就已失败。
problem-no-move-allowed = { goal-but }一步也不允许走。
problem-chain-misses-goal = { goal-but }盘面在{ $links }连锁后就停下了，未能达成。
problem-queue-too-short = 本关要求{ $limit }，但配牌只有{ $pairs }组。
problem-solution-unplayable = 已存解中，{ $error }。
problem-solution-too-short = 已存解{ $moves }步就过关，但本关要求{ $limit }。
problem-solution-loses = 已存解会导致游戏失败。
problem-solution-misses-goal = 已存解没有完成“{ $goal }”。
problem-queue-ignored = 这个游戏没有下落的组，配牌会被忽略。
problem-timing = 在真正的Panel Attack中先落地的{ -piece }先消除，因此已存解的第{ $number }步可能有不同的结果。
problem-limit-ignored = 这个盘面会自行连锁，步数限制会被忽略。
problem-never-fills = { $cell }等{ $count }格永远得不到新{ -piece }。
problem-out-of-reach = 过关条件是“{ $goal }”，但{ $cell }等{ $count }格无法被击中。
problem-keeps-coming = 过关条件是“{ $goal }”，但这些{ -piece }会无限补充。
problem-unpaired-portals = 传送入口有{ $entrances }个，出口有{ $exits }个。未配对的不起作用。
history-hit = { $at }：被击中或被收集
verdict-simulated = 机器人胜率{ $percent }% ± { $margin }
bot-random = 随机
    .tip = 在合法走法中等概率选择
bot-greedy = 贪心
    .tip = 选择第一次消除对目标帮助最大的一步
bot-lookahead = 前瞻
    .tip = 在假想的补充下试走较好的几步，并多看一步
simulate-win-rate = 胜率{ $percent }% ± { $margin }，平均{ $attempts }次
simulate-no-win = { $games }局中无一获胜
simulate-near-wins = 再多{ $extra }步，胜率会提高{ $percent }个百分点。
simulate-shuffled = { $percent }%的对局发生了洗牌。
simulate-stuck = { $percent }%的对局因无步可走而提前结束。
simulate-who = { $bot }机器人以最多{ $moves }步玩了{ $games }局。机器人不是真人：胜率可用于比较关卡，不能用来预测玩家。
simulate-no-tweak = 尝试过的单项改动都不能更接近目标。
tweak-moves = 步数改为{ $moves }步
tweak-add-colour = 随机颜色中加入{ $colour }
tweak-drop-colour = 随机颜色中去掉{ $colour }
tweak-layer =
    { $hits ->
        [0] 去掉{ $cell }的{ $layer }
       *[other] 把{ $cell }的{ $layer }改为{ $hits }层
    }
tweak-piece = 把{ $cell }改为{ $piece }
problem-pops-early = { some }早了一个连锁，在第{ $link }连锁暴发。晚一个连锁消除就能达到{ $links }连锁。
problem-pop-together = 第{ $link }连锁有{ $groups }处同时消除，只算作一个连锁。

## Repairs. $edits is some repair-edits, with repair-and between them.

repair-edit-paint = 把{ $cell }改成{ $paint }
repair-edit-add = 在{ $cell }添加{ $paint }
repair-edit-remove = 移除{ $cell }处的{ $piece }
repair-edit-leave = 让{ $cell }保持空白
repair-edit-refill = { $paint ->
    [none] 让第{ $column }列的补充在第{ $number }个之前结束
   *[other] 把第{ $column }列补充的第{ $number }个改成{ $paint }
}
repair-and = ，并
repair-edits = { $edits }
repair-insert = 在{ $cell }插入{ $piece }
repair-swap = 交换{ $cell }和{ $other }
repair-move = 把{ $piece }从{ $from }移到{ $to }
repair-allow = 放宽到{ $moves }步
repair-raise-limit = 把步数限制改为{ $limit }
repair-add-pair = 在最前加一组{ $axis }和{ $child }
repair-ask = 改为{ $limit }
repair-pair = 把第{ $number }组改成{ $axis }和{ $child }
repair-breaks-solution = 已存解会失效
repair-solution-still-fails = 已存解仍然无效
repair-summary =
    { $warning ->
        [none] { $change }：{ $outcome }
       *[other] { $change }：{ $outcome }；{ $warning }
    }
repair-new-link = 在前面加一个连锁：{ $links }连锁
aim-solvable = 使其有解
aim-unique = 使解唯一
aim-no-shortcut = 去除捷径
aim-longer-chain = 延长连锁
aim-harder = 加大难度
aim-easier = 降低难度
aim-longer = 增加步数

## Requests that cannot be met. Each is a clause, with no full stop.

request-no-moves = 这个盘面会自行连锁，请指定连锁数而不是步数
request-range =
    { $what ->
        [levels] 关卡数应为{ $least }至{ $most }，不能是{ $asked }
        [colours] 颜色数应为{ $least }至{ $most }，不能是{ $asked }
        [moves] 步数应为{ $least }至{ $most }，不能是{ $asked }
       *[links] 连锁数应为{ $least }至{ $most }，不能是{ $asked }
    }
request-no-room = { $links }连锁需要{ $cells }格，但盘面只有{ $room }格
request-nothing-to-extend = 只有有解的关卡才能延长
request-nothing-to-vary = 只有带{ -piece }且有解的关卡才能生成变体
request-chance = 无法生成含随机要素的关卡；请自行绘制，再用机器人调整
caveat-refill-dropped = 这类关卡从终局倒推生成，无法保留补充。
caveat-refill-extended = 步数和过关条件需要更多{ -piece }，因此每列补充增加{ $rows }个。
caveat-layer-added = 关卡中没有过关条件所需的{ $layer }，将自动放置。
caveat-unproven = 每关都能在{ $moves }步内过关，但不排除有更短的走法。
loosen = 想找到更多，可以试试：{ $options }。
loosen-separator = 、
loosen-unique = 允许多个解
loosen-keep = 少保留一些格
loosen-goals = 让过关条件的数值适应步数
loosen-links = 减少连锁数
loosen-other-moves = 改用更适合过关条件的步数
loosen-fewer-moves = 减少步数
loosen-colours = 增加颜色
loosen-size = 扩大盘面
request-no-queue = 这个游戏没有配牌
request-no-goal = 本关没有可供配牌达成的过关条件
request-wildcards = 通配符代表的配牌超过{ $limit }种，请先填上一部分
cause-tile-stays = { cause-no-line }能在{ $cell }的地砖上消除{ -piece }。
cause-goal-never-met = 即使没有其他目标，也{ cause-no-line }能达成“{ $goal }”。
cause-goals-clash = 每个目标单独都能达成，但没有一种走法能同时达成全部目标。
