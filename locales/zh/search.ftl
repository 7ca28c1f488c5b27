### Why the search cuts a board. Each is a clause, with no full stop.

prune-already-searched = 同一盘面已搜索过
prune-already-counted = 同一盘面的解已计入
prune-reordered = 同样的交换换个顺序已失败
prune-too-few = 某种颜色剩得太少，无法消除
prune-out-of-reach = 剩余{ -piece }无法达成过关条件
prune-never-meet = { -piece }永远碰不到一起
prune-colour-too-far = 某种颜色相距太远
prune-colours-too-far = 各颜色合计所需步数太多
prune-wasted-move = 这一步浪费了过关所需的步数
prune-no-moves-left = 没有剩余步数
prune-too-early = 过关太早
prune-dead = 窒息点被堵住

## One board's cut.

cut-left = 只剩{ $left }步
cut-too-few =
    { $to_come ->
        [0] { $colour }只有{ $on_board }个，而消除需要{ $least }个
       *[other] { $colour }只有{ $on_board }个，外加配牌中的{ $to_come }个，而消除需要{ $least }个
    }
cut-garbage-stays = 还有干扰噗哟，而旁边没有颜色能消除
cut-apart = { $colour }{ -piece }不可能全部碰到一起
cut-short = 这些{ -piece }最多只能{ $most }，而条件要求{ $asked }
cut-past = 已经{ $so_far }，而条件要求恰好{ $asked }
cut-far = { $colour }至少还需{ $needs }步，而{ cut-left }
cut-need = { $colour }{ $moves }
cut-far-shared = 各颜色所需的移动（{ $each }）对剩下的{ $left }步来说太多
cut-far-together = 至少还需{ $total }步（{ $each }），而{ cut-left }
cut-wasted-swap = 每一步都不可少，没有余裕走这一步
cut-wasted-pair = 最后一组必须引发消除，而在这里做不到
cut-pieces-remain = 步数已用完，还有{ $pieces }个{ -piece }未消除
cut-ends-with = 步数已用完，结果是{ $amount }
cut-queue-too-short = 配牌的组数少于关卡的步数
cut-early = 过关早了{ $moves }步

## How near a line comes to the goal.

amount-left = 剩余{ $count }个
amount-removed = 消除{ $count }个
amount-layer-removed =
    { $layer ->
        [ice] 消除{ $count }个冰块
        [pins] 消除{ $count }个钉子
       *[tiles] 消除{ $count }块地砖
    }
amount-points = { $count }分
amount-colours = { $count }种颜色
amount-at-once = 同时消除{ $count }个
amount-groups = 同时消除{ $count }处
amount-in-group = { $count }个相连
