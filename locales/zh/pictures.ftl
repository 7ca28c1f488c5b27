### The captions of pictures, and the exported web page.

caption-level = 第{ $number }关
caption-goal = { $goal }
caption-goal-in = { $limit }，{ $goal }
caption-by = 作者：{ $author }
caption-puzzle = 谜题
caption-chain = 连锁
caption-links = { $count }连锁
caption-points = { $points }分
caption-points-garbage = { $points }分，干扰{ $garbage }个
caption-solution = 解答
caption-variation = 变化
caption-line-fails = 这种走法没有达成过关条件。
caption-show-solution = 显示解答
caption-show-variations = 显示变化
caption-line = 走法
caption-frame = 帧
caption-back = 上一帧
caption-next = 下一帧
